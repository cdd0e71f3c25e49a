//! The piles, and taking from several of them.

use crate::games::{
    multi_pile::{self, Changes},
    nim::Move,
    prelude::*,
};
use itertools::Itertools;

pub struct Moore {
    /// The most piles that a move takes from.
    pub most: u64,
}

impl Game for Moore {
    type State = Piles;
    type Move = Changes;

    fn moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Changes>> {
        let most = self.most.min(multi_pile::not_empty(piles).count() as u64) as usize;
        let choices_of_piles = (1..=most).flat_map(|count| multi_pile::not_empty(piles).combinations(count));
        let moves_in = |pile: usize| (0..piles[pile]).map(move |left| Move { pile, left });
        Ok(choices_of_piles.flat_map(move |chosen| chosen.into_iter().map(moves_in).multi_cartesian_product()))
    }

    fn play(&self, piles: &Piles, changes: &Changes) -> Piles {
        multi_pile::play(piles, changes)
    }

    fn canonical(&self, piles: &Piles) -> Piles {
        piles::canonical(piles)
    }
}

impl Notation for Moore {
    fn name_move(&self, piles: &Piles, changes: &Changes) -> String {
        multi_pile::name(piles, changes)
    }

    fn read_move(&self, piles: &Piles, text: &str) -> Option<Changes> {
        multi_pile::read(piles, text).filter(|changes| changes.len() as u64 <= self.most)
    }

    fn figure(&self, piles: &Piles) -> Figure {
        Figure::piles(piles)
    }

    fn exercise(&self, _: &Piles, rng: &mut Rng) -> Option<Piles> {
        let count = self.most.min(3) + rng.u64(1..=2);
        let largest = if count <= 3 { 7 } else { 4 };
        Some((0..count).map(|_| rng.u64(1..=largest)).collect())
    }
}
