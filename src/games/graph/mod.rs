//! A game of the user's own: tokens slide along the edges of a graph.

mod names;
pub mod on_stack;
mod read;
mod rules;
mod token_graph;

pub use token_graph::{Builder, TokenGraph};

use crate::{analysis::by_successors, document::Values, games::prelude::*, language::shell};
use petgraph::graph::NodeIndex;
use rules::Tokens;

pub static ENTRY: Entry = Entry {
    parameter: Some("maze.dot"),
    picks_example: true,
    lesson: "cycles",
    table: Some(|spec, sizes| table(load(spec)?, spec, sizes)),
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

/// The text may start with the name of a layout, such as `counts:`.
#[cfg(any(test, fuzzing))]
pub fn parse(text: &str) -> Result<TokenGraph> {
    let (layout, text) = read::layout_and_file(text);
    TokenGraph::of(read::read(text, layout)?)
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

const SHOWN_NODES: usize = 200;
const EXPLAINED_TOKENS: usize = 8;
const LOSSES_LISTED: usize = 20;

/// The value of a token on every node.
fn table(graph: TokenGraph, spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let loaded = spec.load(graph)?;
    let graph = loaded.game.clone();
    let usual = if sizes.working { limits::TABLE_ROWS } else { SHOWN_NODES };
    let nodes = graph.order.len();
    let shown = nodes.min(sizes.last(usual as u64, limits::TABLE_ROWS as u64)? as usize);
    let token = |&node: &NodeIndex| loaded.position(Tokens::from_slice(&[node]));
    let (positions, columns) = if graph.has_cycles {
        loaded.solve_together(&graph.order.iter().map(|&node| Tokens::from_slice(&[node])).collect::<Vec<_>>())?;
        let mut positions = tables::nearest_first(graph.order.iter().map(token).collect())?;
        positions.truncate(shown);
        (positions, sizes.columns)
    } else {
        (graph.order[..shown].iter().map(token).collect(), sizes.columns.without_lengths())
    };
    let mut report = Report::from(vec![tables::worked(t!("head-node"), &positions, columns)?.into()]);
    if shown < nodes {
        report.note(t!("rows-cut", n = shown));
    }
    let mut losing = Vec::new();
    for position in graph.order.iter().map(token) {
        if losing.len() <= LOSSES_LISTED && position.value()? == Value::LOSS {
            losing.push(position.text());
        }
    }
    report.say(t!("graph-losing", losing = words::or_none(words::first(losing, LOSSES_LISTED, ", "))));
    report.note(graph.what_was_read());
    if sizes.working {
        return Ok(ValueTable::new(report, tables::WorkedRows { positions, columns }));
    }
    Ok(ValueTable::new(report, Nodes(loaded)))
}

/// The value of a token on each node.
struct Nodes(Rc<LoadedGame<TokenGraph>>);

impl Values for Nodes {
    fn data(&self) -> Result<Data> {
        let graph = self.0.game.with_ids();
        let token = |node: NodeIndex| self.0.position(Tokens::from_slice(&[node]));
        if graph.has_cycles {
            let row =
                |&node: &NodeIndex| Ok(fields![graph.name(node), token(node).value()?.key(), token(node).length()?]);
            return Ok(Data::of(&["node", "outcome", "steps"], graph.order.iter().map(row).collect::<Result<_>>()?));
        }
        if self.0.setup.is_misere() {
            let row = |&node: &NodeIndex| Ok(fields![graph.name(node), token(node).value()?.key()]);
            return Ok(Data::of(&["node", "outcome"], graph.order.iter().map(row).collect::<Result<_>>()?));
        }
        let len = graph.order.len();
        let row = move |index: usize| fields![graph.name(graph.order[index]), graph.value_of(graph.order[index])];
        Ok(Data { columns: vec!["node", "grundy"], len, row: Rc::new(row) })
    }
}

impl Teach for TokenGraph {
    fn explain(&self, tokens: &Tokens, at: &Position, report: &mut Report) -> Result<()> {
        if let Some(&node) = tokens.iter().find(|&&node| self.reaches_cycle(node)) {
            report.say(t!("graph-cycle", cycle = self.cycle_from(node)));
        }
        if self.has_cycles {
            return by_successors(at, report);
        }
        let mut table = Table::new(spans![t!("head-token"), t!("head-successors"), t!("head-set"), "SG"], []);
        for &node in tokens.iter().take(EXPLAINED_TOKENS) {
            let values: Vec<Nimber> = self.successors(node).map(|next| self.value_of(next)).collect();
            let names: Vec<String> = self.successors(node).take(9).map(|next| shell::quote(&self.name(next))).collect();
            let names = Role::Plain.list(&names, 8, ", ");
            let grundy = Role::Strong.span(Nimber::mex(&values));
            table.rows.push(spans![self.name(node), names, words::set(values), grundy]);
        }
        report.add(table);
        if tokens.len() > EXPLAINED_TOKENS {
            report.note(t!("tokens-cut", shown = EXPLAINED_TOKENS, tokens = tokens.len()));
        }
        if tokens.len() > 1 {
            xor::explain(&tokens.iter().map(|&node| self.value_of(node).0).collect::<Vec<_>>(), report);
        }
        Ok(())
    }

    fn study(&self, tokens: &Tokens, _: &Position, _: &str, _: u64, report: &mut Report) -> Result<()> {
        on_stack::study(self, tokens, report)
    }
}
