//! One use of `stress`, and its runs of the program: on one input, or on many at once.

use super::{
    generator::CaseGenerator,
    program::{Program, Run},
    verdict::{self, Failure},
};
use crate::{
    contest::{Case, Problem},
    error::Result,
    host::monitor::within_steps,
};
use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex,
        atomic::Ordering,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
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

impl<'a> StressRun<'a> {
    /// The same run, on only the build that a judge would make.
    pub(super) fn without_checks(&self) -> StressRun<'a> {
        StressRun { program: Program { skips_checks: true, ..self.program.clone() }, ..*self }
    }

    pub(super) fn run(&self, cases: &[Case]) -> Result<Option<Failure>> {
        verdict::run_and_check(self.generator.problem, &self.program, cases)
    }
}

struct Job {
    input: String,
    expected_bytes: usize,
    reply: Sender<Result<Run>>,
}

struct Queued<T> {
    cases: T,
    expected: String,
    reply: Receiver<Result<Run>>,
}

/// Runs the program on every core, and yields each input with the failure on it if there is one.
/// They come in the order of the inputs, so a seed repeats a failure.
pub struct ParallelRuns<'a, I: Iterator> {
    problem: &'a dyn Problem,
    program: Program,
    inputs: I,
    deadline: Instant,
    jobs: Option<Sender<Job>>,
    workers: Vec<JoinHandle<()>>,
    queued: VecDeque<Queued<I::Item>>,
    finished: usize,
    /// The deadline came before the inputs' end.
    pub is_cut_short: bool,
}

fn work(program: &Program, jobs: &Mutex<Receiver<Job>>, deadline: Instant) {
    while let Some(job) = jobs.lock().ok().and_then(|jobs| jobs.recv().ok()) {
        // A job that is dropped tells the reader that the time is up. A program always gets its first run.
        if Instant::now() < deadline || program.first_run().is_none() {
            let _ = job.reply.send(program.run(&job.input, job.expected_bytes));
        }
    }
}

impl<'a, I: Iterator<Item: AsRef<[Case]>>> ParallelRuns<'a, I> {
    /// No run starts after the deadline.
    pub fn new(stress: &StressRun<'a>, inputs: I, deadline: Instant) -> Self {
        let problem = stress.generator.problem;
        let program = Program { is_stopped: Arc::default(), ..stress.program.clone() };
        let (jobs, waiting) = mpsc::channel();
        let waiting = Arc::new(Mutex::new(waiting));
        let start_worker = |_| {
            let (program, waiting) = (program.clone(), waiting.clone());
            thread::spawn(move || work(&program, &waiting, deadline))
        };
        let workers = (0..thread::available_parallelism().map_or(1, usize::from)).map(start_worker).collect();
        let (jobs, queued) = (Some(jobs), VecDeque::new());
        ParallelRuns { problem, program, inputs, deadline, jobs, workers, queued, finished: 0, is_cut_short: false }
    }

    /// Few are queued at first, since many faults show at once. The very first run is alone, to time the start-up.
    fn queue_more(&mut self) -> Result<()> {
        let ahead = self.program.first_run().map_or(1, |_| self.workers.len() + self.finished.min(MOST_AHEAD));
        while self.queued.len() < ahead
            && (self.queued.is_empty() || Instant::now() < self.deadline)
            && let Some(cases) = self.inputs.next()
        {
            let (input, expected) = (self.problem.input(cases.as_ref())?, self.problem.output(cases.as_ref())?);
            let (sender, reply) = mpsc::channel();
            if let Some(jobs) = &self.jobs {
                let _ = jobs.send(Job { input, expected_bytes: expected.len(), reply: sender });
            }
            self.queued.push_back(Queued { cases, expected, reply });
        }
        Ok(())
    }

    fn next_run(&mut self) -> Result<Option<(I::Item, Option<Failure>)>> {
        // The progress that is shown is that of the runs, and not of each search for an answer.
        within_steps(u64::MAX, || self.queue_more())?;
        let Some(Queued { cases, expected, reply }) = self.queued.pop_front() else { return Ok(None) };
        let Ok(run) = reply.recv() else {
            self.is_cut_short = true;
            return Ok(None);
        };
        self.finished += 1;
        let failure = verdict::check_output(self.problem, cases.as_ref(), expected, run?)?;
        Ok(Some((cases, failure)))
    }
}

impl<I: Iterator<Item: AsRef<[Case]>>> Iterator for ParallelRuns<'_, I> {
    type Item = Result<(I::Item, Option<Failure>)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_run().transpose()
    }
}

impl<I: Iterator> Drop for ParallelRuns<'_, I> {
    /// Kills the runs that are under way, and waits until they are gone.
    fn drop(&mut self) {
        self.program.is_stopped.store(true, Ordering::Relaxed);
        self.jobs = None;
        for worker in self.workers.drain(..) {
            let _ = worker.join();
        }
    }
}
