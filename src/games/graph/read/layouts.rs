//! Layouts that cannot be told from an edge list, and so are named: `graph:counts:FILE`.

use super::{
    edges,
    lines::{Line, lines},
};
use crate::{error::Result, games::graph::Builder, language::heading::Heading};
use petgraph::graph::NodeIndex;

#[derive(Clone, Copy)]
pub enum Layout {
    /// An edge list, even if it could be something else.
    Edges,
    /// `n m`, and then m edges.
    Counts,
    /// On each line a node, and then its successors.
    Adjacency,
    /// n, and then for each node, from this one up, a count and so many successors.
    Lists(usize),
}

const NAMES: [(&str, Layout); 5] = [
    ("edges:", Layout::Edges),
    ("counts:", Layout::Counts),
    ("adjacency:", Layout::Adjacency),
    ("lists0:", Layout::Lists(0)),
    ("lists1:", Layout::Lists(1)),
];

impl Layout {
    /// The layout that a parameter names, and its file.
    pub fn split(parameter: &str) -> (Option<Layout>, &str) {
        let named = NAMES.iter().find_map(|&(name, layout)| Some((Some(layout), parameter.strip_prefix(name)?)));
        named.unwrap_or((None, parameter))
    }

    pub(super) fn read(self, text: &str) -> Result<Builder> {
        match self {
            Layout::Edges => edges::read(text, true),
            Layout::Counts => counts(text),
            Layout::Adjacency => adjacency(text),
            Layout::Lists(first) => lists(text, first),
        }
    }
}

fn adjacency(text: &str) -> Result<Builder> {
    let mut builder = Builder::default();
    for line in lines(text) {
        let line = line?;
        let successors = line.shape.strip_prefix('n').map(|rest| rest.strip_prefix([':', '>']).unwrap_or(rest));
        if successors.is_none_or(|shape| shape.contains(|sign| sign != 'n' && sign != ',')) {
            return Err(error!("graph-adjacency").at_line(line.number));
        }
        let nodes = line.names.iter().map(|name| builder.node(name)).collect::<Result<Vec<_>>>()?;
        nodes[1..].iter().try_for_each(|&to| builder.edge(nodes[0], to))?;
    }
    Ok(builder)
}

/// A line's number in the file, and the numbers on it.
type Row = (usize, Vec<usize>);

/// The first `wanted` words of each line, but for a heading, must be whole numbers.
fn rows(text: &str, wanted: usize) -> Result<Vec<Row>> {
    let is_heading = |line: &Line| {
        matches!(Heading::of(&line.names.join(" ")), Some(Heading::Alone | Heading::Sample(_) | Heading::Numbered))
    };
    let row = |mut line: Line| {
        line.names.truncate(wanted);
        Ok((line.number, line.numbers().ok_or_else(|| error!("graph-numbers").at_line(line.number))?))
    };
    lines(text).skip_while(|line| line.as_ref().is_ok_and(is_heading)).map(|line| row(line?)).collect()
}

/// The nodes `first`, `first + 1` and so on.
struct Numbered {
    builder: Builder,
    first: usize,
    count: usize,
}

impl Numbered {
    fn new(first: usize, count: usize) -> Result<Numbered> {
        let mut builder = Builder::default();
        for node in (first..).take(count) {
            builder.node(&node.to_string())?;
        }
        Ok(Numbered { builder, first, count })
    }

    fn edge(&mut self, from: usize, to: usize) -> Result<()> {
        let (first, last) = (self.first, (self.first + self.count).saturating_sub(1));
        if let Some(node) = [from, to].into_iter().find(|node| !(first..first + self.count).contains(node)) {
            bail!("graph-node-range", node, first, last);
        }
        self.builder.edge(NodeIndex::new(from - first), NodeIndex::new(to - first))
    }

    /// A contest's questions may follow its graph.
    fn finish(mut self, rest: &[Row]) -> Builder {
        self.builder.remark = rest.first().map(|(line, _)| t!("graph-rest", line));
        self.builder
    }
}

fn counts(text: &str) -> Result<Builder> {
    let rows = rows(text, 2)?;
    let (line, n, m, rest) = match &rows[..] {
        [(line, both), rest @ ..] if both.len() == 2 => (*line, both[0], both[1], rest),
        [(line, n), (_, m), rest @ ..] if n.len() == 1 && m.len() == 1 => (*line, n[0], m[0], rest),
        _ => bail!("graph-no-counts"),
    };
    let found = rest.iter().take_while(|(_, numbers)| numbers.len() == 2).count();
    if found != m {
        return Err(error!("graph-edge-count", m, found).at_line(line));
    }
    let first = if rest[..m].iter().any(|(_, ends)| ends.contains(&0)) { 0 } else { 1 };
    let mut graph = Numbered::new(first, n)?;
    for (line, ends) in &rest[..m] {
        graph.edge(ends[0], ends[1]).map_err(|error| error.at_line(*line))?;
    }
    Ok(graph.finish(&rest[m..]))
}

fn lists(text: &str, first: usize) -> Result<Builder> {
    let rows = rows(text, usize::MAX)?;
    let (n, rest) = match &rows[..] {
        [(_, n), rest @ ..] if n.len() == 1 && n[0] <= rest.len() => (n[0], rest),
        _ => bail!("graph-no-lists"),
    };
    let mut graph = Numbered::new(first, n)?;
    for (node, (line, numbers)) in (first..).zip(&rest[..n]) {
        if numbers.first().map(|&count| count.saturating_add(1)) != Some(numbers.len()) {
            return Err(error!("graph-list-count").at_line(*line));
        }
        numbers[1..].iter().try_for_each(|&to| graph.edge(node, to)).map_err(|error| error.at_line(*line))?;
    }
    Ok(graph.finish(&rest[n..]))
}
