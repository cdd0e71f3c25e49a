//! The search for a first failure: which inputs are tried, in what order, and whether they were enough.

use super::{Failure, Hunt, cases::Cases};
use crate::{contest::Case, error::Result, system::monitor};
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

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Sample,
    Small,
    Edges,
    Random,
    /// The most cases that the statement allows.
    Full,
}

/// What the program has passed.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Tried {
    /// The one that fails counts too.
    pub runs: u64,
    pub sample: u64,
    pub small: u64,
    pub edges: u64,
    pub random: u64,
    /// Too large for the problem's search.
    pub skipped: u64,
    /// The cases in the inputs that have as many as the statement allows. 0 if there were none.
    pub full_input: u64,
}

pub enum Conclusion {
    Fault(Box<Failure>),
    Pass,
    OutOfTime,
    /// The problem's search could answer too few cases.
    TooFewCases,
}

struct Search<'a> {
    hunt: &'a Hunt<'a>,
    started: Instant,
    time: Duration,
    tried: Tried,
    passed: Vec<Case>,
    /// Set when the search is to go no further.
    conclusion: Option<Conclusion>,
}

pub fn search(hunt: &Hunt) -> Result<(Conclusion, Tried)> {
    let (started, time) = (Instant::now(), hunt.options.time.unwrap_or(LONGEST_SEARCH));
    let mut search = Search { hunt, started, time, tried: Tried::default(), passed: Vec::new(), conclusion: None };
    match &hunt.options.replay {
        Some(cases) => search.replay(cases)?,
        None => search.try_every_phase()?,
    }
    Ok((search.conclusion.unwrap_or(Conclusion::Pass), Tried { skipped: hunt.source.skipped.get(), ..search.tried }))
}

impl<'a> Search<'a> {
    /// On both builds, since the failure may have come from either.
    fn replay(&mut self, cases: &[Case]) -> Result<()> {
        let hunt = self.hunt;
        self.try_inputs(hunt, [(Phase::Sample, cases.to_vec())])?;
        if self.conclusion.is_none() && hunt.program.has_checks() {
            let failure = hunt.with(hunt.program.without_checks()).run(cases)?;
            self.conclusion = failure.map(|failure| Conclusion::Fault(Box::new(failure)));
        }
        Ok(())
    }

    fn try_every_phase(&mut self) -> Result<()> {
        let (hunt, source, seed) = (self.hunt, self.hunt.source, self.hunt.options.seed);
        let effort = source.effort();
        let inputs = |phase: Phase, cases: Cases<'a>| source.inputs(cases).map(move |cases| (phase, cases));
        let sample = source.problem.sample()?.into_iter().filter(|case| source.allows(case));
        self.try_inputs(hunt, inputs(Phase::Sample, Box::new(sample)))?;

        let (mut small, mut random) = (source.small().fuse(), source.random(seed).fuse());
        let mut try_more = |search: &mut Self, hunt: &Hunt, small_cases: usize, random_cases: usize| {
            let small = source.inputs(small.by_ref().take(small_cases)).map(|cases| (Phase::Small, cases));
            let random = source.inputs(random.by_ref().take(random_cases)).map(|cases| (Phase::Random, cases));
            search.try_inputs(hunt, small.interleave(random))
        };
        // The edges and the full inputs come early, so that a run which `--time` cuts short has seen them.
        let [checked_small, checked_random] = [effort.small, effort.random].map(|cases| CHECKED_CASES.min(cases / 4));
        try_more(self, hunt, checked_small / 4, 0)?;
        self.try_inputs(hunt, inputs(Phase::Edges, source.edges()))?;
        try_more(self, hunt, checked_small - checked_small / 4, checked_random)?;
        self.try_inputs(hunt, self.full_inputs()?.into_iter().map(|cases| (Phase::Full, cases)))?;
        // The rest go to the build that a judge would make, which may differ and is several times quicker.
        let unchecked = hunt.with(hunt.program.without_checks());
        try_more(self, &unchecked, effort.small - checked_small, effort.random - checked_random)?;
        self.try_inputs(hunt, inputs(Phase::Edges, source.largest(seed)))?;

        let are_few = source.skipped.get() > 0 && self.cases_passed() < FEWEST_CASES;
        if self.conclusion.is_none() && (are_few || source.is_out_of_reach.get()) {
            self.conclusion = Some(Conclusion::TooFewCases);
        } else if self.conclusion.is_none() && self.cases_passed() == 0 {
            bail!("stress-size");
        } else if self.conclusion.is_none() && self.hunt.options.time.is_some() {
            // What is left of `--time` goes to more cases. There have been enough, so its end is no failure.
            try_more(self, hunt, usize::MAX, usize::MAX)?;
            self.conclusion.take_if(|conclusion| matches!(conclusion, Conclusion::OutOfTime));
        }
        Ok(())
    }

