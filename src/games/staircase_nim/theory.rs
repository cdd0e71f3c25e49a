//! The odd stairs are piles of Nim, and the even ones do not count.

use super::StaircaseNim;
use crate::{
    analysis::xor,
    games::{
        nim::Move,
        piles::{self, Piles},
        prelude::*,
    },
};

impl StaircaseNim {
    /// The stones on stairs 1, 3, 5, …
    pub fn odd(stairs: &[u64]) -> impl Iterator<Item = u64> {
        stairs.iter().copied().step_by(2)
    }

    pub fn xor(stairs: &[u64]) -> u64 {
        xor::total(StaircaseNim::odd(stairs))
    }
}

/// The move that leaves so many stones on an odd stair: some go down from it, or some come down to it.
fn move_to_leave(stairs: &[u64], pile: usize, wanted: u64) -> Option<Move> {
    if wanted < stairs[pile] {
        return Some(Move { pile, left: wanted });
    }
    let left = stairs.get(pile + 1)?.checked_sub(wanted - stairs[pile])?;
    if wanted > stairs[pile] { Some(Move { pile: pile + 1, left }) } else { None }
}

impl Theory for StaircaseNim {
    fn grundy(&self, stairs: &Piles) -> Option<Nimber> {
        Some(Nimber(StaircaseNim::xor(stairs)))
    }

    fn length_effort(&self, stairs: &Piles) -> Effort {
        piles::effort(stairs)
    }

    fn moves_to<'a>(&'a self, stairs: &'a Piles, Nimber(target): Nimber) -> Option<Moves<'a, StaircaseNim>> {
        let difference = StaircaseNim::xor(stairs) ^ target;
        let odd = (0..stairs.len()).step_by(2);
        Some(Box::new(odd.filter_map(move |pile| move_to_leave(stairs, pile, stairs[pile] ^ difference))))
    }
}
