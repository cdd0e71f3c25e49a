//! The positions that `--to` stands for: every list of so many numbers in a range.

use super::rules::GameInfo;
use crate::{analysis::tables::Range, error::Result, language::words::count, limits};

const MOST_NUMBERS: usize = 20;

#[derive(Clone, Copy)]
pub struct Sizes {
    pub first: u64,
    pub last: u64,
    /// How many make a position.
    pub numbers: usize,
}

impl Sizes {
    /// `usual` is the last size for one number, for two, and for more.
    pub fn new(about: &GameInfo, range: Range, usual: [u64; 3]) -> Result<Sizes> {
        let least = about.parameters.len().max(1);
        let numbers = range.piles.unwrap_or(if about.takes_any { least.max(3) } else { least });
        if !(1..=MOST_NUMBERS).contains(&numbers) {
            return Err(over_limit!("python-piles", most = MOST_NUMBERS));
        }
        let first = range.from.unwrap_or(0);
        let usual = if numbers > 4 { 2 } else { usual[numbers.min(3) - 1] };
        let last = range.to.unwrap_or(first + usual);
        if last < first {
            bail!("python-range", first, last);
        }
        let positions = (last - first + 1).checked_pow(numbers as u32);
        if positions.is_none_or(|positions| positions > limits::PYTHON_POSITIONS as u64) {
            return Err(over_limit!("python-too-many", most = count(limits::PYTHON_POSITIONS)));
        }
        Ok(Sizes { first, last, numbers })
    }

    pub fn side(&self) -> u32 {
        (self.last - self.first + 1) as u32
    }

    pub fn count(&self) -> u32 {
        self.side().pow(self.numbers as u32)
    }

    /// The numbers of the position with this index. The last changes fastest.
    pub fn numbers_at(&self, index: u32) -> Vec<u64> {
        let digit = |place: u32| self.first + u64::from(index / self.side().pow(place) % self.side());
        (0..self.numbers as u32).rev().map(digit).collect()
    }
}
