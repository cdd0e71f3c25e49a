//! The choices made so far, as they are written after a puzzle and a slash: `8 / 1 5 8`.
//!
//! A search that forgets to undo leaves several at one level, and those are joined by `+`.

use crate::{
    document::Figure,
    error::Result,
    language::{typed, words},
    limits,
};

/// One choice. Both numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pick {
    pub level: usize,
    pub option: usize,
}

/// A choice that a puzzle does not allow.
pub struct Rejection {
    pub name: String,
    pub reason: String,
    /// The board with the choice, and a mark on what is in its way.
    pub figure: Figure,
}

/// A choice as it is typed, with its level.
type Word = (usize, String);

pub fn write(puzzle: String, picks: &[Pick], option: impl Fn(usize) -> String) -> String {
    let Some(last) = picks.iter().map(|pick| pick.level).max() else { return puzzle };
    let at_level = |level: usize| {
        words::join(picks.iter().filter(|pick| pick.level == level).map(|pick| option(pick.option)), "+")
    };
    format!("{puzzle} / {}", words::join((0..=last).map(at_level), " "))
}

/// The numbers before the slash, and the words after it.
pub fn read(text: &str) -> Result<(Vec<u64>, Vec<Word>)> {
    let text = typed::plain(text).to_lowercase();
    let (puzzle, choices) = text.split_once('/').unwrap_or((&text, ""));
    let mut words = Vec::new();
    for (level, item) in typed::items(choices, true)?.into_iter().enumerate() {
        words.extend(item.split('+').map(|word| (level, word.to_string())));
    }
    if words.len() > limits::PUZZLE_CHOICES {
        return Err(over_limit!("puzzle-choices", most = limits::PUZZLE_CHOICES));
    }
    Ok((typed::numbers(puzzle)?, words))
}

/// A puzzle that is one number n, at most `most`, with n levels and the options 1 to n.
pub fn read_numbered(text: &str, most: usize) -> Result<(usize, Vec<Pick>)> {
    let (numbers, words) = read(text)?;
    let size = match numbers[..] {
        [size] if (1..=most as u64).contains(&size) => size as usize,
        _ => bail!("puzzle-size", most),
    };
    let mut picks = Vec::new();
    for (level, word) in words {
        let option = typed::number(&word)?;
        if level >= size {
            bail!("puzzle-too-many", levels = size);
        }
        if !(1..=size as u64).contains(&option) {
            bail!("puzzle-option", option, size);
        }
        picks.push(Pick { level, option: option as usize - 1 });
    }
    Ok((size, picks))
}
