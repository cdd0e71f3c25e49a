//! Picking a move: the one that a player has typed, or one at random.

use super::{Position, Successor};
use crate::{
    error::Result,
    language::{typed, words},
    random::Rng,
    search::State,
};

/// A typed move is compared with this many moves, unless the game can read it itself.
const MOVES_COMPARED: usize = 20_000;
/// Random play, for an exercise, picks among this many moves and goes on for as many.
const RANDOM_MOVES: usize = 1000;

/// Typed text, without the differences that do not matter.
fn normalized(text: &str) -> String {
    let text = text.to_lowercase().replace('→', "->");
    words::join(text.split([' ', ',']).filter(|word| !word.is_empty()), " ")
}

impl Position {
    fn find_move(&self, is_meant: impl Fn(&Successor) -> bool) -> Result<Option<Successor>> {
        Ok(self.moves()?.take(1 + MOVES_COMPARED / self.weight()).find(is_meant))
    }

    /// The move with this name.
    pub fn named_move(&self, text: &str) -> Result<Option<Successor>> {
        if self.is_over()? {
            return Ok(None);
        }
        let plain = typed::plain(text);
        if let Some(mv) = self.notation().read_move(text).or_else(|| self.notation().read_move(&plain)) {
            return Ok(Some(self.successor(mv)));
        }
        let name = normalized(&plain);
        self.find_move(|successor| normalized(&successor.name()) == name)
    }

    /// A move as typed: by its name, or by the position that it leaves.
    pub fn typed_move(&self, text: &str) -> Result<Option<Successor>> {
        let plain = typed::plain(text.trim());
        if !plain.starts_with('=')
            && let Some(successor) = self.named_move(text.trim())?
        {
            return Ok(Some(successor));
        }
        let left = normalized(&self.notation().respell(plain.trim_start_matches('=')));
        self.find_move(|successor| normalized(&self.notation().respell(&successor.after.text())) == left)
    }

    pub fn random_move(&self, rng: &mut Rng) -> Result<Option<Successor>> {
        match self.rules().count_moves(1 + RANDOM_MOVES / self.weight())? {
            0 => Ok(None),
            moves => Ok(self.rules().moves(rng.usize(..moves))?.next().map(|mv| self.successor(mv))),
        }
    }

    /// A fresh position of the same game: one of the game's own making, or else one from a random game.
    pub fn exercise(&self, rng: &mut Rng) -> Result<Position> {
        if let Some(exercise) = self.notation().exercise(rng) {
            return Ok(exercise);
        }
        let (mut at, mut branching) = (self.clone(), Vec::new());
        for _ in 0..RANDOM_MOVES {
            let Some(successor) = at.random_move(rng)? else { break };
            at = successor.after;
            if at.rules().count_moves(2)? == 2 {
                branching.push(at.clone());
            }
        }
        Ok(rng.choice(branching).unwrap_or_else(|| self.clone()))
    }
}
