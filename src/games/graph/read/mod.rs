//! Graph files. What does not fit the manual's grammar is refused, and so is what has two readings.
//!
//! A layout that cannot be told from an edge list is named: `graph:counts:FILE`.

mod dot;
mod dot_tokens;
mod lines;
mod spreadsheet;

use super::Builder;
use crate::{
    error::Result,
    language::{heading::Heading, typed, words::clip},
};
use itertools::Itertools;
use lines::{Line, is_whole, lines};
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
        None => edge_list(&plain, false)?,
    };
    // pandas writes `2.0` in a column that has a blank, and `2` in one that has none.
    for long in builder.names.ids() {
        if let Some(short) = long.strip_suffix(".0").filter(|short| is_whole(short) && builder.names.has(short)) {
            bail!("graph-spellings", short, long);
        }
    }
    Ok(builder)
}

/// Reads a file that is in plain characters.
pub type Layout = fn(&str) -> Result<Builder>;

const NAMES: [(&str, Layout); 5] = [
    ("edges:", |text| edge_list(text, true)),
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

/// Adds a line's nodes and edges, and returns its weight if it has one.
fn add_line<'a>(builder: &mut Builder, line: &'a Line) -> Result<Option<&'a str>> {
    let (names, weight) = match (line.shape.as_str(), &line.names[..]) {
        ("n", [name]) if !line.has_quotes && name.contains(['-', '*', '+', '/']) => {
            bail!("graph-joined", name = clip(name, 40))
        }
        ("nn" | "n,n" | "(n,n)" | "nn{" | "n,n{" | "n,n,{" | "(n,n,{)", pair) => (pair, None),
        ("nnn" | "n,n,n" | "(n,n,n)", [pair @ .., last]) if last.parse().is_ok_and(f64::is_finite) => {
            builder.remark.get_or_insert_with(|| t!("graph-weights"));
            (pair, Some(last.as_str()))
        }
        (shape, path) if shape.split('>').all(|end| end == "n") => (path, None),
        _ => bail!("graph-line"),
    };
    let nodes = names.iter().map(|name| builder.node(name)).collect::<Result<Vec<_>>>()?;
    nodes.windows(2).try_for_each(|edge| builder.edge(edge[0], edge[1]))?;
    Ok(weight)
}

/// On each line a node, a path such as `a -> b -> c`, or a pair such as `a,b` with perhaps a weight.
///
/// Unless the file `is_named` as an edge list, it is refused if it could have another layout.
fn edge_list(text: &str, is_named: bool) -> Result<Builder> {
    if !is_named {
        check_counts(text)?;
    }
    let (mut builder, mut weights, mut first_whole_weight) = (Builder::default(), 0, None);
    for line in lines(text) {
        let line = line?;
        let weight = add_line(&mut builder, &line).map_err(|error| error.at_line(line.number))?;
        weights += usize::from(weight.is_some());
        if weight.is_some_and(is_whole) {
            first_whole_weight.get_or_insert(line.number);
        }
    }
    match first_whole_weight {
        Some(line) if !is_named && (weights < builder.edges.len() || could_be_names(&builder)) => {
            Err(error!("graph-weight").at_line(line))
        }
        _ => Ok(builder),
    }
}

/// A contest's input starts with a count alone, or with `n m` and then m edges between nodes up to n.
fn check_counts(text: &str) -> Result<()> {
    let without_arrows = lines(text).map_while(Result::ok).take_while(|line| !line.shape.contains(['>', '(']));
    let mut rows = without_arrows.map_while(|line| Some((line.number, line.numbers()?))).peekable();
    let (Some((line, first)), Some(_)) = (rows.next(), rows.peek()) else { return Ok(()) };
    match first[..] {
        [n] => Err(error!("graph-count", n).at_line(line)),
        [n, m, ..] if n > 0 && m > 0 && rows.take(m).all(|(_, edge)| edge.iter().take(2).all(|&node| node <= n)) => {
            Err(error!("graph-counts", n, m).at_line(line))
        }
        _ => Ok(()),
    }
}

/// Whether the third numbers could be successors, the last column of a matrix, or the ends of names such as `Room 1`.
fn could_be_names(builder: &Builder) -> bool {
    let is_adjacency_list =
        builder.names.ids().any(is_whole) && builder.edges.iter().map(|&(from, _)| from).all_unique();
    let is_matrix = builder.names.ids().all(|id| ["0", "1"].contains(&id));
    is_adjacency_list || is_matrix || !builder.edges.iter().all_unique()
}
