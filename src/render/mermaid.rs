//! A tree as a Mermaid flowchart, for Markdown notes.

use super::{escape, picture::palette};
use crate::{
    document::{NodeValue, Role, Tree},
    language::words::{count, join},
};
use petgraph::{graph::NodeIndex, visit::EdgeRef};

/// What Mermaid draws unless it is set up to take more.
const CHARACTERS: usize = 50_000;
const EDGES: usize = 500;

pub fn warning(tree: &Tree) -> Option<String> {
    // The legend hangs from one more edge, and JavaScript counts characters in UTF-16.
    let (edges, characters) = (tree.graph.edge_count() + 1, mermaid(tree).encode_utf16().count());
    if edges <= EDGES && characters <= CHARACTERS {
        return None;
    }
    let (edges, characters) = (count(edges), count(characters));
    Some(t!("mermaid-large", edges, characters, most_edges = EDGES, most_characters = count(CHARACTERS)))
}

/// A given tree's nodes need not spell out what is below them, and its leaves say little but their scores.
fn node_lines(tree: &Tree, index: NodeIndex) -> Vec<String> {
    let node = &tree.graph[index];
    match &node.value {
        NodeValue::Number(score) if tree.is_given && tree.is_leaf(index) => {
            let order = node.visit.and_then(|visit| visit.order).map(|order| format!("#{order}"));
            [node.given_name.clone(), Some(score.clone()), order].into_iter().flatten().collect()
        }
        _ if !tree.is_given || node.hidden.is_some() || node.given_name.is_some() => node.lines(),
        _ => node.lines().split_off(1),
    }
}

pub fn mermaid(tree: &Tree) -> String {
    let label = |lines: &[String]| join(lines.iter().map(|line| escape::mermaid(line)), "<br>");
    let has_many_leaves = tree.graph.externals(petgraph::Outgoing).count() > 5;
    let mut lines = vec![format!("flowchart {}", if has_many_leaves && !tree.is_given { "LR" } else { "TB" })];
    for (id, node) in tree.graph.node_weights().enumerate() {
        let (fill, outline) = match node.caption.role {
            Role::Faint => (palette::SHADE, palette::FADED),
            Role::Win => palette::WIN,
            Role::Draw => palette::DRAW,
            Role::Loss => palette::LOSS,
            _ => palette::PLAIN,
        };
        lines.push(format!("  n{id}[\"{}\"]", label(&node_lines(tree, NodeIndex::new(id)))));
        lines.push(format!("  style n{id} fill:{fill},stroke:{outline},color:#111"));
    }
    for edge in tree.graph.edge_references() {
        let (from, to, target) = (edge.source().index(), edge.target().index(), &tree.graph[edge.target()]);
        let arrow = if target.state.is_unvisited() {
            "-.->"
        } else if edge.weight().is_best {
            "==>"
        } else {
            "-->"
        };
        let is_named = !tree.is_given && !edge.weight().name.is_empty();
        let name =
            if is_named { format!("|\"{}\"|", label(&[edge.weight().with_signs(target)])) } else { String::new() };
        lines.push(format!("  n{from} {arrow}{name} n{to}"));
    }
    if !tree.text_legend.is_empty() {
        lines.push(format!("  legend[\"{}\"]", label(&tree.text_legend)));
        // An invisible link puts it past the last level, where no edge runs through it.
        lines.push(format!("  n{} ~~~ legend", tree.graph.node_count() - 1));
    }
    lines.join("\n") + "\n"
}
