//! The piles and their moves.

use crate::games::prelude::*;

pub struct Nim;

#[derive(Clone, Copy)]
pub struct Move {
    pub pile: usize,
    /// The stones that stay in it.
    pub left: u64,
}

impl Game for Nim {
    type State = Piles;
    type Move = Move;

    fn moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Move>> {
        Ok((0..piles.len()).flat_map(|pile| (0..piles[pile]).map(move |left| Move { pile, left })))
    }

    fn play(&self, piles: &Piles, mv: &Move) -> Piles {
        let mut after = Piles::from_slice(piles);
        after[mv.pile] = mv.left;
        after
    }

    fn canonical(&self, piles: &Piles) -> Piles {
        piles::canonical(piles)
    }

    fn parts(&self, piles: &Piles) -> Vec<Piles> {
        piles::as_parts(piles)
    }
}

impl Notation for Nim {
    fn name_move(&self, piles: &Piles, mv: &Move) -> String {
        piles::name_move(piles, mv.pile, &[mv.left])
    }

    fn read_move(&self, piles: &Piles, text: &str) -> Option<Move> {
        let (pile, left) = piles::read_decrease(piles, text)?;
        Some(Move { pile, left })
    }

    fn figure(&self, piles: &Piles) -> Figure {
        Figure::piles(piles)
    }

    fn exercise(&self, _: &Piles, rng: &mut Rng) -> Option<Piles> {
        Some(piles::random_piles(rng, 4, 12))
    }
}
