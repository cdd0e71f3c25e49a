//! A tree that is too large to lay out here, as DOT with plain text in its nodes.

use super::{attributes, font::FAMILY, node_style, palette::Pen};
use crate::{
    document::{Direction, EdgeLabel, NodeLabel, Tree},
    language::words::join,
    render::escape,
};
use petgraph::{
    dot::{Config, Dot},
    graph::Edge,
};

fn node(node: &NodeLabel) -> String {
    let (shape, fill, pen) = node_style::of_node(node);
    let label = join(node.lines().iter().map(|line| escape::dot(line)), "\\n");
    format!(r#"label="{label}" {} "#, attributes::shape(shape, Some(fill), Some(pen)))
}

fn edge(tree: &Tree, edge: &Edge<EdgeLabel>) -> String {
    let label = escape::dot(&edge.weight.with_signs(&tree.graph[edge.target()]));
    match node_style::of_edge(edge.weight.style) {
        Pen::MOVE => format!(r#"label="{label}" "#),
        pen => format!(r#"label="{label}" {} "#, attributes::line(pen)),
    }
}

pub fn dot(tree: &Tree) -> String {
    let config = [Config::GraphContentOnly, Config::NodeNoLabel, Config::EdgeNoLabel];
    let attributes =
        tree.graph.map(|_, label| node(label), |index, _| edge(tree, &tree.graph.raw_edges()[index.index()]));
    let body =
        Dot::with_attr_getters(&attributes, &config, &|_, edge| edge.weight().clone(), &|_, (_, node)| node.clone());
    // So many leaves stand best in a column.
    let direction = if tree.style.direction == Some(Direction::Down) { "TB" } else { "LR" };
    format!(
        r#"digraph game {{
    graph [rankdir={direction} fontname="{FAMILY}" label="{}"]
    node [shape=box fontname="{FAMILY}"]
    edge [{} fontname="{FAMILY}"]
{body}}}
"#,
        escape::dot(&tree.title),
        attributes::line(Pen::MOVE)
    )
}
