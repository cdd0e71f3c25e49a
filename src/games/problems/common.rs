//! What the listed problems have in common.

use crate::{
    games::{
        graph::{self, Builder, TokenGraph},
        prelude::*,
        registry,
    },
    host::files::Files,
};

pub fn open(game: &str, position: String) -> Result<Position> {
    let (name, parameter) = game.split_once(':').unwrap_or((game, ""));
    let entry = registry::entry(name).expect("a test opens the game of every problem");
    (entry.open)(&entry.spec(parameter, &[position], &Files::COURSE))
}

/// Tokens on a graph that is in no file.
pub fn on_graph(edges: impl Iterator<Item = [String; 2]>, tokens: Vec<String>) -> Result<Position> {
    let mut builder = Builder::default();
    for [from, to] in edges {
        let (from, to) = (builder.node(&from)?, builder.node(&to)?);
        builder.edge(from, to)?;
    }
    let tokens = tokens.iter().map(|name| builder.node(name)).collect::<Result<_>>()?;
    let setup = graph::ENTRY.setup(graph::ENTRY.name);
    Ok(graph::with_tokens(setup, TokenGraph::of(builder)?, tokens))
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
        position: |problem, case, _| open(problem.game, problem.format.shape.in_words(case)),
        interpretation: None,
        edge_cases: Vec::new,
        random: None,
        simpler: |_| Vec::new(),
        pitfalls: &[],
    }
}

/// The first word if the first player wins.
pub fn either(wins: bool, [win, loss]: [&'static str; 2]) -> Answer {
    if wins { win } else { loss }.into()
}

/// Whether the first player wins Nim on piles of these sizes, or a sum of games with these values.
pub fn wins_nim(piles: impl IntoIterator<Item = u64>) -> bool {
    xor::total(piles) != 0
}

/// Refuses a number outside `least..=most`, for an answer from a table that ends at the problem's limits.
#[inline(always)]
pub fn within(numbers: &[u64], least: u64, most: u64) -> Result<()> {
    match numbers.iter().find(|number| !(least..=most).contains(number)) {
        Some(number) => Err(over_limit!("case-beyond", number, least, most = words::count(most))),
        None => Ok(()),
    }
}

pub const BILLION: u64 = 1_000_000_000;
pub const INT: u64 = i32::MAX as u64;
/// The most cases that an input of CSES has, and the most piles in them all.
pub const CSES_COUNT: usize = 200_000;
pub const FIRST_SECOND: [&str; 2] = ["first", "second"];
pub const ALICE_BOB: [&str; 2] = ["Alice", "Bob"];
