//! Valid cases for a problem, made as they are needed: small ones, its edges, and random ones.

use super::frontier::{FIRST_CASES, SizeFrontier};
use crate::{
    contest::{Case, Cases, Problem, ProblemProfile, Shape, Sizes},
    error::{Error, Result},
    random::Rng,
};
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};
use std::{
    cell::{Cell, RefCell},
    hash::BuildHasher,
};

/// Where small cases cannot be listed, an equal share of them is drawn within each of these bounds.
const SMALL_BOUNDS: [u64; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12];
/// After so many draws in a row that give no new case, there is taken to be none.
const DRAWS: usize = 300;
/// The largest cases come in two rounds. Each has the steps that one case may take, and those for all of them.
const ROUNDS: [(u64, u64); 2] = [(150_000, 2_000_000), (LARGE_STEPS, 1_500_000)];
const LARGE_STEPS: u64 = 1_200_000;
const ROUND_CASES: usize = 100;
/// Cases in an ordinary input, and their numbers, so that a slow reader is not what fails.
pub const INPUT_CASES: usize = 200;
const INPUT_NUMBERS: usize = 25_000;
const BATCH_CASES: usize = 64;

/// How many small cases to try, and how many random ones.
#[derive(Clone, Copy, Default)]
pub struct CaseQuota {
    pub small: usize,
    pub random: usize,
}

pub struct CaseGenerator<'a> {
    pub problem: &'a dyn Problem,
    pub profile: ProblemProfile,
    pub max_size: u64,
    frontier: RefCell<SizeFrontier>,
    /// The cases that were too large to answer.
    pub skipped: Cell<u64>,
    /// The random cases ended because hardly any could be answered, and not because there were no more.
    pub is_out_of_reach: Cell<bool>,
    /// What went wrong in making a case. From then on none is made.
    error: RefCell<Option<Error>>,
}

/// Draws cases, and never the same one twice.
struct Draws {
    rng: Rng,
    seen: FxHashSet<u64>,
    /// The steps that it may still spend.
    steps: u64,
}

impl Draws {
    fn new(seed: u64) -> Draws {
        Draws { rng: Rng::with_seed(seed), seen: FxHashSet::default(), steps: u64::MAX }
    }

    fn is_new(&mut self, case: &Case) -> bool {
        self.seen.insert(FxBuildHasher.hash_one(case))
    }
}

/// A search answers a batch of cases almost as quickly as one. The first are small, since they may be all that is needed.
fn batch_sizes() -> impl Iterator<Item = usize> {
    std::iter::successors(Some(4), |size| Some(BATCH_CASES.min(2 * size)))
}

fn in_batches<'a>(mut cases: impl Iterator<Item = Case> + 'a) -> Cases<'a> {
    let batches = batch_sizes().map(move |size| cases.by_ref().take(size).collect_vec());
    Box::new(batches.take_while(|batch| !batch.is_empty()).flatten())
}

impl<'a> CaseGenerator<'a> {
    pub fn new(problem: &'a dyn Problem, max_size: Option<u64>) -> Self {
        let profile = problem.profile();
        CaseGenerator {
            problem,
            max_size: max_size.unwrap_or(profile.usual_size),
            profile,
            frontier: RefCell::default(),
            skipped: Cell::new(0),
            is_out_of_reach: Cell::new(false),
            error: RefCell::default(),
        }
    }

    /// The error that has ended the cases early, if one has.
    pub(super) fn check(&self) -> Result<()> {
        self.error.borrow().clone().map_or(Ok(()), Err)
    }

    fn keeping_error<T>(&self, work: impl FnOnce() -> Result<Option<T>>) -> Option<T> {
        self.check().and_then(|()| work()).unwrap_or_else(|error| {
            self.error.replace(Some(error));
            None
        })
    }

    pub fn shape(&self) -> Option<Shape> {
        self.profile.format.map(|format| format.shape)
    }

