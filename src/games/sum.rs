//! Reading a sum: games with `+` between them.

use super::{named::find, prelude::*, registry::is_python_file};
use crate::{
    analysis::sum::{Parts, Sum, value_of_part},
    host::files::{self, Files},
    language::shell,
};
use itertools::Itertools;

const NAME: &str = "sum";

fn is_plus(word: &str) -> bool {
    typed::plain(word) == "+"
}

fn names_game(word: &str) -> bool {
    !word.starts_with(|c: char| c.is_ascii_digit()) && find(word).is_ok() || is_python_file(word)
}

/// The sum's words, from its first game on. None if they are not a sum.
pub fn words_of(game: &str, words: &[String]) -> Option<Vec<String>> {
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

pub fn open(words: &[String], files: &Files) -> Result<Position> {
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
    of(parts)
}

fn of(parts: Vec<Position>) -> Result<Position> {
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
        if parts.len() == 1 { Ok(parts.remove(0)) } else { of(parts) }
    };
    groups.into_iter().map(example).collect()
}

/// What a turn is, and the rules of each game once.
fn rules(parts: &[Position]) -> String {
    let sentence = |part: &Position| t!("sum-part-rules", game = part.game(), rules = part.setup().rules);
    t!("sum-rules", games = parts.iter().map(sentence).unique().join(" "))
}
