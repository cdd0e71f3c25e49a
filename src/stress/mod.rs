//! Hunts for a small input on which a student's program is wrong.

mod blame;
mod build;
mod cases;
pub mod fitting;
mod growth;
mod listing;
mod marking;
mod program;
mod runs;
mod search;
mod shrink;
mod source_text;
mod time_limit;
mod unchecked;

pub use blame::{Blame, Cause};
pub use build::{Long, build};
pub use cases::{Effort, Source};
pub use marking::{Failure, Verdict, run_and_mark};
pub use program::Program;
pub use search::{Conclusion, LONGEST_SEARCH, Tried, search};
pub use source_text::redirection;

use crate::{
    contest::{Case, Pitfall},
    error::Result,
};
use program::End;
use runs::Runs;
use std::{
    slice::from_ref,
    time::{Duration, Instant},
};

/// Runs spent on telling whether a program has a known pitfall.
const PROBE_RUNS: usize = 6;

pub struct Options {
    /// How long to search, if that is not to be counted in cases.
    pub time: Option<Duration>,
    pub seed: u64,
    /// Bounds a case's length and its numbers.
    pub max_size: Option<u64>,
    /// Run only this input.
    pub replay: Option<Vec<Case>>,
}

pub struct Finding {
    pub failure: Failure,
    /// Every smaller case was tried, and passed.
    pub smallest: bool,
    pub pitfall: Option<&'static Pitfall>,
    /// Only a check fails: without it the answer is right.
    pub is_lucky: bool,
    /// The build with checks is right, and only the one that a judge would make is wrong.
    pub is_plain_only: bool,
}

impl Finding {
    pub fn of(failure: Failure) -> Finding {
        Finding { failure, smallest: false, pitfall: None, is_lucky: false, is_plain_only: false }
    }
}

pub struct Hunt<'a> {
    pub source: &'a Source<'a>,
    pub program: Program,
    pub options: &'a Options,
}

impl<'a> Hunt<'a> {
    /// The same hunt, with the program run in another way.
    fn with(&self, program: Program) -> Hunt<'a> {
        Hunt { program, ..*self }
    }

    fn runs<I: Iterator<Item = Vec<Case>>>(&self, inputs: I, deadline: Instant) -> Runs<'a, I> {
        Runs::new(self.source.problem, &self.program, inputs, deadline)
    }

    fn run(&self, cases: &[Case]) -> Result<Option<Failure>> {
        run_and_mark(self.source.problem, &self.program, cases)
    }

    /// Shrinks a failure, unless its input was given, and looks for a pitfall behind it.
    pub fn examine(&self, failure: Failure) -> Result<Finding> {
        // The failure may be the plain build's. A check may name its cause, or the checked build may not have it.
        let is_unchecked = self.program.has_checks() && failure.blame.is_none() && failure.verdict != Verdict::Timeout;
        let checked = if is_unchecked { self.run(&failure.cases)? } else { Some(failure.clone()) };
        let is_plain_only = checked.is_none();
        let hunt = self.with(if is_plain_only { self.program.without_checks() } else { self.program.clone() });
        let (failure, smallest) = hunt.shrunk(checked.unwrap_or(failure))?;
        let finding = Finding { pitfall: hunt.recognise(&failure)?, smallest, is_plain_only, ..Finding::of(failure) };
        unchecked::follow_up(&hunt, finding)
    }

    fn shrunk(&self, failure: Failure) -> Result<(Failure, bool)> {
        // Every case of a full input has passed in an ordinary one, so it is their number that is too slow.
        let is_full = failure.cases.len() > cases::INPUT_CASES && failure.verdict == Verdict::Timeout;
        if is_full || self.options.replay.is_some() { Ok((failure, false)) } else { shrink::shrink(self, failure) }
    }

    /// One wrong yes or no fits any fault, so a pitfall must also predict the answers on other cases.
    fn recognise(&self, failure: &Failure) -> Result<Option<&'static Pitfall>> {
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
            let (mut wrong, mut right): (Vec<Case>, Vec<Case>) = known.partition(|case| {
                problem.output(from_ref(case)).is_ok_and(|right| !predicts(pitfall, from_ref(case), &right))
            });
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
