//! How large a random case may be. Sizes grow for as long as the problem's search can answer.
//!
//! A case has several sizes, such as the length of its list and its largest number. A search may reach far in
//! one of them, or a little way in each. So what is kept is a frontier: the largest cases that were answered,
//! and the smallest that were not.

use crate::contest::{Sizes, log_uniform};
use crate::random::Rng;

/// The steps that most cases may take. A step is about a microsecond.
const USUAL_STEPS: u64 = 20_000;
/// The first few cases may take the most, since they show what even a small case costs.
pub const FIRST_CASES: usize = 3;
const FIRST_STEPS: u64 = 4_000_000;
/// Bounds that have proved too large are still tried once in so many times, since some large cases are easy.
const RETRY_ONE_IN: usize = 40;
/// After each so many draws that give nothing new, the bounds grow once more.
const DRAWS_PER_GROWTH: usize = 20;

#[derive(Clone, Default)]
pub struct SizeFrontier {
    /// The sizes of the largest cases that were answered. None is within another.
    answered: Vec<Sizes>,
    too_large: Vec<Sizes>,
    first_costs: Vec<u64>,
    /// For the few largest cases: the steps that each may take.
    extra_steps: Option<u64>,
}

fn size(sizes: &[u64], index: usize) -> u64 {
    sizes.get(index).copied().unwrap_or(0)
}

fn is_within(sizes: &[u64], bounds: &[u64]) -> bool {
    sizes.iter().enumerate().all(|(index, &own)| own <= size(bounds, index))
}

/// 1, 3, 7, 15, 46, 277, …: slowly where a search may grow exponentially, and then quickly up to any limit.
fn next_size(size: u64) -> u64 {
    size.saturating_mul(size.isqrt().max(2)).saturating_add(1)
}

impl SizeFrontier {
    pub fn is_starting(&self) -> bool {
        self.first_costs.len() < FIRST_CASES
    }

    /// Even the smallest cases take more than the usual steps, as on a board of a fixed size.
    pub fn is_always_costly(&self) -> bool {
        !self.is_starting() && self.first_costs[FIRST_CASES / 2] > USUAL_STEPS
    }

    /// Not even the smallest cases can be answered.
    pub fn has_given_up(&self) -> bool {
        !self.is_starting() && self.answered.is_empty()
    }

    /// The most that the next case may take.
    pub fn steps(&self) -> u64 {
        if self.is_starting() {
            return FIRST_STEPS;
        }
        let median = self.first_costs[FIRST_CASES / 2];
        (2 * median).clamp(self.extra_steps.unwrap_or(USUAL_STEPS), FIRST_STEPS)
    }

    /// A frontier that goes on from this one with more steps for each case. None if no case has needed them.
    pub fn with_more_steps(&self, steps: u64) -> Option<SizeFrontier> {
        let with_more_steps = SizeFrontier { too_large: Vec::new(), extra_steps: Some(steps), ..self.clone() };
        if self.too_large.is_empty() { None } else { Some(with_more_steps) }
    }

    /// Bounds for the next case, each at most `most`. The last is for any size that has not been met yet.
    /// `failed_draws` have just given no new valid case, which may be because there is none so small.
    pub fn bounds(&self, rng: &mut Rng, most: u64, failed_draws: usize) -> Sizes {
        let leaps = if self.too_large.is_empty() { failed_draws / DRAWS_PER_GROWTH } else { 0 };
        loop {
            let leapt = |bound| (0..leaps).fold(bound, |bound, _| next_size(bound)).min(most.max(1));
            let bounds: Sizes = self.near_the_frontier(rng, most).into_iter().map(leapt).collect();
            if !self.too_large.iter().any(|sizes| is_within(sizes, &bounds)) || rng.usize(..RETRY_ONE_IN) == 0 {
                return bounds;
            }
        }
    }

    fn near_the_frontier(&self, rng: &mut Rng, most: u64) -> Sizes {
        let count = self.answered.iter().map(Vec::len).max().unwrap_or(0);
        // One size is pushed. It often starts from its record, or it would be slow to reach its limit.
        let pushed = rng.usize(..count.max(1));
        let record = self.answered.iter().max_by_key(|sizes| size(sizes, pushed));
        let start = if rng.bool() { record } else { rng.choice(&self.answered) }.cloned().unwrap_or_default();
        // Two sizes that have each been reached may well be within reach together.
        let other = rng.choice(&self.answered).filter(|_| rng.usize(..6) == 0).cloned().unwrap_or_default();
        let mut bound = |index: usize| match size(&start, index).max(size(&other, index)) {
            size if self.extra_steps.is_some() && index == pushed => {
                size.saturating_add(log_uniform(rng, size.saturating_mul(3)))
            }
            size if self.extra_steps.is_some() => size.max(1),
            size => match rng.usize(..4) {
                0 => next_size(size),
                1 => size.saturating_add(size / 4 + 1),
                _ => log_uniform(rng, next_size(size).min(most)),
            },
        };
        let bounds: Sizes = (0..=count).map(&mut bound).collect();
        // A size that is far beyond another often makes a case trivial, as when a move may take the whole pile.
        let ceiling = if rng.usize(..3) == 0 { bounds[pushed] } else { u64::MAX };
        bounds.into_iter().map(|bound| bound.min(ceiling)).collect()
    }

    /// `cost` is the steps that a case took, or none if it was too large.
    pub fn note(&mut self, sizes: Sizes, cost: Option<u64>) {
        if self.is_starting() {
            self.first_costs.push(cost.unwrap_or(FIRST_STEPS));
            self.first_costs.sort_unstable();
        }
        if cost.is_none() {
            self.too_large.retain(|other| !is_within(&sizes, other));
            self.too_large.push(sizes);
        } else if !self.answered.iter().any(|other| is_within(&sizes, other)) {
            self.too_large.retain(|other| !is_within(other, &sizes));
            self.answered.retain(|other| !is_within(other, &sizes));
            self.answered.push(sizes);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sizes that were answered among 400 cases, and how many were too large.
    fn grown(seed: u64, cost: fn(u64, u64) -> u64) -> (Vec<[u64; 2]>, usize) {
        let (mut frontier, mut rng, mut answered) = (SizeFrontier::default(), Rng::with_seed(seed), Vec::new());
        for _ in 0..400 {
            let bounds = frontier.bounds(&mut rng, 1_000_000_000, 0);
            let [length, number] = [0, 1].map(|index| rng.u64(1..=bounds[index.min(bounds.len() - 1)]));
            let cost = Some(cost(length, number)).filter(|&cost| cost <= frontier.steps());
            frontier.note(vec![length, number], cost);
            answered.extend(cost.map(|_| [length, number]));
        }
        let too_large = 400 - answered.len();
        (answered, too_large)
    }

    #[test]
    fn a_size_that_costs_nothing_reaches_its_limit() {
        for seed in 0..20 {
            let (answered, too_large) = grown(seed, |length, _| length.saturating_mul(length));
            assert!(answered.iter().any(|&[length, number]| length >= 50 && number > 100_000_000), "{seed}");
            assert!(too_large < 60, "{seed}: {too_large}");
        }
    }

    #[test]
    fn each_size_grows_far_while_the_other_is_small() {
        for seed in 0..20 {
            let (answered, too_large) = grown(seed, |piles, stones| (stones + 1).saturating_pow(piles as u32 + 1));
            assert!(answered.iter().any(|&[_, stones]| stones >= 64), "{seed}");
            assert!(answered.iter().any(|&[piles, _]| piles >= 7) && too_large < 80, "{seed}: {too_large}");
        }
    }
}
