//! The search for a first failure: which inputs are tried, in what order, and whether they were enough.

use super::{
    generator::CaseQuota,
    stress_run::{Conclusion, StressRun},
};
use crate::{contest::Case, error::Result, host::monitor, random::Rng};
use itertools::Itertools;
use std::{
    cell::RefCell,
    collections::VecDeque,
    time::{Duration, Instant},
};

/// With no `--time`, only a program that is very slow on every input is given up on.
pub const LONGEST_SEARCH: Duration = Duration::from_secs(600);
/// The most small cases, and random ones, that are run with the compiler's checks.
const CHECKED_CASES: usize = 500;
/// If there are fewer cases that the problem's search can answer, a pass on them says too little.
const FEWEST_CASES: u64 = 30;
/// The numbers in an input that has the most cases. CSES allows no more, over all of its cases.
const FULL_INPUT_NUMBERS: usize = 200_000;
/// So many passed cases are kept to fill such an input, and none that is longer.
const KEPT_CASES: usize = 20_000;
const KEPT_LENGTH: usize = 2000;

#[derive(Clone, Copy)]
enum Phase {
    Sample,
    Small,
    Edges,
    Random,
    /// The most cases that the statement allows.
    Full,
}

impl Phase {
    fn mark(self, inputs: impl IntoIterator<Item = Vec<Case>>) -> impl Iterator<Item = (Phase, Vec<Case>)> {
        inputs.into_iter().map(move |cases| (self, cases))
    }
}

/// How many cases of each phase the program has passed.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct CaseCounts {
    /// The run that fails counts too.
    pub runs: u64,
    pub sample: u64,
    pub small: u64,
    pub edges: u64,
    pub random: u64,
    /// The cases that were too large for the problem's search.
    pub skipped: u64,
    /// The cases in the inputs that have as many as the statement allows. 0 if there were none.
    pub full_input: u64,
}

pub struct Search<'a> {
    pub stress: &'a StressRun<'a>,
    started: Instant,
    time: Duration,
    pub quota: CaseQuota,
    pub tried: CaseCounts,
    passed: Vec<Case>,
    /// The search goes on for as long as this is a pass.
    pub conclusion: Conclusion,
}