    fn cases_per_input(&self) -> usize {
        self.profile.most_cases.min(INPUT_CASES)
    }

    /// How many cases to try. Starting the program is what takes time, unless the answers need a search.
    pub fn quota(&self) -> CaseQuota {
        if self.profile.needs_search && self.frontier.borrow().is_starting() {
            self.draw_several(&mut Draws::new(0), FIRST_CASES, self.max_size);
        }
        if self.frontier.borrow().is_always_costly() {
            return CaseQuota { small: 100, random: 200 };
        }
        let cases = (100 * self.cases_per_input()).min(if self.profile.needs_search { 1000 } else { 5000 });
        CaseQuota { small: cases.max(400), random: cases.max(800) }
    }

    pub fn allows(&self, case: &[u64]) -> bool {
        let is_within =
            |shape: Shape| shape.items(case) as u64 <= self.max_size && shape.largest(case) <= self.max_size;
        self.shape().is_none_or(is_within) && self.problem.allows(case)
    }

    /// The key by which cases are sorted.
    pub fn size(&self, case: &Case) -> (u64, usize, Case) {
        (self.problem.size(case), case.len(), case.clone())
    }

    /// The valid cases, each once, in the order of `size`.
    pub fn sorted(&self, cases: impl IntoIterator<Item = Case>) -> Vec<Case> {
        let mut cases: Vec<Case> = cases.into_iter().unique().filter(|case| self.allows(case)).collect();
        cases.sort_by_cached_key(|case| self.size(case));
        cases
    }

    /// The steps that answering a case takes. None if it takes more than `most`.
    fn cost(&self, case: &[u64], most: u64, is_small: bool) -> Result<Option<u64>> {
        match self.problem.cost(case, most) {
            // A limit that even a small case reaches points to a fault in the problem, such as an endless loop.
            Err(error) if error.is_over_limit() && !is_small => Ok(None),
            cost => cost,
        }
    }

    fn can_answer(&self, case: &[u64], steps: u64) -> bool {
        self.keeping_error(|| self.cost(case, steps, false)).is_some()
    }

    /// Leaves out the cases that are too large to answer.
    pub fn answerable<'s>(&'s self, cases: impl IntoIterator<Item = Case> + 's) -> Cases<'s> {
        let steps = self.frontier.borrow().steps().max(LARGE_STEPS);
        in_batches(cases.into_iter().filter(move |case| self.can_answer(case, steps)))
    }

    /// Answers a case if it can, and lets the frontier learn from that.
    fn admit(&self, case: &[u64], sizes: Sizes, frontier: &mut SizeFrontier) -> Result<Option<u64>> {
        let cost = self.cost(case, frontier.steps(), frontier.is_starting())?;
        frontier.note(sizes, cost);
        self.skipped.set(self.skipped.get() + u64::from(cost.is_none()));
        Ok(cost)
    }

    /// A new random case that can be answered, with no size beyond `most`.
    fn draw(&self, draws: &mut Draws, frontier: &mut SizeFrontier, most: u64) -> Option<Case> {
        self.keeping_error(|| {
            let skipped = self.skipped.get();
            for failed in 0..DRAWS {
                if frontier.has_given_up() || draws.steps == 0 {
                    return Ok(None);
                }
                let (bounds, steps) = (frontier.bounds(&mut draws.rng, most, failed), frontier.steps());
                let (case, sizes) = self.problem.random(&mut draws.rng, &bounds, steps)?;
                if draws.is_new(&case) && self.allows(&case) {
                    let cost = self.admit(&case, sizes, frontier)?;
                    draws.steps = draws.steps.saturating_sub(cost.unwrap_or(steps));
                    if cost.is_some() {
                        return Ok(Some(case));
                    }
                }
            }
            self.is_out_of_reach.update(|was| was || self.skipped.get() - skipped > DRAWS as u64 / 2);
            Ok(None)
        })
    }

