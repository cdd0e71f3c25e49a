//! Makes a failing input as small as it can be while it fails in the same way.

use super::{
    generator::{CaseGenerator, INPUT_CASES},
    stress_run::{Conclusion, Inputs, StressRun},
    verdict::{Failure, Verdict},
};
use crate::{
    contest::{Case, Cases, List, Shape, halvings},
    error::Result,
    host::monitor,
};
use std::{
    cell::Cell,
    time::{Duration, Instant},
};

/// Shrinking gets as long as so many of the program's first run would take, within these limits.
const RUNS: u32 = 500;
const LEAST_TIME: Duration = Duration::from_secs(4);
const MOST_TIME: Duration = Duration::from_secs(20);
const RANDOM_CASES: usize = 200;
/// The places at which a run of cases, or of numbers, is cut out.
const CUT_PLACES: usize = 40;
/// A list of so few items is cheap to cut at every place.
const SHORT_LIST: usize = 8;
/// When a fault needs several cases, each is swapped for the first few small ones.
const SUBSTITUTES: usize = 20;
/// So many numbers, from the first, are lowered one at a time.
const LOWERED_NUMBERS: usize = 20;
/// Numbers in all the simpler cases of one case.
const SIMPLER_NUMBERS: usize = 5_000_000;

struct Shrinker<'a> {
    stress: &'a StressRun<'a>,
    verdict: Verdict,
    deadline: Instant,
    runs: Cell<u64>,
}

/// The shrunk failure, and whether every smaller case is known to pass. An input that the user gave is left as it is.
pub fn shrink(stress: &StressRun, failure: Failure) -> Result<(Failure, bool)> {
    // Every case of a full input has passed in an ordinary one, so it is their number that is too slow.
    let is_full = failure.cases.len() > INPUT_CASES && failure.verdict == Verdict::Timeout;
    if is_full || stress.replay.is_some() {
        return Ok((failure, false));
    }
    let usual = (RUNS * stress.program.first_run().unwrap_or_default()).clamp(LEAST_TIME, MOST_TIME);
    let time = usual.max(stress.time.unwrap_or_default());
    if failure.verdict != Verdict::Timeout {
        return shrink_within(stress, failure, time);
    }
    // Each time-out costs all of its time. So the runs get a short one, and only the result gets a full one.
    let plain = stress.without_checks();
    let hasty = StressRun { program: plain.program.with_short_timeout(), ..plain };
    let (shrunk, is_smallest) = shrink_within(&hasty, failure.clone(), time / 3)?;
    if shrunk.cases == failure.cases {
        return Ok((failure, is_smallest));
    }
    match plain.run(&shrunk.cases)? {
        Some(confirmed) if confirmed.verdict == Verdict::Timeout => Ok((confirmed, is_smallest)),
        // The program is slow, and does not hang. It is the size of the input that shows this.
        _ => Ok((failure, false)),
    }
}

fn shrink_within(stress: &StressRun, failure: Failure, time: Duration) -> Result<(Failure, bool)> {
    let (generator, started) = (stress.generator, Instant::now());
    let mut shrinker = Shrinker { stress, verdict: failure.verdict, deadline: started + time, runs: Cell::new(0) };
    let mut failure = shrinker.fewest_cases(failure)?;
    if failure.cases.len() > 1 {
        return Ok((shrinker.simplify_each(failure)?, false));
    }
    let (size, is_listed) = (generator.size(&failure.cases[0]), generator.lists_all_small());
    let small: Cases =
        if is_listed { generator.small() } else { Box::new(generator.sorted(generator.small()).into_iter()) };
    shrinker.deadline = Instant::now() + time / if is_listed { 2 } else { 8 };
    let mut reached = false;
    let smaller = small.take_while(|case| {
        reached = generator.size(case) >= size;
        !reached
    });
    let (found, clean) = shrinker.first_failing(smaller)?;
    if is_listed && (found.is_some() || reached && clean) {
        return Ok((found.unwrap_or(failure), clean));
    }
    failure = found.unwrap_or(failure);
    let size = generator.size(&failure.cases[0]);
    // A fault that first shows at the limits often shows in a much smaller random case too.
    let others = generator.sorted(generator.edge_cases().chain(generator.random(stress.seed).take(RANDOM_CASES)));
    shrinker.deadline = Instant::now() + time / 3;
    failure =
        shrinker.first_failing(others.into_iter().take_while(|case| generator.size(case) < size))?.0.unwrap_or(failure);
    shrinker.deadline = (started + time).max(Instant::now() + time / 3);
    if matches!(generator.shape(), Some(Shape::Words | Shape::List(List { each: 1, .. }))) {
        failure = shrinker.fewest_items(failure)?;
    }
    while let (Some(smaller), _) =
        shrinker.first_failing(generator.answerable(simpler(generator, &failure.cases[0])))?
    {
        failure = smaller;
    }
    Ok((failure, false))
}

