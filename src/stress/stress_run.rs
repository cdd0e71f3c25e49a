//! One use of `stress`, and its runs of the program: on one input, or on many at once.

use super::{
    generator::CaseGenerator,
    program::{Program, Run},
    verdict::{self, Failure},
};
use crate::{contest::Case, error::Result, host::monitor::within_steps, system::cores};
use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex,
        atomic::Ordering,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

/// Inputs are made ahead of their runs, so that no core is idle while a search answers the next ones.
const MOST_AHEAD: usize = 100;

pub struct StressRun<'a> {
    pub generator: &'a CaseGenerator<'a>,
    pub program: Program,
    /// How long to search, if that is not to be counted in cases.
    pub time: Option<Duration>,
    pub seed: u64,
    /// Run only this input.
    pub replay: Option<&'a [Case]>,
}

pub enum Conclusion {
    Fault(Failure),
    Pass,
    OutOfTime,
    /// The problem's search could answer too few cases.
    TooFewCases,
}

pub type Inputs<'a> = &'a mut dyn Iterator<Item = Vec<Case>>;

/// Is given each input with the failure on it, if there is one, and returns any failure that is to end the runs.
type Examine<'a> = &'a mut dyn FnMut(&[Case], Option<Failure>) -> Result<Option<Failure>>;

struct Job {
    input: String,
    expected_bytes: usize,
    reply: Sender<Result<Run>>,
}

fn work(program: &Program, jobs: &Mutex<Receiver<Job>>, deadline: Instant) {
    while let Some(job) = jobs.lock().ok().and_then(|jobs| jobs.recv().ok()) {
        // A job that is dropped tells the reader that the time is up. A program always gets its first run.
        if Instant::now() < deadline || program.first_run().is_none() {
            let _ = job.reply.send(program.run(&job.input, job.expected_bytes));
        }
    }
}

impl<'a> StressRun<'a> {
    /// The same run, on only the build that a judge would make.
    pub(super) fn without_checks(&self) -> StressRun<'a> {
        StressRun { program: Program { skips_checks: true, ..self.program.clone() }, ..*self }
    }

    pub(super) fn run(&self, cases: &[Case]) -> Result<Option<Failure>> {
        verdict::run_and_check(self.generator.problem, &self.program, cases)
    }

    /// Runs on every core, and starts no run after the deadline. Inputs are examined in order, so a seed repeats a failure.
    pub(super) fn run_all(&self, inputs: Inputs, deadline: Instant, examine: Examine) -> Result<Conclusion> {
        let program = Program { is_stopped: Arc::default(), ..self.program.clone() };
        let (jobs, waiting) = mpsc::channel();
        let waiting = Mutex::new(waiting);
        thread::scope(|scope| {
            for _ in 0..cores::count() {
                scope.spawn(|| work(&program, &waiting, deadline));
            }
            let conclusion = self.hand_out(jobs, inputs, deadline, examine);
            // This kills the runs that are still under way.
            program.is_stopped.store(true, Ordering::Relaxed);
            conclusion
        })
    }

    fn hand_out(&self, jobs: Sender<Job>, inputs: Inputs, deadline: Instant, examine: Examine) -> Result<Conclusion> {
        let (problem, cores) = (self.generator.problem, cores::count());
        let mut queued = VecDeque::new();
        for finished in 0.. {
            // Few are queued at first, since many faults show at once. The very first run is alone, to time the start-up.
            let ahead = self.program.first_run().map_or(1, |_| cores + MOST_AHEAD.min(finished));
            // The progress that is shown is that of the runs, and not of each search for an answer.
            within_steps(u64::MAX, || {
                while queued.len() < ahead
                    && (queued.is_empty() || Instant::now() < deadline)
                    && let Some(cases) = inputs.next()
                {
                    let (input, expected) = (problem.input(&cases)?, problem.output(&cases)?);
                    let (sender, reply) = mpsc::channel();
                    let _ = jobs.send(Job { input, expected_bytes: expected.len(), reply: sender });
                    queued.push_back((cases, expected, reply));
                }
                Ok(())
            })?;
            let Some((cases, expected, reply)) = queued.pop_front() else { break };
            let Ok(run) = reply.recv() else { return self.generator.check().map(|()| Conclusion::OutOfTime) };
            let failure = verdict::check_output(problem, &cases, expected, run?)?;
            if let Some(failure) = examine(&cases, failure)? {
                return Ok(Conclusion::Fault(failure));
            }
        }
        self.generator.check().map(|()| Conclusion::Pass)
    }
}