    fn draw_several(&self, draws: &mut Draws, count: usize, most: u64) -> Vec<Case> {
        let frontier = &mut self.frontier.borrow_mut();
        (0..count).map_while(|_| self.draw(draws, frontier, most)).collect()
    }

    /// Whether `small` gives every case in the order of `size`, for as long as it goes on.
    pub fn lists_all_small(&self) -> bool {
        self.shape().is_some_and(|shape| shape.every_case(0).is_some())
    }

    /// Small cases, the smallest first.
    pub fn small(&self) -> Cases<'_> {
        let listed = self.shape().and_then(|shape| Some((shape, shape.every_case(self.profile.least)?)));
        let Some((shape, all)) = listed else { return self.small_at_random() };
        let is_answered = move |case: &Case| {
            self.keeping_error(|| self.admit(case, shape.sizes(case), &mut self.frontier.borrow_mut())).is_some()
        };
        in_batches(all.filter(|case| self.allows(case)).take_while(is_answered))
    }

    fn small_at_random(&self) -> Cases<'_> {
        let (mut draws, mut left) = (Draws::new(0), self.quota().small);
        Box::new(SMALL_BOUNDS.into_iter().enumerate().flat_map(move |(index, bound)| {
            // What a low bound cannot supply is left to the higher ones.
            let count = left / (SMALL_BOUNDS.len() - index);
            let cases = self.draw_several(&mut draws, count, bound.min(self.max_size));
            left -= cases.len();
            self.sorted(cases)
        }))
    }

    pub fn edge_cases(&self) -> Cases<'_> {
        self.answerable(std::iter::once_with(|| self.sorted(self.problem.edge_cases())).flatten())
    }

    /// A few cases that take the search much longer than the random ones do.
    pub fn largest(&self, seed: u64) -> Cases<'_> {
        let (mut frontier, mut draws) = (Some(self.frontier.borrow().clone()), Draws::new(!seed));
        Box::new(ROUNDS.into_iter().flat_map(move |(each, in_all)| {
            (frontier, draws.steps) = (frontier.as_ref().and_then(|frontier| frontier.with_more_steps(each)), in_all);
            let Some(frontier) = &mut frontier else { return Vec::new() };
            let cases = (0..ROUND_CASES).map_while(|_| self.draw(&mut draws, frontier, self.max_size)).collect_vec();
            [self.losses_near(&cases, &mut draws), cases].concat()
        }))
    }

    /// The losses near these cases that are new, and cheap to answer now that the cases have been.
    fn losses_near(&self, cases: &[Case], draws: &mut Draws) -> Vec<Case> {
        let steps = self.frontier.borrow().steps();
        let mut near = self
            .keeping_error(|| self.problem.losses_near(cases, &mut draws.rng, self.max_size).map(Some))
            .unwrap_or_default();
        near.retain(|case| draws.is_new(case) && self.allows(case) && self.can_answer(case, steps));
        near
    }

    pub fn random(&self, seed: u64) -> Cases<'_> {
        let mut draws = Draws::new(seed);
        let batches = batch_sizes().map(move |size| {
            let mut batch = self.draw_several(&mut draws, size, self.max_size);
            batch.extend(self.losses_near(&batch[..batch.len() / 2], &mut draws));
            draws.rng.shuffle(&mut batch);
            batch
        });
        Box::new(batches.take_while(|batch| !batch.is_empty()).flatten())
    }

    /// Packs cases into inputs, several to each where the format allows.
    pub fn inputs<I: Iterator<Item = Case>>(&self, cases: I) -> impl Iterator<Item = Vec<Case>> + use<I> {
        let most = self.cases_per_input();
        cases.peekable().batching(move |cases| {
            let mut input = vec![cases.next()?];
            let mut numbers = input[0].len();
            while input.len() < most
                && let Some(case) = cases.next_if(|case| numbers + case.len() <= INPUT_NUMBERS)
            {
                numbers += case.len();
                input.push(case);
            }
            Some(input)
        })
    }
}
