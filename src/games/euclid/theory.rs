//! A pair's Grundy value and step, from those of the next pair in Euclid's algorithm.

use super::{Euclid, Pair};
use crate::games::prelude::*;

#[derive(Clone, Copy)]
pub struct Measures {
    pub grundy: u64,
    pub step: u64,
}

impl Pair {
    pub fn measures(self) -> Measures {
        let Some((k, r)) = self.divide() else { return Measures { grundy: 0, step: 0 } };
        let below = Pair([r, self.small()]).measures();
        Measures {
            // The options are `below` and this pair for each smaller k: they count up from 0, skipping below's value.
            grundy: if k <= below.grundy { k - 1 } else { k },
            step: below.step + 1 + u64::from(k >= 2 && below.grundy != 0),
        }
    }

    pub fn outcome(self) -> Outcome {
        Outcome::win_if(self.measures().grundy != 0)
    }
}

impl Theory for Euclid {
    fn grundy(&self, pair: &Pair) -> Option<Nimber> {
        Some(Nimber(pair.measures().grundy))
    }

    fn length(&self, pair: &Pair) -> Option<u64> {
        Some(pair.measures().step)
    }

    /// Move number j, from 1 on, leads to the value j - 1 or j.
    fn moves_to<'a>(&'a self, pair: &'a Pair, Nimber(target): Nimber) -> Option<Moves<'a, Euclid>> {
        let numbers = if target == 0 { vec![0, 1] } else { vec![0, target, target + 1] };
        Some(Box::new(numbers.into_iter().filter_map(|j| pair.option(j))))
    }
}