impl<'a> Search<'a> {
    pub fn run(stress: &'a StressRun<'a>) -> Result<Search<'a>> {
        let (started, time) = (Instant::now(), stress.time.unwrap_or(LONGEST_SEARCH));
        let quota = if stress.replay.is_some() { CaseQuota::default() } else { stress.generator.quota() };
        let (tried, passed) = (CaseCounts::default(), Vec::new());
        let mut search = Search { stress, started, time, quota, tried, passed, conclusion: Conclusion::Pass };
        match stress.replay {
            Some(cases) => search.replay(cases)?,
            None => search.try_every_phase()?,
        }
        search.tried.skipped = stress.generator.skipped.get();
        Ok(search)
    }

    pub fn is_pass(&self) -> bool {
        matches!(self.conclusion, Conclusion::Pass)
    }

    /// Runs the input on both builds, since the failure may have come from either.
    fn replay(&mut self, cases: &[Case]) -> Result<()> {
        let stress = self.stress;
        self.try_inputs(stress, &mut Phase::Sample.mark([cases.to_vec()]))?;
        if self.is_pass() && stress.program.has_checks() {
            self.conclusion = stress.without_checks().run(cases)?.map_or(Conclusion::Pass, Conclusion::Fault);
        }
        Ok(())
    }

    fn try_every_phase(&mut self) -> Result<()> {
        let (stress, generator, quota) = (self.stress, self.stress.generator, self.quota);
        let sample = generator.problem.sample()?.into_iter().filter(|case| generator.allows(case));
        self.try_inputs(stress, &mut Phase::Sample.mark(generator.inputs(sample)))?;

        let (mut small, mut random) = (generator.small().fuse(), generator.random(stress.seed).fuse());
        let mut try_more = |search: &mut Self, stress: &StressRun, small_cases: usize, random_cases: usize| {
            let small = Phase::Small.mark(generator.inputs(small.by_ref().take(small_cases)));
            let random = Phase::Random.mark(generator.inputs(random.by_ref().take(random_cases)));
            search.try_inputs(stress, &mut small.interleave(random))
        };
        // The edges and the full inputs come early, so that a run which `--time` cuts short has seen them.
        let [checked_small, checked_random] = [quota.small, quota.random].map(|cases| CHECKED_CASES.min(cases / 4));
        try_more(self, stress, checked_small / 4, 0)?;
        self.try_inputs(stress, &mut Phase::Edges.mark(generator.inputs(generator.edge_cases())))?;
        try_more(self, stress, checked_small - checked_small / 4, checked_random)?;
        self.try_inputs(stress, &mut Phase::Full.mark(self.full_inputs()?))?;
        // The rest go to the build that a judge would make, which may differ and is several times quicker.
        try_more(self, &stress.without_checks(), quota.small - checked_small, quota.random - checked_random)?;
        self.try_inputs(stress, &mut Phase::Edges.mark(generator.inputs(generator.largest(stress.seed))))?;

        let are_few = generator.skipped.get() > 0 && self.cases_passed() < FEWEST_CASES;
        if self.is_pass() && (are_few || generator.is_out_of_reach.get()) {
            self.conclusion = Conclusion::TooFewCases;
        } else if self.is_pass() && self.cases_passed() == 0 {
            bail!("stress-size");
        } else if self.is_pass() && stress.time.is_some() {
            // What is left of `--time` goes to more cases. There have been enough, so its end is no failure.
            try_more(self, stress, usize::MAX, usize::MAX)?;
            if matches!(self.conclusion, Conclusion::OutOfTime) {
                self.conclusion = Conclusion::Pass;
            }
        }
        Ok(())
    }

    fn cases_passed(&self) -> u64 {
        self.tried.small.max(self.tried.random)
    }

    /// Does nothing if the search is over.
    fn try_inputs(&mut self, stress: &StressRun, inputs: &mut dyn Iterator<Item = (Phase, Vec<Case>)>) -> Result<()> {
        if !self.is_pass() {
            return Ok(());
        }
        let deadline = self.started + self.time;
        // The phases of the inputs that have been made, and are still to be examined.
        let phases = RefCell::new(VecDeque::new());
        let mut inputs = inputs.inspect(|&(phase, _)| phases.borrow_mut().push_back(phase)).map(|(_, cases)| cases);
        self.conclusion = stress.run_all(&mut inputs, deadline, &mut |cases, failure| {
            self.tried.runs += 1;
            if let (Some(phase), None) = (phases.borrow_mut().pop_front(), &failure) {
                self.count(phase, cases);
                self.show_progress()?;
            }
            Ok(failure)
        })?;
        Ok(())
    }

    fn count(&mut self, phase: Phase, cases: &[Case]) {
        let count = cases.len() as u64;
        match phase {
            Phase::Sample => self.tried.sample += count,
            Phase::Small => self.tried.small += count,
            Phase::Edges => self.tried.edges += count,
            Phase::Random => self.tried.random += count,
            Phase::Full => self.tried.full_input = count,
        }
        if self.stress.generator.profile.stated_cases.is_some() {
            let room = KEPT_CASES - self.passed.len();
            self.passed.extend(cases.iter().filter(|case| case.len() <= KEPT_LENGTH).take(room).cloned());
        }
    }

    fn show_progress(&self) -> Result<()> {
        if self.stress.time.is_some() {
            let time = self.time.as_millis() as u64;
            return monitor::report(time.min(self.started.elapsed().as_millis() as u64), time);
        }
        monitor::report(self.tried.small + self.tried.random, (self.quota.small + self.quota.random) as u64)
    }

    /// Inputs with as many cases as the statement allows: a mixture, and the largest case of two answers repeated.
    fn full_inputs(&self) -> Result<Vec<Vec<Case>>> {
        let generator = self.stress.generator;
        // `--max-size` is for a program that is known to be slow.
        let is_wanted = self.is_pass() && generator.max_size == u64::MAX;
        let count = generator.profile.stated_cases.filter(|_| is_wanted);
        let shortest = self.passed.iter().map(Vec::len).min();
        let (Some(count), Some(shortest)) = (count, shortest) else { return Ok(Vec::new()) };
        let longest = shortest.max(FULL_INPUT_NUMBERS / count);
        let mut cases = generator.sorted(self.passed.iter().filter(|case| case.len() <= longest).cloned());
        let mut repeated: Vec<(&Case, String)> = Vec::new();
        for case in cases.iter().rev() {
            let answer = generator.problem.output(std::slice::from_ref(case))?;
            if repeated.iter().all(|(_, other)| *other != answer) {
                repeated.push((case, answer));
            }
            if repeated.len() == 2 {
                break;
            }
        }
        let repeated = repeated.into_iter().map(|(case, _)| vec![case.clone(); count]).collect_vec();
        Rng::with_seed(self.stress.seed).shuffle(&mut cases);
        Ok([vec![cases.into_iter().cycle().take(count).collect()], repeated].concat())
    }
}
