//! Opening a position from the words of a command.

use super::{named::find, sum};
use crate::{analysis::Position, error::Result, host::files::Files};

/// A position of one game, or of a sum of games joined by `+`.
pub fn open(game: &str, words: &[String], files: &Files) -> Result<Position> {
    match sum::words_of(game, words) {
        Some(words) => sum::open(&words, files),
        None => find(game)?.open(words, files),
    }
}

/// As `open`, but the game's own example stands in for a missing position.
pub fn open_or_example(game: &str, words: &[String], files: &Files) -> Result<Position> {
    if words.is_empty() { find(game)?.example(files) } else { open(game, words, files) }
}
