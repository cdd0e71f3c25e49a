//! The three kinds of game that a Python file can be. Each reads its moves from what Python has listed.

mod parts;
mod plain;
mod scores;
mod standing;

pub use parts::WithParts;
pub use plain::Plain;
pub use scores::WithScores;
pub use standing::{Located, Standing};

/// What a typed move names: it may have the arrow of `words::move_to`, or not.
fn without_arrow(typed: &str) -> &str {
    typed.trim().trim_start_matches('→').trim_start_matches("->").trim()
}
