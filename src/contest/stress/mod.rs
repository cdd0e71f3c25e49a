//! Hunts for a small input on which a student's program is wrong.

mod blame;
mod build;
mod cases;
pub mod fitting;
mod marking;
mod program;
mod shrink;
mod source_text;
mod time_limit;
mod unchecked;

pub use blame::{Blame, Cause};
pub use build::{Long, build};
#[cfg(test)]
pub use cases::Source;
pub use marking::{Failure, Verdict};
pub use program::Program;
pub use source_text::redirection;

use crate::{
    contest::{Case, Pitfall, Problem},
    error::Result,
    system::monitor,
};
use cases::Cases;
use program::End;
use std::time::{Duration, Instant};

/// Shrinking gets at least this long, however short the hunt.
const SHRINK_TIME: Duration = Duration::from_secs(10);
/// Runs spent on telling whether a program has a known pitfall.
const PROBE_RUNS: usize = 6;

pub struct Options {
    pub time: Duration,
    pub seed: u64,
    /// Bounds a case's length and its numbers.
    pub max_size: Option<u64>,
    /// Run only this input.
    pub replay: Option<Vec<Case>>,
}

#[derive(Clone, Copy, Default)]
pub struct Tried {
    pub runs: u64,
    /// Cases passed: the sample, small ones, edges, random ones.
    pub cases: [u64; 4],
}

pub struct Finding {
    pub failure: Failure,
    /// Every smaller case was tried, and passed.
    pub smallest: bool,
    pub pitfall: Option<&'static Pitfall>,
    /// Only a check fails: without it the answer is right.
    pub is_lucky: bool,
}

impl Finding {
    pub fn of(failure: Failure) -> Finding {
        Finding { failure, smallest: false, pitfall: None, is_lucky: false }
    }
}

pub struct Hunt<'a> {
    source: cases::Source<'a>,
    pub program: &'a mut Program,
    options: &'a Options,
    started: Instant,
    pub tried: Tried,
}

impl<'a> Hunt<'a> {
    pub fn new(problem: &'a dyn Problem, program: &'a mut Program, options: &'a Options) -> Self {
        let source = cases::Source { problem, max_size: options.max_size.unwrap_or(problem.usual_size()) };
        Hunt { source, program, options, started: Instant::now(), tried: Tried::default() }
    }

    /// Whether the small cases that it tries are the smallest that there are.
    pub fn tries_all_small(&self) -> bool {
        self.source.lists_all_small()
    }

    fn run(&mut self, cases: &[Case]) -> Result<Option<Failure>> {
        let (spent, time) = (self.started.elapsed().as_millis() as u64, self.options.time.as_millis() as u64);
        monitor::report(spent.min(time), time)?;
        self.tried.runs += 1;
        let problem = self.source.problem;
        let (input, expected) = (problem.input(cases)?, problem.output(cases)?);
        let run = self.program.run(&input, expected.len())?;
        marking::mark(problem, cases, expected, run)
    }

    /// Runs inputs until one fails or `share` of the time has passed, but always the first.
    fn phase(&mut self, phase: usize, inputs: impl Iterator<Item = Vec<Case>>, share: f64) -> Result<Option<Failure>> {
        for cases in inputs {
            if let Some(failure) = self.run(&cases)? {
                return Ok(Some(failure));
            }
            self.tried.cases[phase] += cases.len() as u64;
            if self.started.elapsed().as_secs_f64() > self.options.time.as_secs_f64() * share {
                break;
            }
        }
        Ok(None)
    }

    /// The first failure, as it comes.
    pub fn search(&mut self) -> Result<Option<Failure>> {
        if let Some(cases) = &self.options.replay {
            return self.phase(0, std::iter::once(cases.clone()), 1.0);
        }
        let source = self.source;
        let mut small = source.small().peekable();
        if small.peek().is_none() {
            // A problem that could not make its cases says why.
            source.problem.input(&[])?;
            bail!("stress-size");
        }
        let sample = source.problem.sample()?.into_iter().filter(move |case| source.allows(case));
        // There are few edges, and a fault at the limits must not be missed for lack of time.
        let phases: [(Cases, f64); 4] = [
            (Box::new(sample), 1.0),
            (Box::new(small), 0.55),
            (Box::new(std::iter::once_with(move || source.edges()).flatten()), f64::INFINITY),
            (source.random(self.options.seed), 1.0),
        ];
        for (phase, (cases, share)) in phases.into_iter().enumerate() {
            if let Some(failure) = self.phase(phase, source.inputs(cases), share)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// Shrinks a failure, unless its input was given, and looks for a pitfall behind it.
    pub fn examine(&mut self, failure: Failure) -> Result<Finding> {
        let (failure, smallest) = self.shrunk(failure)?;
        let finding = Finding { pitfall: self.recognise(&failure)?, smallest, ..Finding::of(failure) };
        unchecked::follow_up(self, finding)
    }

    fn shrunk(&mut self, failure: Failure) -> Result<(Failure, bool)> {
        match self.options.replay {
            Some(_) => Ok((failure, false)),
            None => shrink::shrink(self, failure, self.options.time.max(SHRINK_TIME)),
        }
    }

    /// One wrong yes or no fits any fault, so a pitfall must also predict the answers on other cases.
    fn recognise(&mut self, failure: &Failure) -> Result<Option<&'static Pitfall>> {
        let (source, problem) = (self.source, self.source.problem);
        let predicts = |pitfall: &Pitfall, cases: &[Case], output: &str| {
            let predicted: Option<Vec<_>> = cases.iter().map(|case| (pitfall.answer)(case)).collect();
            predicted.is_some_and(|answers| answers.iter().flat_map(|answer| answer.lines()).eq(marking::lines(output)))
        };
        let suspects = problem.pitfalls().iter().filter(|pitfall| {
            failure.verdict == Verdict::WrongAnswer && predicts(pitfall, &failure.cases, &failure.actual)
        });
        'suspects: for pitfall in suspects {
            let known = source.small().take(1200).chain(source.edges()).filter(|case| (pitfall.answer)(case).is_some());
            let (mut wrong, mut right): (Vec<Case>, Vec<Case>) =
                known.partition(|case| (pitfall.answer)(case) != problem.answer(case).ok());
            let mut rng = fastrand::Rng::with_seed(self.options.seed);
            rng.shuffle(&mut wrong);
            rng.shuffle(&mut right);
            let probes = |cases: Vec<Case>| source.inputs(cases.into_iter()).take(PROBE_RUNS);
            for cases in probes(wrong).chain(probes(right)) {
                let run = self.program.run(&problem.input(&cases)?, problem.output(&cases)?.len())?;
                // A program that is also slow says nothing either way.
                if run.end == End::Exited && !predicts(pitfall, &cases, &run.stdout) {
                    continue 'suspects;
                }
                if matches!(run.end, End::TimedOut(_)) {
                    break;
                }
            }
            return Ok(Some(pitfall));
        }
        Ok(None)
    }
}
