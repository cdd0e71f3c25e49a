//! What `judge` and `stress` need of a problem, whether it is listed, described by flags, or written in Python.
//! The functions after the trait help a problem to make its cases.

use super::{Answer, Case, Format, Sizes};
use crate::{analysis::Position, error::Result, host::monitor::within_steps, random::Rng, search::Value};
use std::io::Read;

/// One of so many winning moves is played, if they are found within so many steps.
const MOVES: usize = 3;
const STEPS: u64 = 50_000;

/// A well-known way in which solutions go wrong.
pub struct Pitfall {
    pub name: &'static str,
    pub describe: fn() -> String,
    /// What a program with this fault prints. None where that takes too long to find out.
    pub answer: fn(&[u64]) -> Option<Answer>,
}

/// What a problem is like, and what the inputs for a student's program keep within.
pub struct ProblemProfile {
    /// The problem's name in messages.
    pub source: String,
    /// None if the problem writes and reads its cases in a way of its own.
    pub format: Option<Format>,
    /// The most cases that go into one input.
    pub most_cases: usize,
    /// The statement's own limit on the cases of an input, if it is known.
    pub stated_cases: Option<usize>,
    /// The least number that a case may hold: 0 or 1.
    pub least: u64,
    /// The bound on numbers and lists, unless the user gives one.
    pub usual_size: u64,
    /// Even a case of a usual size is costly to answer.
    pub needs_search: bool,
    pub pitfalls: &'static [Pitfall],
}

pub trait Problem {
    fn profile(&self) -> ProblemProfile;

    /// A whole input.
    fn input(&self, cases: &[Case]) -> Result<String>;

    /// Hands each case to `each` as soon as it is answered, so earlier answers survive a later error.
    fn judge(&self, input: &mut dyn Read, each: &mut dyn FnMut(&[u64], &str) -> Result<()>) -> Result<()>;

    /// The answers to the cases of one input. They are found together, since an answer may hold its case's number.
    fn answers(&self, cases: &[Case]) -> Result<Vec<Answer>>;

    /// Whether the statement defines the case.
    fn allows(&self, case: &[u64]) -> bool;

    /// The position behind an answer. Where a case asks several things, `part` is the line or the letter.
    fn position(&self, case: &[u64], part: usize) -> Result<Position>;

    /// A case whose sizes are within the bounds, and those sizes. The last bound is for all further sizes.
    /// Making it may be given up after `steps`, and `cost` must then find it too large.
    fn random(&self, rng: &mut Rng, bounds: &[u64], steps: u64) -> Result<(Case, Sizes)>;

    /// Losses that are like these cases, and cases that just miss one. They need not be valid.
    /// A problem whose random cases already have their share of losses needs none.
    fn losses_near(&self, _cases: &[Case], _rng: &mut Rng, _max_size: u64) -> Result<Vec<Case>> {
        Ok(Vec::new())
    }

    /// Does the work that answering a case needs, and says how many steps it took. None if `most` were too few.
    fn cost(&self, _case: &[u64], _most: u64) -> Result<Option<u64>> {
        Ok(Some(0))
    }

    /// The size of a case, which shrinking lowers.
    fn size(&self, case: &[u64]) -> u64 {
        size_of_numbers(case)
    }

    fn sample(&self) -> Result<Vec<Case>> {
        Ok(Vec::new())
    }

    /// Cases at the limits, and wherever else the winner changes.
    fn edge_cases(&self) -> Vec<Case> {
        Vec::new()
    }

    /// Smaller cases that cutting and lowering numbers would not find.
    fn simpler(&self, _case: &[u64]) -> Vec<Case> {
        Vec::new()
    }

    fn cases(&self, input: &str) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        self.judge(&mut input.as_bytes(), &mut |case, _| {
            cases.push(case.to_vec());
            Ok(())
        })?;
        Ok(cases)
    }

    /// The right output for these cases.
    fn output(&self, cases: &[Case]) -> Result<String> {
        // A case may ask nothing at all.
        Ok(self.answers(cases)?.iter().filter(|answer| !answer.is_empty()).flat_map(|answer| [answer, "\n"]).collect())
    }
}

/// A number from 1 to `most`, with every order of magnitude as likely as any other.
pub fn log_uniform(rng: &mut Rng, most: u64) -> u64 {
    let most = most.max(1);
    let low = 1 << rng.u32(0..=most.ilog2());
    rng.u64(low..=most.min(low - 1 + low))
}

/// The number, its half, its quarter, and so on down to 1. Shrinking tries steps of these sizes.
pub fn halvings(from: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(from), |step| Some(step / 2)).take_while(|&step| step > 0)
}

/// The count of a case's numbers plus their sum.
pub fn size_of_numbers(case: &[u64]) -> u64 {
    case.iter().fold(case.len() as u64, |size, &number| size.saturating_add(number))
}

/// What a winning move leaves. None if the position is no win.
/// A large random position is nearly always a win, so losses are made on purpose.
pub fn after_a_winning_move(position: &Position, rng: &mut Rng) -> Result<Option<Position>> {
    let winning = || Ok(if position.value()? == Value::WIN { position.best_moves(MOVES)?.moves } else { Vec::new() });
    Ok(within_steps(STEPS, winning)?.and_then(|(moves, _)| rng.choice(moves)).map(|winning| winning.after))
}

/// Numbers that just miss these: by one bit of one of them, or by 1 in one or in all.
pub fn near_miss(numbers: &[u64], rng: &mut Rng) -> Vec<u64> {
    let (mut missed, step) = (numbers.to_vec(), if rng.bool() { 1 } else { -1 });
    let Some(place) = rng.choice(0..numbers.len()) else { return missed };
    match rng.usize(..3) {
        0 => missed[place] ^= 1 << rng.u32(0..=numbers[place].max(1).ilog2()),
        1 => missed[place] = numbers[place].saturating_add_signed(step),
        _ => missed.iter_mut().for_each(|number| *number = number.saturating_add_signed(step)),
    }
    missed
}
