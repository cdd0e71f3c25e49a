//! A game of the user's own: tokens slide along the edges of a graph.

mod explain;
mod names;
pub mod on_stack;
mod read;
mod rules;
mod token_graph;

pub use token_graph::{Builder, TokenGraph};

use crate::games::prelude::*;
use rules::Tokens;

pub static ENTRY: Entry = Entry {
    parameter: Some("maze.dot"),
    picks_example: true,
    lesson: "cycles",
    table: Some(|spec, sizes| explain::table(load(spec)?, spec, sizes)),
    numbers: Numbers::None,
    profile: Profile {
        hint: || t!("graph-hint"),
        outside_theorem: || t!("cycles-outside"),
        studies: &["on-stack"],
        ..Profile::USUAL
    },
    ..Entry::new("graph", "start", || t!("graph-rules"), open)
};

fn load(spec: &Spec) -> Result<TokenGraph> {
    let (layout, file) = read::layout_and_file(spec.parameter);
    let builder = read::read(&spec.files.read(file)?, layout);
    builder.and_then(TokenGraph::of).map_err(|error| error.at(file))
}

#[cfg(any(test, fuzzing))]
pub fn parse(text: &str) -> Result<TokenGraph> {
    TokenGraph::of(read::read(text, None)?)
}

fn open(spec: &Spec) -> Result<Position> {
    let graph = load(spec)?;
    let mut tokens = Tokens::new();
    for word in spec.words {
        tokens.extend(graph.names.nodes_in(word)?);
    }
    typed::check_parts(tokens.len())?;
    if spec.words.is_empty() {
        tokens.push(graph.start());
    }
    if tokens.is_empty() {
        bail!("graph-no-token");
    }
    let setup = Setup { what_was_read: Some(graph.what_was_read()), ..spec.setup.clone() };
    Ok(with_tokens(setup, graph, tokens))
}

pub fn with_tokens(mut setup: Setup, mut graph: TokenGraph, tokens: Tokens) -> Position {
    graph.has_cycles = tokens.iter().any(|&node| graph.reaches_cycle(node));
    if graph.has_cycles {
        setup.hint = t!("cycles-hint");
    }
    LoadedGame::with_theory(setup, graph).position(tokens)
}
