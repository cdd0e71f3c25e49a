//! Graph files. What does not fit the manual's grammar is refused, and so is what has two readings.
//!
//! A layout that cannot be told from an edge list is named: `graph:counts:FILE`.

mod dot;
mod dot_tokens;
mod edges;
mod lines;
mod spreadsheet;

use super::Builder;
use crate::{
    error::Result,
    language::{heading::Heading, typed},
};
use lines::{Line, lines};
use petgraph::graph::NodeIndex;

pub fn read(text: &str, layout: Option<Layout>) -> Result<Builder> {
    let plain = typed::plain(text);
    if let Some(layout) = layout {
        return layout(&plain);
    }
    if let Some(builder) = dot::read(text, &plain)? {
        return Ok(builder);
    }
    let builder = match spreadsheet::read(&plain)? {
        Some(builder) => builder,
        None => edges::read(&plain, false)?,
    };
    // pandas writes `2.0` in a column that has a blank, and `2` in one that has none.
    for long in builder.names.ids() {
        if let Some(short) = long.strip_suffix(".0").filter(|short| lines::is_whole(short) && builder.names.has(short))
        {
            bail!("graph-spellings", short, long);
        }
    }
    Ok(builder)
}

/// Reads a file that is in plain characters.
pub type Layout = fn(&str) -> Result<Builder>;

const NAMES: [(&str, Layout); 5] = [
    ("edges:", |text| edges::read(text, true)),
    ("counts:", counts),
    ("adjacency:", adjacency),
    ("lists0:", |text| lists(text, 0)),
    ("lists1:", |text| lists(text, 1)),
];

/// The layout that a parameter names, and its file.
pub fn layout_and_file(parameter: &str) -> (Option<Layout>, &str) {
    let named = NAMES.iter().find_map(|&(name, layout)| Some((Some(layout), parameter.strip_prefix(name)?)));
    named.unwrap_or((None, parameter))
}

/// On each line a node, and then its successors.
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

/// The nodes `first`, `first + 1` and so on. A contest's questions may follow its graph, and are the `rest`.
fn numbered_nodes(first: usize, count: usize, rest: &[Row]) -> Result<Builder> {
    let mut builder = Builder::default();
    for node in (first..).take(count) {
        builder.node(&node.to_string())?;
    }
    builder.remark = rest.first().map(|(line, _)| t!("graph-rest", line));
    Ok(builder)
}

fn add_edge(builder: &mut Builder, first: usize, [from, to]: [usize; 2]) -> Result<()> {
    let nodes = first..first + builder.names.len();
    if let Some(node) = [from, to].into_iter().find(|node| !nodes.contains(node)) {
        bail!("graph-node-range", node, first, last = nodes.end.saturating_sub(1));
    }
    builder.edge(NodeIndex::new(from - first), NodeIndex::new(to - first))
}

/// `n m`, and then m edges.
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
    let mut builder = numbered_nodes(first, n, &rest[m..])?;
    for (line, ends) in &rest[..m] {
        add_edge(&mut builder, first, [ends[0], ends[1]]).map_err(|error| error.at_line(*line))?;
    }
    Ok(builder)
}

/// n, and then for each node, from `first` up, a count and so many successors.
fn lists(text: &str, first: usize) -> Result<Builder> {
    let rows = rows(text, usize::MAX)?;
    let (n, rest) = match &rows[..] {
        [(_, n), rest @ ..] if n.len() == 1 && n[0] <= rest.len() => (n[0], rest),
        _ => bail!("graph-no-lists"),
    };
    let mut builder = numbered_nodes(first, n, &rest[n..])?;
    for (node, (line, numbers)) in (first..).zip(&rest[..n]) {
        if numbers.first().map(|&count| count.saturating_add(1)) != Some(numbers.len()) {
            return Err(error!("graph-list-count").at_line(*line));
        }
        for &to in &numbers[1..] {
            add_edge(&mut builder, first, [node, to]).map_err(|error| error.at_line(*line))?;
        }
    }
    Ok(builder)
}
