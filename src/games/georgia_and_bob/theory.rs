//! Pair the pieces from the right. The gaps inside the pairs are piles of Nim.

use super::rules::{GeorgiaAndBob, Slide, Strip};
use crate::games::prelude::*;

impl Strip {
    /// The empty squares to a piece's left.
    pub fn gap(&self, piece: usize) -> u64 {
        self.0[piece] - self.stop(piece) - 1
    }

    /// The right-hand piece of each pair.
    pub fn pairs(&self) -> impl Iterator<Item = usize> + use<> {
        ((self.0.len() + 1) % 2..self.0.len()).step_by(2)
    }

    pub fn xor(&self) -> u64 {
        xor::total(self.pairs().map(|piece| self.gap(piece)))
    }

    /// The slide that gives a pair this gap. Its right-hand piece narrows the gap, and its left-hand one widens it.
    fn slide_to_gap(&self, right: usize, wanted: u64) -> Option<Slide> {
        let gap = self.gap(right);
        let piece = if wanted < gap { right } else { right.checked_sub(1)? };
        let distance = gap.abs_diff(wanted);
        if distance == 0 || distance > self.gap(piece) {
            return None;
        }
        Some(Slide { piece, to: self.0[piece] - distance })
    }
}

impl Theory for GeorgiaAndBob {
    fn grundy(&self, strip: &Strip) -> Option<Nimber> {
        Some(Nimber(strip.xor()))
    }

    fn moves_to<'a>(&'a self, strip: &'a Strip, Nimber(target): Nimber) -> Option<Moves<'a, GeorgiaAndBob>> {
        let difference = strip.xor() ^ target;
        Some(Box::new(strip.pairs().filter_map(move |right| strip.slide_to_gap(right, strip.gap(right) ^ difference))))
    }
}
