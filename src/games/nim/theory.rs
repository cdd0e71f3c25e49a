//! Bouton's theorem: the Grundy value is the xor of the piles.

use super::{Move, Nim};
use crate::games::prelude::*;

impl Nim {
    pub fn xor(piles: &[u64]) -> Nimber {
        piles.iter().map(|&pile| Nimber(pile)).sum()
    }
}

impl Theory for Nim {
    fn grundy(&self, piles: &Piles) -> Option<Nimber> {
        Some(Nim::xor(piles))
    }

    /// One pile must make the whole difference, and can do so only by getting smaller.
    fn moves_to<'a>(&'a self, piles: &'a Piles, target: Nimber) -> Option<Moves<'a, Nim>> {
        let Nimber(difference) = Nim::xor(piles) + target;
        let wanted = (0..piles.len()).map(move |pile| Move { pile, left: piles[pile] ^ difference });
        Some(Box::new(wanted.filter(|mv| mv.left < piles[mv.pile])))
    }
}
