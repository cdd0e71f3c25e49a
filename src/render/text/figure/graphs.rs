//! Graphs and trees.

use super::cells::right_aligned;
use crate::{
    document::{
        Role, Span, Text,
        figure::{self, Node, RootedGraph, ScoreTree},
    },
    language::words,
    render::text::{
        branches::{self, Branch},
        wrap::{max_width, width},
    },
    search::Player,
};
use unicode_width::UnicodeWidthStr;

/// A line a node, with its cell and its arrows. An `x` is where something has just been.
pub fn digraph(nodes: &[Node], rows: usize) -> Vec<Text> {
    let mut shown: Vec<&Node> = nodes.iter().collect();
    if shown.len() > rows {
        shown.retain(|node| !node.cell.is_blank() || node.cell.marked);
    }
    let mut note = None;
    if shown.len() > rows {
        let kept = rows.saturating_sub(1).max(1);
        note = Some(spans![Role::Faint.span(t!("figure-more", n = shown.len() - kept))]);
        let (marked, others): (Vec<_>, Vec<_>) = shown.into_iter().partition(|node| node.cell.marked);
        shown = marked.into_iter().chain(others).take(kept).collect();
    }
    let held = |node: &Node| if node.cell.gone { "x".into() } else { node.cell.face.text.clone() };
    let name = |node: &Node| words::clip(&node.name, 24);
    let held_width = shown.iter().map(|node| held(node).width()).max().unwrap_or(0);
    let name_width = shown.iter().map(|node| name(node).width()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for node in shown {
        let sign = if node.cell.marked && !node.cell.gone { "▶" } else { " " };
        let mut line =
            spans![node.cell.span(format!("{sign}{} {}", right_aligned(&held(node), held_width), name(node)))];
        if !node.successors.is_empty() {
            let gap = " ".repeat(name_width - name(node).width());
            line.push(Role::Faint.span(format!("{gap} → {}", words::first(&node.successors, 8, ", "))));
        }
        lines.push(line);
    }
    lines.extend(note);
    lines
}

/// Upwards from a double line, or to the right, or else as its edges.
pub fn rooted(graph: &RootedGraph, columns: usize, rows: usize) -> Vec<Text> {
    let mut nodes = Vec::new();
    if graph.edges.len() <= RootedGraph::DRAWN {
        flatten(&graph.spanning_tree(), None, &mut nodes);
    }
    upwards(&nodes, columns, rows).or_else(|| branches::rightwards(&nodes, columns, rows)).unwrap_or_else(|| {
        let edges = graph.present_edges().map(|[a, b]| format!("{a}-{b}"));
        vec![spans![Role::Strong.span(words::first(edges, columns / 4, " "))]]
    })
}

/// Downwards, or to the right, or else as its nested lists.
pub fn scores(tree: &ScoreTree, player: Player, columns: usize, rows: usize) -> Vec<Text> {
    let mut nodes = Vec::new();
    if tree.leaves <= ScoreTree::DRAWN {
        flatten(&tree.branch(player), None, &mut nodes);
    }
    let drawn = downwards(&nodes, columns, rows).or_else(|| branches::rightwards(&nodes, columns, rows));
    drawn.unwrap_or_else(|| vec![spans![Role::Strong.span(words::clip(&tree.to_string(), columns))]])
}

fn flatten(tree: &figure::Branch, parent: Option<usize>, nodes: &mut Vec<Branch>) {
    let (own, text) = (nodes.len(), &tree.cell.face.text);
    nodes.push(Branch { parent, width: text.width(), lines: Some(vec![vec![tree.cell.span(text)]]) });
    tree.children.iter().for_each(|child| flatten(child, Some(own), nodes));
}

/// The tree comes centred, but other figures begin at the left.
fn downwards(nodes: &[Branch], columns: usize, rows: usize) -> Option<Vec<Text>> {
    let mut lines = branches::downwards(nodes, 1, 1, columns, rows)?;
    let margin = lines.iter().map(|line| line[0].text.len()).min()?;
    lines.iter_mut().for_each(|line| line[0].text.replace_range(..margin, ""));
    Some(lines)
}

fn upside_down(span: &mut Span) {
    let turned = |sign: char| match sign {
        '┌' => '└',
        '└' => '┌',
        '┐' => '┘',
        '┘' => '┐',
        '┬' => '┴',
        '┴' => '┬',
        other => other,
    };
    span.text = span.text.chars().map(turned).collect();
}

fn upwards(nodes: &[Branch], columns: usize, rows: usize) -> Option<Vec<Text>> {
    let mut lines = downwards(nodes, columns.checked_sub(4)?, rows)?;
    lines.reverse();
    lines.iter_mut().flatten().for_each(upside_down);
    lines.iter_mut().for_each(|line| line[0].text += "  ");
    let widest = max_width(&lines);
    let base = lines.last_mut()?;
    base[0] = Role::Faint.span("═".repeat(base[0].text.len()));
    base.push(Role::Faint.span("═".repeat(widest + 2 - width(base))));
    Some(lines)
}
