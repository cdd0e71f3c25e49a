//! The listed problems. Each is a few lines of data, with a quick way to its answer.

mod choose;
mod classics;
mod graphs;
mod piles;
mod scores;
mod subtraction;

#[cfg(test)]
mod tests;

pub use choose::{SelectedProblem, choose, in_other_layouts, none_for};

use super::{GAMES, is_same_name, prelude::*};
use crate::{analysis::xor, host::files::Files};

/// Those that their game's own name does not stand for.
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
    &graphs::AGC017_D,
    &graphs::ABC209_E,
    &graphs::HDU_1524,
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
    &piles::LUOGU_P2197,
    &piles::LUOGU_P1290,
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
    GAMES.iter().filter_map(|entry| entry.contest).chain(OTHERS.iter().copied())
}

pub fn aliases(contest: &ListedProblem) -> Vec<&'static str> {
    ALIASES.iter().filter(|(_, name)| *name == contest.name).map(|&(alias, _)| alias).collect()
}

/// A problem that has a name of its own. Those that a game's name stands for are among that game's aliases.
pub fn named(name: &str) -> Option<&'static ListedProblem> {
    let name = ALIASES.iter().find(|(alias, _)| is_same_name(alias, name)).map_or(name, |(_, name)| name);
    let is_meant = |known: &str| is_same_name(known, name) || known.strip_prefix("luogu-") == Some(name);
    OTHERS.iter().copied().find(|contest| is_meant(contest.name))
}

pub fn entry_of(contest: &ListedProblem) -> &'static Entry {
    let name = super::without_parameter(contest.game);
    super::entry(name).expect("a test opens the game of every problem")
}

pub fn lesson(contest: &ListedProblem) -> &'static str {
    contest.lesson.unwrap_or(entry_of(contest).lesson)
}

/// Its shortest name, which is also the folder of its solutions.
pub fn key(contest: &ListedProblem) -> &'static str {
    if OTHERS.iter().any(|other| other.name == contest.name) { contest.name } else { contest.game }
}

fn open(game: &str, position: String) -> Result<Position> {
    super::open(game, &[position], &Files::COURSE)
}

/// What a problem has unless it says otherwise: a count of cases, each a list of numbers that is the position.
pub const fn listed(
    name: &'static str,
    source: &'static str,
    title: &'static str,
    game: &'static str,
) -> ListedProblem {
    ListedProblem {
        name,
        source,
        title,
        game,
        lesson: None,
        format: Format::new(Layout::Counted, Shape::List(List::PLAIN)),
        most_cases: 200,
        limits: Limits::NONE,
        allows: |_| true,
        sample: "",
        answer: |_| Ok("".into()),
        position: |contest, case, _| open(contest.game, contest.format.shape.in_words(case)),
        reading: None,
        edges: Vec::new,
        random: None,
        simpler: |_| Vec::new(),
        pitfalls: &[],
    }
}

/// The first word if the first player wins.
fn either(wins: bool, [win, loss]: [&'static str; 2]) -> Answer {
    if wins { win } else { loss }.into()
}

/// Whether the first player wins Nim on piles of these sizes, or a sum of games with these values.
fn wins_nim(piles: impl IntoIterator<Item = u64>) -> bool {
    xor::total(piles) != 0
}

/// For an answer that rests on a table, which ends where the problem's limits do.
#[inline(always)]
fn within(numbers: &[u64], least: u64, most: u64) -> Result<()> {
    match numbers.iter().find(|number| !(least..=most).contains(number)) {
        Some(number) => Err(over_limit!("case-beyond", number, least, most = words::count(most))),
        None => Ok(()),
    }
}

const BILLION: u64 = 1_000_000_000;
const INT: u64 = i32::MAX as u64;
/// The most cases that an input of CSES has, and the most piles in them all.
const CSES_COUNT: usize = 200_000;
const FIRST_SECOND: [&str; 2] = ["first", "second"];
const ALICE_BOB: [&str; 2] = ["Alice", "Bob"];
