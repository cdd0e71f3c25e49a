//! A pile's Grundy value is its remainder by M + 1.

use super::Bash;
use crate::games::{
    nim::Move,
    piles::{self, Piles},
    prelude::*,
};

impl Bash {
    /// The stones that a move and its answer take together.
    pub fn round(&self) -> u64 {
        self.most + 1
    }

    pub fn remainder(&self, stones: u64) -> u64 {
        stones % self.round()
    }
}

impl Theory for Bash {
    fn grundy_of_part(&self, pile: &Piles) -> Result<Option<Nimber>> {
        Ok(Some(Nimber(self.remainder(pile[0]))))
    }

    /// The winner has no choice in one pile, and the loser cannot change the number of rounds.
    fn length(&self, piles: &Piles) -> Option<u64> {
        let [stones] = piles[..] else { return None };
        Some(2 * (stones / self.round()) + self.remainder(stones).min(1))
    }

    fn length_effort(&self, piles: &Piles) -> Effort {
        piles::effort(piles)
    }

    fn moves_in_part<'a>(&'a self, piles: &'a Piles, pile: usize, target: Nimber) -> Result<Option<Moves<'a, Bash>>> {
        let mut moves = Vec::new();
        if target.0 <= self.most {
            let taken = self.remainder(piles[pile] + self.round() - target.0);
            if (1..=piles[pile]).contains(&taken) {
                moves.push(Move { pile, left: piles[pile] - taken });
            }
        }
        Ok(Some(Box::new(moves.into_iter())))
    }
}
