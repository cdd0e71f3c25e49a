//! The search for a first failure: which inputs are tried, in what order, and whether they were enough.

use super::{CaseQuota, Diagnosis, StressRun, stress_run::ParallelRuns};
use crate::{
    contest::{Case, Cases},
    error::Result,
    host::monitor,
};
use itertools::Itertools;
use std::time::{Duration, Instant};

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

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Sample,
    Small,
    Edges,
    Random,
    /// The most cases that the statement allows.
    Full,
}

struct Input {
    phase: Phase,
    cases: Vec<Case>,
}

impl AsRef<[Case]> for Input {
    fn as_ref(&self) -> &[Case] {
        &self.cases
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

pub enum Conclusion {
    Fault(Box<Diagnosis>),
    Pass,
    OutOfTime,
    /// The problem's search could answer too few cases.
    TooFewCases,
}

pub struct SearchResult {
    pub conclusion: Conclusion,
    pub quota: CaseQuota,
    pub tried: CaseCounts,
}

struct Search<'a> {
    stress: &'a StressRun<'a>,
    started: Instant,
    time: Duration,
    quota: CaseQuota,
    tried: CaseCounts,
    passed: Vec<Case>,
    /// Set when the search is to go no further.
    conclusion: Option<Conclusion>,
}

pub fn search(stress: &StressRun) -> Result<SearchResult> {
    let (started, time) = (Instant::now(), stress.time.unwrap_or(LONGEST_SEARCH));
    let quota = if stress.replay.is_some() { CaseQuota::default() } else { stress.generator.quota() };
    let mut search =
        Search { stress, started, time, quota, tried: CaseCounts::default(), passed: Vec::new(), conclusion: None };
    match stress.replay {
        Some(cases) => search.replay(cases)?,
        None => search.try_every_phase()?,
    }
    let tried = CaseCounts { skipped: stress.generator.skipped.get(), ..search.tried };
    Ok(SearchResult { conclusion: search.conclusion.unwrap_or(Conclusion::Pass), quota, tried })
}

impl<'a> Search<'a> {
    /// Runs the input on both builds, since the failure may have come from either.
    fn replay(&mut self, cases: &[Case]) -> Result<()> {
        let stress = self.stress;
        self.try_inputs(stress, [Input { phase: Phase::Sample, cases: cases.to_vec() }])?;
        if self.conclusion.is_none() && stress.program.has_checks() {
            let failure = stress.without_checks().run(cases)?;
            self.conclusion = failure.map(|failure| Conclusion::Fault(Box::new(Diagnosis::of(failure))));
        }
        Ok(())
    }

    fn try_every_phase(&mut self) -> Result<()> {
        let (stress, generator, seed) = (self.stress, self.stress.generator, self.stress.seed);
        let quota = self.quota;
        let inputs = |phase: Phase, cases: Cases<'a>| generator.inputs(cases).map(move |cases| Input { phase, cases });
        let sample = generator.problem.sample()?.into_iter().filter(|case| generator.allows(case));
        self.try_inputs(stress, inputs(Phase::Sample, Box::new(sample)))?;

        let (mut small, mut random) = (generator.small().fuse(), generator.random(seed).fuse());
        let mut try_more = |search: &mut Self, stress: &StressRun, small_cases: usize, random_cases: usize| {
            let small =
                generator.inputs(small.by_ref().take(small_cases)).map(|cases| Input { phase: Phase::Small, cases });
            let random =
                generator.inputs(random.by_ref().take(random_cases)).map(|cases| Input { phase: Phase::Random, cases });
            search.try_inputs(stress, small.interleave(random))
        };
        // The edges and the full inputs come early, so that a run which `--time` cuts short has seen them.
        let [checked_small, checked_random] = [quota.small, quota.random].map(|cases| CHECKED_CASES.min(cases / 4));
        try_more(self, stress, checked_small / 4, 0)?;
        self.try_inputs(stress, inputs(Phase::Edges, generator.edge_cases()))?;
        try_more(self, stress, checked_small - checked_small / 4, checked_random)?;
        self.try_inputs(stress, self.full_inputs()?.into_iter().map(|cases| Input { phase: Phase::Full, cases }))?;
        // The rest go to the build that a judge would make, which may differ and is several times quicker.
        let unchecked = stress.without_checks();
        try_more(self, &unchecked, quota.small - checked_small, quota.random - checked_random)?;
        self.try_inputs(stress, inputs(Phase::Edges, generator.largest(seed)))?;

        let are_few = generator.skipped.get() > 0 && self.cases_passed() < FEWEST_CASES;
        if self.conclusion.is_none() && (are_few || generator.is_out_of_reach.get()) {
            self.conclusion = Some(Conclusion::TooFewCases);
        } else if self.conclusion.is_none() && self.cases_passed() == 0 {
            bail!("stress-size");
        } else if self.conclusion.is_none() && self.stress.time.is_some() {
            // What is left of `--time` goes to more cases. There have been enough, so its end is no failure.
            try_more(self, stress, usize::MAX, usize::MAX)?;
            self.conclusion.take_if(|conclusion| matches!(conclusion, Conclusion::OutOfTime));
        }
        Ok(())
    }

    fn cases_passed(&self) -> u64 {
        self.tried.small.max(self.tried.random)
    }

    /// Does nothing if the search is over.
    fn try_inputs(&mut self, stress: &StressRun, inputs: impl IntoIterator<Item = Input>) -> Result<()> {
        if self.conclusion.is_some() {
            return Ok(());
        }
        let mut runs = ParallelRuns::new(stress, inputs.into_iter(), self.started + self.time);
        for run in runs.by_ref() {
            let (input, failure) = run?;
            self.tried.runs += 1;
            if let Some(failure) = failure {
                self.conclusion = Some(Conclusion::Fault(Box::new(Diagnosis::of(failure))));
                return Ok(());
            }
            self.count(input.phase, &input.cases);
            self.show_progress()?;
        }
        if runs.is_cut_short {
            self.conclusion = Some(Conclusion::OutOfTime);
        }
        self.stress.generator.check()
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
        if self.stress.generator.problem.input_bounds().stated_cases.is_some() {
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
        let wanted = generator.problem.input_bounds().stated_cases.filter(|_| generator.max_size == u64::MAX);
        let (Some(count), Some(shortest)) =
            (wanted.filter(|_| self.conclusion.is_none()), self.passed.iter().map(Vec::len).min())
        else {
            return Ok(Vec::new());
        };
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
        fastrand::Rng::with_seed(self.stress.seed).shuffle(&mut cases);
        Ok([vec![cases.into_iter().cycle().take(count).collect()], repeated].concat())
    }
}
