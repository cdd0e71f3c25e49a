//! The stones on each stair, from the lowest up, and moving some of them down.

use crate::{
    document::figure,
    games::{
        nim::{Move, Nim},
        piles::{self, Piles},
        prelude::*,
    },
};

pub struct StaircaseNim;

impl Game for StaircaseNim {
    type State = Piles;
    type Move = Move;

    fn moves(&self, stairs: &Piles) -> Result<impl Iterator<Item = Move>> {
        Nim.moves(stairs)
    }

    /// What leaves the lowest stair leaves the game.
    fn play(&self, stairs: &Piles, mv: &Move) -> Piles {
        let mut after = Nim.play(stairs, mv);
        if mv.pile > 0 {
            after[mv.pile - 1] += stairs[mv.pile] - mv.left;
        }
        after
    }
}

impl Notation for StaircaseNim {
    fn name_move(&self, stairs: &Piles, mv: &Move) -> String {
        format!("#{} {}→{}", mv.pile + 1, stairs[mv.pile], mv.left)
    }

    /// The stair's number may be left out if no other stair has as many stones.
    fn read_move(&self, stairs: &Piles, text: &str) -> Option<Move> {
        let mv = Nim.read_move(stairs, text)?;
        let alike = stairs.iter().filter(|&&stones| stones == stairs[mv.pile]).count();
        if alike == 1 || text.starts_with('#') { Some(mv) } else { None }
    }

    fn figure(&self, stairs: &Piles) -> Figure {
        Figure::Piles(on_stairs(stairs))
    }

    fn exercise(&self, _: &Piles, rng: &mut Rng) -> Option<Piles> {
        let mut stairs = piles::random_piles(rng, 4, 4);
        stairs.push(rng.u64(1..=3));
        Some(stairs)
    }
}

pub fn on_stairs(stairs: &[u64]) -> figure::Piles {
    figure::Piles { layout: figure::PileLayout::Rising, ..figure::Piles::of(stairs) }
}