/// The list without a run of its items: a half of them, a quarter, and so on down to one.
fn with_cuts<T: Clone>(list: &[T]) -> impl Iterator<Item = Vec<T>> {
    let cuts = halvings(list.len() as u64 / 2).chain([2]).map(|cut| cut as usize).filter(|&cut| cut < list.len());
    cuts.flat_map(move |cut| {
        let starts = (0..=list.len() - cut).step_by(if list.len() > CUT_PLACES { cut } else { 1 }).take(CUT_PLACES);
        starts.map(move |start| [&list[..start], &list[start + cut..]].concat())
    })
}

/// Smaller cases like this one, smallest first: parts cut out, or numbers lowered singly or together.
fn simpler(generator: &CaseGenerator, case: &Case) -> Vec<Case> {
    let halved = std::iter::once(case.iter().map(|n| n / 2).collect());
    let all_lowered = halvings(case.iter().copied().min().unwrap_or(0)).map(|by| case.iter().map(|n| n - by).collect());
    // A word that is lowered is just another word.
    let lowered = if matches!(generator.shape(), Some(Shape::Words)) { 0 } else { LOWERED_NUMBERS };
    let one_lowered = case.iter().enumerate().take(lowered).flat_map(|(index, &n)| {
        halvings(n).chain(n.checked_sub(1)).map(move |by| [&case[..index], &[n - by], &case[index + 1..]].concat())
    });
    let most = if matches!(generator.shape(), Some(Shape::Line)) { 0 } else { SIMPLER_NUMBERS / case.len().max(1) };
    let general = halved.chain(all_lowered).chain(with_cuts(case)).chain(one_lowered).take(most);
    let (mut simpler, size) = (generator.sorted(general.chain(generator.problem.simpler(case))), generator.size(case));
    simpler.retain(|other| generator.size(other) < size);
    simpler
}

