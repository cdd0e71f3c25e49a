//! The three kinds of game that a Python file can be. Each reads its moves from what Python has listed.

mod parts;
mod plain;
mod scores;

pub use parts::WithParts;
pub use plain::Plain;
pub use scores::{Standing, WithScores};

use crate::search::Game;

/// A game whose states are made of Python's positions.
pub trait Located: Game {
    /// Those positions, and the score so far.
    fn locate(state: &Self::State) -> (&[u32], Standing);
}

/// What a typed move names: it may have the arrow of `words::move_to`, or not.
fn without_arrow(typed: &str) -> &str {
    typed.trim().trim_start_matches('→').trim_start_matches("->").trim()
}