    fn cases_passed(&self) -> u64 {
        self.tried.small.max(self.tried.random)
    }

    /// Does nothing if the search is over.
    fn try_inputs(&mut self, hunt: &Hunt, inputs: impl IntoIterator<Item = (Phase, Vec<Case>)>) -> Result<()> {
        if self.conclusion.is_some() {
            return Ok(());
        }
        // Runs come back in the order of their inputs.
        let phases = RefCell::new(VecDeque::new());
        let inputs = inputs.into_iter().map(|(phase, cases)| {
            phases.borrow_mut().push_back(phase);
            cases
        });
        let mut runs = hunt.runs(inputs, self.started + self.time);
        for run in runs.by_ref() {
            let (cases, failure) = run?;
            self.tried.runs += 1;
            if let Some(failure) = failure {
                self.conclusion = Some(Conclusion::Fault(Box::new(failure)));
                return Ok(());
            }
            let phase = phases.borrow_mut().pop_front();
            phase.into_iter().for_each(|phase| self.count(phase, &cases));
            self.show_progress()?;
        }
        if runs.is_cut_short {
            self.conclusion = Some(Conclusion::OutOfTime);
        }
        self.hunt.source.check()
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
        if self.hunt.source.problem.stated_cases().is_some() {
            let room = KEPT_CASES - self.passed.len();
            self.passed.extend(cases.iter().filter(|case| case.len() <= KEPT_LENGTH).take(room).cloned());
        }
    }

    fn show_progress(&self) -> Result<()> {
        if self.hunt.options.time.is_some() {
            let time = self.time.as_millis() as u64;
            return monitor::report(time.min(self.started.elapsed().as_millis() as u64), time);
        }
        let effort = self.hunt.source.effort();
        monitor::report(self.tried.small + self.tried.random, (effort.small + effort.random) as u64)
    }

    /// Inputs with as many cases as the statement allows: a mixture, and the largest case of two answers repeated.
    fn full_inputs(&self) -> Result<Vec<Vec<Case>>> {
        let (source, options) = (self.hunt.source, self.hunt.options);
        // `--max-size` is for a program that is known to be slow.
        let wanted = source.problem.stated_cases().filter(|_| options.max_size.is_none() && self.conclusion.is_none());
        let (Some(count), Some(shortest)) = (wanted, self.passed.iter().map(Vec::len).min()) else {
            return Ok(Vec::new());
        };
        let longest = shortest.max(FULL_INPUT_NUMBERS / count);
        let mut cases = source.sorted(self.passed.iter().filter(|case| case.len() <= longest).cloned());
        let mut repeated: Vec<(&Case, String)> = Vec::new();
        for case in cases.iter().rev() {
            let answer = source.problem.output(std::slice::from_ref(case))?;
            if repeated.iter().all(|(_, other)| *other != answer) {
                repeated.push((case, answer));
            }
            if repeated.len() == 2 {
                break;
            }
        }
        let repeated = repeated.into_iter().map(|(case, _)| vec![case.clone(); count]).collect_vec();
        fastrand::Rng::with_seed(options.seed).shuffle(&mut cases);
        Ok([vec![cases.into_iter().cycle().take(count).collect()], repeated].concat())
    }
}
