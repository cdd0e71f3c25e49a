//! The pile, and the limit that the last move has set.

use crate::{document::figure::Caption, games::prelude::*};

pub struct FibonacciNim;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pile {
    pub stones: u64,
    /// The most that may be taken, never more than there is.
    pub limit: u64,
}

impl State for Pile {}

impl Pile {
    pub fn new(stones: u64, limit: u64) -> Pile {
        Pile { stones, limit: limit.min(stones) }
    }

    /// The first move may take any number, but not all.
    pub fn opening(stones: u64) -> Result<Pile> {
        if stones < 2 {
            bail!("fibonacci-small", stones);
        }
        Ok(Pile::new(stones, stones - 1))
    }
}

impl Game for FibonacciNim {
    type State = Pile;
    /// The stones taken.
    type Move = u64;

    fn moves(&self, pile: &Pile) -> Result<impl Iterator<Item = u64>> {
        Ok(1..=pile.limit)
    }

    fn play(&self, pile: &Pile, &taken: &u64) -> Pile {
        Pile::new(pile.stones - taken, 2 * taken)
    }
}

impl Notation for FibonacciNim {
    fn write(&self, pile: &Pile) -> String {
        format!("{} {}", pile.stones, pile.limit)
    }

    fn name_move(&self, _: &Pile, taken: &u64) -> String {
        t!("fibonacci-take", taken)
    }

    fn read_move(&self, pile: &Pile, text: &str) -> Option<u64> {
        piles::read_number(text).filter(|taken| (1..=pile.limit).contains(taken))
    }

    fn figure(&self, pile: &Pile) -> Figure {
        let brief = if pile.stones == 0 { None } else { Some(t!("picture-limit", limit = pile.limit)) };
        let caption = Caption { text: t!("figure-limit", limit = pile.limit), brief, is_summary: false };
        Figure::piles(&[pile.stones]).captioned(caption)
    }

    fn exercise(&self, _: &Pile, rng: &mut Rng) -> Option<Pile> {
        let stones = rng.u64(6..=40);
        Some(Pile::new(stones, if rng.bool() { stones - 1 } else { 2 * rng.u64(1..=4) }))
    }
}
