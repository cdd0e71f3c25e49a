//! The target, the product so far, and the factors.

use crate::{contest::log_uniform, document::figure::List, games::prelude::*};
use std::ops::RangeInclusive;

pub const FACTORS: RangeInclusive<u64> = 2..=9;

pub struct Multiplication;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Race {
    pub n: u64,
    pub p: u64,
}

impl State for Race {}

impl Race {
    pub fn new(n: u64, p: u64) -> Result<Race> {
        if n < 2 {
            bail!("multiplication-small", n);
        }
        if p == 0 {
            bail!("multiplication-zero");
        }
        Ok(Race { n, p })
    }
}

impl Game for Multiplication {
    type State = Race;
    /// The factor.
    type Move = u64;

    /// Once p has reached n there is no move, so whoever got it there has won.
    fn moves(&self, race: &Race) -> Result<impl Iterator<Item = u64>> {
        Ok(FACTORS.filter(|_| race.p < race.n))
    }

    fn play(&self, race: &Race, factor: &u64) -> Race {
        Race { n: race.n, p: race.p * factor }
    }
}

impl Notation for Multiplication {
    fn write(&self, race: &Race) -> String {
        format!("{} {}", race.n, race.p)
    }

    fn name_move(&self, _: &Race, factor: &u64) -> String {
        format!("×{factor}")
    }

    fn read_move(&self, _: &Race, text: &str) -> Option<u64> {
        piles::read_number(text).filter(|factor| FACTORS.contains(factor))
    }

    fn figure(&self, race: &Race) -> Figure {
        Figure::Lists(vec![List::single("n", race.n), List::single("p", race.p)])
    }

    fn exercise(&self, _: &Race, rng: &mut Rng) -> Option<Race> {
        Some(Race { n: 9 + log_uniform(rng, 6000), p: 1 })
    }
}
