//! One use of `stress`: a problem's cases, a program, and the user's options.

use super::{
    generator::CaseGenerator,
    parallel_runs::ParallelRuns,
    program::Program,
    verdict::{Failure, run_and_check},
};
use crate::{contest::Case, error::Result};
use std::time::{Duration, Instant};

pub struct Options {
    /// How long to search, if that is not to be counted in cases.
    pub time: Option<Duration>,
    pub seed: u64,
    /// Bounds a case's length and its numbers.
    pub max_size: Option<u64>,
    /// Run only this input.
    pub replay: Option<Vec<Case>>,
}

pub struct StressRun<'a> {
    pub generator: &'a CaseGenerator<'a>,
    pub program: Program,
    pub options: &'a Options,
}

impl<'a> StressRun<'a> {
    /// The same run, with the program run in another way.
    pub(super) fn with_program(&self, program: Program) -> StressRun<'a> {
        StressRun { program, ..*self }
    }

    pub(super) fn run_all<I: Iterator<Item: AsRef<[Case]>>>(
        &self,
        inputs: I,
        deadline: Instant,
    ) -> ParallelRuns<'a, I> {
        ParallelRuns::new(self.generator.problem, &self.program, inputs, deadline)
    }

    pub(super) fn run(&self, cases: &[Case]) -> Result<Option<Failure>> {
        run_and_check(self.generator.problem, &self.program, cases)
    }
}
