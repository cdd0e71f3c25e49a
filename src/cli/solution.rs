//! `solution`: prints a whole program from the lessons.

use super::console::Console;
use crate::{
    document::Block,
    error::Result,
    games,
    host::files::Files,
    language::{Code, Lang},
    notebook::solution,
};

pub fn solution(game: &str, variant: Option<&str>, console: &Console) -> Result<()> {
    console.only_text()?;
    if let Some(path) = &console.output
        && let Some(named) = Code::of_file(path)
    {
        if let Some(code) = console.code.filter(|&code| code != named) {
            return Err(error!("solution-extension", named = named.name(), code = code.key()).at(path.display()));
        }
        named.select();
    }
    let program = solution::program(game, variant.or(Some(solution::SOLUTION)), &Files::ANYWHERE)?;
    let (owner, entry) =
        (program.folder.split('/').next().unwrap_or_default(), games::entry(games::without_parameter(game)));
    if variant.is_some_and(|name| name != solution::SOLUTION) && entry.is_none_or(|entry| entry.name != owner) {
        console.tell(&[Block::Note(t!("program-borrowed", game, other = owner))]);
    }
    // Before version 18, javac reads a file in the system's encoding, and may refuse one that is not ASCII.
    let lang = if Code::current() == Code::Java { Lang::En } else { Lang::current() };
    console.text(lang.scope(|| program.source()).as_bytes())
}
