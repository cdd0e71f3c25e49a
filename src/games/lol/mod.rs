//! The letter game: write `L` or `O` in a blank, and complete `LOL` to win.

mod explain;
mod patterns;
mod proof;
pub mod rules;
mod scan;
mod studies;
mod theory;
pub mod variants;

#[cfg(test)]
mod tests;

use crate::{
    games::prelude::*,
    host::files::{self, Place},
};
use rules::{Board, Lol};

pub static ENTRY: Entry = Entry {
    aliases: &["luogu-p8658", "p8658", "the-string-game"],
    lesson: "lol",
    table: Some(studies::empty_rows),
    numbers: Numbers::None,
    profile: Profile {
        winner: Winner::Own(|| t!("lol-winner")),
        has_draws: true,
        hint: || t!("lol-hint"),
        outside_theorem: || t!("lol-outside"),
        moves_listed: 40,
        variants: |_| variants::all(),
        studies: &studies::NAMES,
        ..Profile::USUAL
    },
    ..Entry::new("lol", "L..L", || t!("lol-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let is_file = |word: &String| spec.files.place == Place::Anywhere && word.len() < 256 && files::exists(word);
    match Board::parse(&spec.text()) {
        Ok(board) => Ok(spec.load(Lol)?.position(board)),
        Err(error) => match spec.words.iter().find(|word| Board::parse(word).is_err()) {
            Some(name) if is_file(name) => bail!("lol-expanded", name),
            _ => Err(error),
        },
    }
}