impl Shrinker<'_> {
    fn show_progress(&self) -> Result<()> {
        self.runs.update(|runs| runs + 1);
        monitor::report(self.runs.get(), 0)
    }

    /// The first of these inputs to fail in the same way, while there is time.
    fn first(&self, inputs: Inputs) -> Result<Option<Failure>> {
        self.first_before(self.deadline, inputs)
    }

    fn first_before(&self, deadline: Instant, inputs: Inputs) -> Result<Option<Failure>> {
        let conclusion = self.stress.run_all(inputs, deadline, &mut |_, failure| {
            self.show_progress()?;
            Ok(failure.filter(|failure| failure.verdict == self.verdict))
        })?;
        Ok(if let Conclusion::Fault(failure) = conclusion { Some(failure) } else { None })
    }

    fn fewest_cases(&self, mut failure: Failure) -> Result<Failure> {
        while failure.cases.len() > 1 {
            let Some(smaller) = self.with_fewer_cases(&failure)? else { break };
            failure = smaller;
        }
        Ok(failure)
    }

    fn with_fewer_cases(&self, failure: &Failure) -> Result<Option<Failure>> {
        let cases = &failure.cases;
        let is_fewer = |fewer: &Vec<Case>| fewer.len() < cases.len();
        let pointed =
            failure.wrong_case.into_iter().flat_map(|(at, _)| [vec![cases[at].clone()], cases[..=at].to_vec()]);
        // The front comes first, so that of several cases that fail alone the earliest is found.
        let (front, back) = cases.split_at(cases.len() / 2);
        let mut halves = pointed.chain([front.to_vec(), back.to_vec()]).filter(is_fewer);
        // Halving takes few runs, so it goes on past the deadline, which a busy machine soon reaches.
        if let Some(halved) = self.first_before(Instant::now() + MOST_TIME, &mut halves)? {
            return Ok(Some(halved));
        }
        // A fault that needs only a number of cases is found by cutting ever fewer from the end.
        let shorter = halvings(cases.len() as u64 / 4).map(|cut| cases[..cases.len() - cut as usize].to_vec());
        self.first(&mut shorter.chain(with_cuts(cases)).filter(is_fewer))
    }

    /// Delta debugging: goes along a long list and cuts out what it can, in ever shorter pieces.
    fn fewest_items(&self, mut failure: Failure) -> Result<Failure> {
        let generator = self.stress.generator;
        for cut in halvings(failure.cases[0].len() as u64 / 2).map(|cut| cut as usize) {
            let mut from = 0;
            while failure.cases[0].len() > SHORT_LIST {
                let case = failure.cases[0].clone();
                let starts = (from..case.len()).step_by(cut).take_while(|_| Instant::now() < self.deadline);
                let shorter = starts.map(|start| [&case[..start], &case[case.len().min(start + cut)..]].concat());
                let mut inputs = generator.answerable(shorter.filter(|it| generator.allows(it))).map(|it| vec![it]);
                let Some(smaller) = self.first(&mut inputs)? else { break };
                let kept = case.iter().zip(&smaller.cases[0]).take_while(|(before, after)| before == after).count();
                (from, failure) = (kept, smaller);
            }
        }
        Ok(failure)
    }

    /// The first candidate that fails alone, and whether all before it were seen to pass.
    fn first_failing(&self, candidates: impl Iterator<Item = Case>) -> Result<(Option<Failure>, bool)> {
        let (generator, mut clean) = (self.stress.generator, true);
        let conclusion = self.stress.run_all(&mut generator.inputs(candidates), self.deadline, &mut |_, failure| {
            self.show_progress()?;
            let Some(failure) = failure else { return Ok(None) };
            if failure.verdict == self.verdict
                && let alone = self.fewest_cases(failure)?
                && alone.cases.len() == 1
            {
                return Ok(Some(alone));
            }
            clean = false;
            Ok(None)
        })?;
        Ok(match conclusion {
            Conclusion::Fault(alone) => (Some(alone), clean),
            conclusion => (None, clean && matches!(conclusion, Conclusion::Pass)),
        })
    }

    fn simplify_each(&self, mut failure: Failure) -> Result<Failure> {
        let generator = self.stress.generator;
        let substitutes: Vec<Case> = generator.small().take(SUBSTITUTES).collect();
        loop {
            let cases = &failure.cases;
            let is_simpler = |small: &&Case| cases.iter().all(|case| generator.size(small) <= generator.size(case));
            let all_alike = substitutes.iter().filter(is_simpler).map(|small| vec![small.clone(); cases.len()]);
            let one_changed = cases.iter().enumerate().flat_map(|(index, case)| {
                let smaller = substitutes.iter().filter(|small| generator.size(small) < generator.size(case)).cloned();
                smaller
                    .chain(generator.answerable(simpler(generator, case)))
                    .map(move |other| [&cases[..index], &[other], &cases[index + 1..]].concat())
            });
            let mut inputs = all_alike.filter(|alike| alike != cases).chain(one_changed);
            let Some(simpler) = self.first(&mut inputs)? else { return Ok(failure) };
            failure = self.fewest_cases(simpler)?;
        }
    }
}
