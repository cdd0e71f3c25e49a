//! The limits of a statement, and the cases that follow from them alone.

use super::{Answer, Case, Shape, log_uniform};
use crate::{analysis::xor, error::Result, random::Rng};
use itertools::Itertools;
use std::ops::RangeInclusive;

/// Longer lists are left to the edge cases, so that there is time for many random ones.
const RANDOM_ITEMS: u64 = 2000;
const ATTEMPTS: u64 = 12;

#[derive(Clone)]
pub struct Limits {
    /// The length of the case's list.
    pub items: RangeInclusive<u64>,
    /// Each of its numbers, as it is coded.
    pub numbers: RangeInclusive<u64>,
}

impl Limits {
    /// For a shape whose limits are all in `allows`.
    pub const NONE: Limits = Limits { items: 0..=u64::MAX, numbers: 0..=u64::MAX };

    pub const fn each(numbers: RangeInclusive<u64>) -> Limits {
        Limits { items: 1..=1, numbers }
    }

    /// The numbers in a case of so many items.
    fn len(shape: Shape, items: u64) -> Option<usize> {
        match shape {
            Shape::Fixed(numbers) | Shape::Signed(numbers) => Some(numbers),
            Shape::List(list) => Some(list.extra() + list.each * items as usize),
            _ => None,
        }
    }

    /// The shortest and the longest lists, of the smallest numbers, the largest, a mixture, and both in turn.
    pub(super) fn boundary_cases(&self, shape: Shape) -> Vec<Case> {
        let (&low, &high) = (self.numbers.start(), self.numbers.end());
        let (&shortest, &longest) = (self.items.start(), self.items.end());
        let mut boundary_cases = Vec::new();
        for items in [shortest, shortest + 1, longest.saturating_sub(1), longest]
            .into_iter()
            .filter(|items| self.items.contains(items))
        {
            let Some(len @ 1..) = Limits::len(shape, items) else { continue };
            // A very long list of large numbers would test how fast a program reads, and not its algorithm.
            let high = if len > 500_000 { low + 3 } else { high };
            boundary_cases.push(vec![high; len]);
            if items == longest && len > 10 {
                let mut rng = Rng::with_seed(0);
                boundary_cases.push((0..len).map(|_| rng.u64(low..=high)).collect());
                // One player can take all the best numbers. With signs, the code before the largest is the least.
                let turns = [high, if shape.is_signed() { high - 1 } else { low }];
                boundary_cases.push((0..len).map(|index| turns[index % 2]).collect());
            }
            if items == longest || len < 10 {
                boundary_cases.push((0..len).map(|index| if index + 1 == len { high } else { low }).collect());
                boundary_cases.push((0..len).map(|index| if index == 0 { high } else { high - 1 }).collect());
            }
        }
        boundary_cases
    }

    /// Short cases whose last number is at or next to a power of two. They show a bit that is lost.
    pub(super) fn powers_of_two(&self, shape: Shape) -> Vec<Case> {
        let near = (1..=self.numbers.end().ilog2()).flat_map(|bit| [(1 << bit) - 1, 1 << bit, (1 << bit) + 1]);
        let lengths = [1, 2].into_iter().filter_map(|items| Limits::len(shape, items)).dedup();
        let case = |(last, len): (u64, usize)| [vec![*self.numbers.start(); len - 1], vec![last]].concat();
        near.cartesian_product(lengths.collect_vec()).map(case).collect()
    }

    /// Numbers within the limits. Half the time, one of them is then changed until the answer is another,
    /// and perhaps in one bit more.
    pub(super) fn random(&self, shape: Shape, answer: fn(&[u64]) -> Result<Answer>, rng: &mut Rng, most: u64) -> Case {
        let items = log_uniform(rng, most.min(*self.items.end()).min(RANDOM_ITEMS)).max(*self.items.start());
        let most = if shape.is_signed() { most.saturating_mul(2) } else { most };
        let (low, high) = (*self.numbers.start(), most.min(*self.numbers.end()));
        let high = if rng.usize(..4) == 0 { high } else { log_uniform(rng, high) }.max(low);
        let mut case: Case = (0..Limits::len(shape, items).unwrap_or(0)).map(|_| rng.u64(low..=high)).collect();
        if case.is_empty() || rng.bool() {
            return case;
        }
        let (first, index) = (answer(&case).ok(), rng.usize(..case.len()));
        let others = xor::total(case.iter().copied()) ^ case[index];
        for attempt in 0..ATTEMPTS {
            // In most games with piles, the losses lie near those of Nim.
            case[index] = if attempt < 4 { others ^ attempt } else { rng.u64(low..=high) }.max(low);
            if answer(&case).ok() != first {
                break;
            }
        }
        if rng.usize(..4) == 0 {
            case[index] ^= 1 << rng.u32(0..=high.max(1).ilog2());
        }
        case
    }
}
