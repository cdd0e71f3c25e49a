//! The listed problems. Each is a few lines of data, with a quick way to its answer.

mod classics;
pub mod common;
mod euclid;
mod lol;
mod nim;
mod one_number;
mod piles;
mod scores;
mod shiritori;
mod subtraction;
mod tokens;
mod tree;

#[cfg(test)]
mod tests;

use super::{
    prelude::*,
    registry::{self, is_same_name},
};

/// The problems that a game's own name stands for.
static OF_GAMES: &[&ListedProblem] = &[
    &lol::LUOGU_P8658,
    &scores::ARC085_D,
    &nim::POJ_2234,
    &nim::POJ_1704,
    &euclid::POJ_2348,
    &euclid::HDU_3595,
    &one_number::HDU_2516,
    &one_number::HDU_1517,
];

/// The problems that their game's own name does not stand for.
static OTHERS: &[&ListedProblem] = &[
    &subtraction::CSES_1729,
    &piles::CSES_1730,
    &piles::CSES_1098,
    &classics::CSES_1099,
    &piles::CSES_2207,
    &piles::CSES_2208,
    &scores::CSES_1097,
    &subtraction::DP_K,
    &scores::DP_L,
    &tree::AGC017_D,
    &shiritori::ABC209_E,
    &tokens::HDU_1524,
    &classics::HDU_1527,
    &subtraction::HDU_1536,
    &classics::HDU_1846,
    &subtraction::HDU_1847,
    &subtraction::HDU_1848,
    &piles::HDU_1850,
    &classics::HDU_1907,
    &classics::HDU_3032,
    &classics::HDU_3537,
    &piles::POJ_2311,
    &nim::LUOGU_P2197,
    &euclid::LUOGU_P1290,
    &scores::LUOGU_P1219,
];

/// The same problem in another archive, or under another letter.
const ALIASES: [(&str, &str); 5] = [
    ("poj-1067", "hdu-1527"),
    ("poj-2960", "hdu-1536"),
    ("poj-2425", "hdu-1524"),
    ("edpc-k", "dp-k"),
    ("edpc-l", "dp-l"),
];

pub fn all() -> impl Iterator<Item = &'static ListedProblem> {
    OF_GAMES.iter().chain(OTHERS).copied()
}

pub fn of_game(entry: &Entry) -> Option<&'static ListedProblem> {
    OF_GAMES.iter().copied().find(|problem| problem.game == entry.name)
}

pub fn aliases(problem: &ListedProblem) -> Vec<&'static str> {
    ALIASES.iter().filter(|(_, name)| *name == problem.name).map(|&(alias, _)| alias).collect()
}

/// A problem that has a name of its own. Those that a game's name stands for are among that game's aliases.
pub fn named(name: &str) -> Option<&'static ListedProblem> {
    let name = ALIASES.iter().find(|(alias, _)| is_same_name(alias, name)).map_or(name, |(_, name)| name);
    let is_meant = |known: &str| is_same_name(known, name) || known.strip_prefix("luogu-") == Some(name);
    OTHERS.iter().copied().find(|problem| is_meant(problem.name))
}

pub fn entry_of(problem: &ListedProblem) -> &'static Entry {
    let name = registry::without_parameter(problem.game);
    registry::entry(name).expect("a test opens the game of every problem")
}

pub fn lesson(problem: &ListedProblem) -> &'static str {
    problem.lesson.unwrap_or(entry_of(problem).lesson)
}

/// A problem's shortest name, which is also the folder of its solutions.
pub fn key(problem: &ListedProblem) -> &'static str {
    if OTHERS.iter().any(|other| other.name == problem.name) { problem.name } else { problem.game }
}

/// The error for a game whose own name stands for no problem.
pub fn none_for(entry: &Entry) -> crate::error::Error {
    let problems: Vec<&str> = all().filter(|it| entry_of(it).name == entry.name).map(|it| it.name).collect();
    if problems.is_empty() {
        return error!("problem-none", game = entry.name);
    }
    error!("problem-choose", game = entry.name, problems = problems.join(", "))
}
