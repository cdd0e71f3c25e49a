//! Opening a position from the words of a command: one game, or a sum with `+` between its games.

use super::{named::find, registry::is_python_file};
use crate::{
    analysis::sum::{Parts, Sum, value_of_part},
    games::prelude::*,
    host::files::{self, Files},
    language::shell,
    python,
};
use itertools::Itertools;

/// A position of one game, or of a sum of games joined by `+`.
pub fn open(game: &str, words: &[String], files: &Files) -> Result<Position> {
    match words_of_sum(game, words) {
        Some(words) => open_sum(&words, files),
        None => find(game)?.open(words, files),
    }
}

/// As `open`, but the game's own example stands in for a missing position.
pub fn open_or_example(game: &str, words: &[String], files: &Files) -> Result<Position> {
    if words.is_empty() { find(game)?.example(files) } else { open(game, words, files) }
}

/// As `open`, for a command that may not need all of a Python game's positions.
pub fn open_on_demand(game: &str, words: &[String], files: &Files) -> Result<Position> {
    let text = words.join(" ");
    if is_python_file(game) && words_of_sum(game, words).is_none() && !text.trim().is_empty() {
        return python::open_on_demand(files.script(game)?, text.trim());
    }
    open(game, words, files)
}

const NAME: &str = "sum";

fn is_plus(word: &str) -> bool {
    typed::plain(word) == "+"
}

fn names_game(word: &str) -> bool {
    !word.starts_with(|c: char| c.is_ascii_digit()) && find(word).is_ok() || is_python_file(word)
}

/// The sum's words, from its first game on. None if they are not a sum.
fn words_of_sum(game: &str, words: &[String]) -> Option<Vec<String>> {
    let mut all = match words {
        // A whole position may come as one argument, as JSON gives it.
        [whole] if whole.contains(" + ") => shell::split(whole).unwrap_or_else(|| words.to_vec()),
        _ => words.to_vec(),
    };
    if game == NAME {
        return Some(all);
    }
    if !all.iter().any(|word| is_plus(word)) {
        return None;
    }
    // A Python game has sums of its own positions.
    if is_python_file(game) && all.windows(2).all(|pair| !is_plus(&pair[0]) || !names_game(&pair[1])) {
        return None;
    }
    all.insert(0, game.into());
    Some(all)
}

fn open_sum(words: &[String], files: &Files) -> Result<Position> {
    let (mut parts, mut game) = (Vec::new(), None);
    for group in words.split(|word| is_plus(word)) {
        let words = match group {
            // `kayles 2 + 3` goes on with the same game.
            [first, ..]
                if game.is_some() && first.starts_with(|c: char| c.is_ascii_digit()) && !is_python_file(first) =>
            {
                group
            }
            [first, ..] if game.is_some_and(|game: &String| is_python_file(game)) && !names_game(first) => group,
            [name, words @ ..] => {
                game = Some(name);
                words
            }
            [] => &[],
        };
        let Some(game) = game.filter(|_| !group.is_empty() && parts.len() < limits::SUM_PARTS) else {
            bail!("sum-form", most = limits::SUM_PARTS);
        };
        parts.push(find(game)?.open(words, files)?);
    }
    sum_of(parts)
}

fn sum_of(parts: Vec<Position>) -> Result<Position> {
    for part in &parts {
        if !part.kind().has_grundy_values() {
            bail!("sum-refused", game = part.game(), reason = (part.setup().profile.outside_theorem)());
        }
        value_of_part(part)?;
    }
    let setup = Setup::new(NAME, rules(&parts), Profile { hint: || t!("sum-hint"), ..Profile::USUAL });
    Ok(LoadedGame::with_theory(setup, Sum).position(Parts(parts)))
}

/// An example of each game that is named. Those with a `+` between them make one sum.
pub fn examples(names: &[String], files: &Files) -> Result<Vec<Position>> {
    let mut groups: Vec<Vec<&str>> = Vec::new();
    let mut follows_plus = false;
    for word in names {
        let names_a_file = files::is_file(word.split_once(':').map_or(word.as_str(), |(_, file)| file));
        let pieces: Vec<&str> = if names_a_file { vec![word] } else { word.split(['+', '＋']).collect() };
        for (index, name) in pieces.into_iter().map(str::trim).enumerate() {
            follows_plus |= index > 0;
            match groups.last_mut() {
                _ if name.is_empty() => continue,
                Some(group) if follows_plus => group.push(name),
                _ => groups.push(vec![name]),
            }
            follows_plus = false;
        }
    }
    if follows_plus || groups.is_empty() {
        bail!("sum-form", most = limits::SUM_PARTS);
    }
    let example = |group: Vec<&str>| {
        let mut parts = group.iter().map(|name| find(name)?.example(files)).collect::<Result<Vec<_>>>()?;
        if parts.len() == 1 { Ok(parts.remove(0)) } else { sum_of(parts) }
    };
    groups.into_iter().map(example).collect()
}

/// What a turn is, and the rules of each game once.
fn rules(parts: &[Position]) -> String {
    let sentence = |part: &Position| t!("sum-part-rules", game = part.game(), rules = part.setup().rules);
    t!("sum-rules", games = parts.iter().map(sentence).unique().join(" "))
}
