//! Moore's theorem: a position is lost if each binary column holds a multiple of K + 1 ones.
//!
//! It says who wins, but gives no Grundy values.

use super::Moore;
use crate::games::{multi_pile::Changes, nim::Move, prelude::*};
use itertools::Itertools;
use rustc_hash::FxHashSet;

/// The binary digits of the largest pile.
pub fn bits(piles: &[u64]) -> u32 {
    piles.iter().fold(1, |all, pile| all | pile).ilog2() + 1
}

pub fn ones(piles: &[u64], bit: u32) -> u64 {
    piles.iter().map(|pile| pile >> bit & 1).sum()
}

impl Moore {
    pub fn modulus(&self) -> u64 {
        self.most + 1
    }

    /// The highest column whose ones are no multiple of K + 1.
    pub fn deciding_bit(&self, piles: &[u64]) -> Option<u32> {
        (0..bits(piles)).rev().find(|&bit| !ones(piles, bit).is_multiple_of(self.modulus()))
    }

    /// Every way to leave a multiple of K + 1 ones in each of the lowest `columns`, once the `chosen` piles have been
    /// lowered in the columns above.
    ///
    /// A chosen pile is smaller already, so it may have any digit from here on. Another may only give up a 1, and is
    /// then chosen too. The theorem's proof shows that there is always a way to go on.
    fn balance_columns<'a>(&'a self, piles: &'a Piles, columns: u32, mut chosen: Changes) -> Moves<'a, Moore> {
        let Some(bit) = columns.checked_sub(1) else {
            chosen.sort_by_key(|change| change.pile);
            return Box::new(std::iter::once(chosen));
        };
        let is_chosen: FxHashSet<usize> = chosen.iter().map(|change| change.pile).collect();
        let holders: Rc<[usize]> =
            (0..piles.len()).filter(|pile| piles[*pile] >> bit & 1 == 1 && !is_chosen.contains(pile)).collect();
        let (holding, free) = (holders.len(), chosen.len());
        let may_give_up = (self.most - free as u64).min(holding as u64) as usize;
        let counts = (0..=may_give_up).filter_map(move |given_up| {
            let missing = (self.modulus() - (holding - given_up) as u64 % self.modulus()) % self.modulus();
            if missing <= free as u64 { Some((given_up, missing as usize)) } else { None }
        });
        let ways = counts.flat_map(move |(given_up, missing)| {
            (0..holding).combinations(given_up).cartesian_product((0..free).combinations(missing))
        });
        Box::new(ways.flat_map(move |(giving_up, gaining)| {
            let mut chosen = chosen.clone();
            for index in gaining {
                chosen[index].left |= 1 << bit;
            }
            for index in giving_up {
                let pile = holders[index];
                chosen.push(Move { pile, left: piles[pile] >> (bit + 1) << (bit + 1) });
            }
            self.balance_columns(piles, bit, chosen)
        }))
    }
}

impl Theory for Moore {
    fn value(&self, piles: &Piles) -> Option<Value> {
        Some(Value::Outcome(Outcome::win_if(self.deciding_bit(piles).is_some())))
    }

    fn grundy_effort(&self, piles: &Piles) -> Effort {
        piles::effort(piles)
    }

    fn length_effort(&self, piles: &Piles) -> Effort {
        piles::effort(piles)
    }

    fn good_moves<'a>(&'a self, piles: &'a Piles) -> Option<Moves<'a, Moore>> {
        Some(self.balance_columns(piles, self.deciding_bit(piles)? + 1, Changes::new()))
    }
}
