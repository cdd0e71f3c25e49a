//! An edge list: on each line a node, a path such as `a -> b -> c`, or a pair such as `a,b` with perhaps a weight.

use super::lines::{Line, is_whole, lines};
use crate::{error::Result, games::graph::Builder, language::words::clip};
use itertools::Itertools;

/// Adds a line's nodes and edges, and returns its weight if it has one.
fn add<'a>(builder: &mut Builder, line: &'a Line) -> Result<Option<&'a str>> {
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

/// Unless the file `is_named` as an edge list, it is refused if it could have another layout.
pub fn read(text: &str, is_named: bool) -> Result<Builder> {
    if !is_named {
        check_counts(text)?;
    }
    let (mut builder, mut weights, mut first_whole_weight) = (Builder::default(), 0, None);
    for line in lines(text) {
        let line = line?;
        let weight = add(&mut builder, &line).map_err(|error| error.at_line(line.number))?;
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
