//! A directed graph: drawn if it is small, and else as a list of its nodes.

use super::mode::{MARKED, Mode, chip, marked_if, note, window_indices, with_ellipses};
use crate::{
    document::{
        Direction,
        figure::{Node, Target},
    },
    language::words::{self, clip},
    render::picture::{
        diagram::{self, Diagram, Gaps, Graph, Link},
        font::Label,
        geometry::size,
        layout::Layout,
        palette::{self, Pen},
        panel::Panel,
        scene::{Align, Mark, Shape},
    },
};
use itertools::Itertools;
use petgraph::graph::NodeIndex;

/// More arrows than these are a tangle.
const DRAWN_ARROWS: usize = 60;
const PHONE_WIDTH: f64 = 380.0;

fn drawn_node(node: &Node) -> diagram::Node {
    let (name, held) = (Label::small(clip(&node.name, 24)).bold(), Label::small(&node.cell.face.symbol));
    // It keeps room for a token, so that the graph stays still while one moves.
    let extent = size(name.extent().width + held.extent().width.max(15.0) + 18.0, 34.0);
    let (fill, pen) = match (node.cell.is_blank(), node.cell.marked) {
        (true, true) => (palette::PAPER, MARKED.dashed()),
        (true, false) => (palette::PAPER, Pen::new(palette::NOTE, 1.3)),
        (false, true) => (palette::MARK, MARKED),
        (false, false) => (palette::DRAW.0, Pen::new(palette::DRAW.1, 2.0)),
    };
    let labels = if node.cell.is_blank() { vec![name.into()] } else { vec![held.into(), name.into()] };
    diagram::Node { name: String::new(), panel: Panel::across(labels, 3.0), shape: Shape::Rounded, extent, fill, pen }
}

/// None if it is too large, or if some of its nodes are not listed.
fn as_graph(nodes: &[Node]) -> Option<Panel> {
    let mut graph = Graph::new();
    nodes.iter().for_each(|node| _ = graph.add_node(drawn_node(node)));
    for (from, node) in nodes.iter().enumerate() {
        for successor in node.successors.iter().unique() {
            let to = nodes.iter().position(|other| other.name == *successor)?;
            let link = Link { pen: Pen::new(palette::NOTE, 1.3), label: None };
            graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), link);
        }
    }
    if graph.edge_count() > DRAWN_ARROWS {
        return None;
    }
    let lay_out = |direction| {
        let diagram = Diagram::new(graph.clone(), direction, false, Gaps { nodes: 18.0, levels: 24.0 });
        Some((Layout::of(&diagram).ok()?, diagram))
    };
    let across = lay_out(Direction::Right).filter(|(layout, _)| layout.extent.width <= PHONE_WIDTH);
    let (layout, diagram) = across.or_else(|| lay_out(Direction::Down))?;
    let targets =
        layout.areas.iter().enumerate().map(|(node, &area)| Mark::Target { target: Target::item(node), area });
    Some(Panel::drawing(layout.draw(&diagram).into_iter().flat_map(|group| group.marks).chain(targets).collect()))
}

/// A list in full has a line for each node, with its arrows. In a node of a tree, it has those that hold something.
pub fn draw(nodes: &[Node], mode: Mode) -> Panel {
    let is_whole = mode.is_full() && nodes.len() <= mode.max_items();
    if is_whole && let Some(graph) = as_graph(nodes) {
        return graph;
    }
    let nodes: Vec<&Node> = nodes.iter().filter(|node| is_whole || !node.cell.is_blank()).collect();
    let focus = nodes.iter().position(|node| node.cell.marked).unwrap_or(0);
    let shown = window_indices(nodes.len(), focus, mode.max_items());
    let Mode::Node { wide, .. } = mode else {
        let line = |index: Option<usize>| {
            let Some(Node { name, cell, successors }) = index.map(|index| nodes[index]) else {
                return vec![note("…")];
            };
            let arrows = (!successors.is_empty()).then(|| note(format!("→ {}", words::first(successors, 8, ", "))));
            let held = marked_if(cell.marked, chip(Label::small(&cell.face.symbol)));
            let name = chip(Label::small(clip(name, 24)));
            vec![held, name.aligned(Align::Left), arrows.unwrap_or_default().aligned(Align::Left)]
        };
        return Panel::table(shown.into_iter().map(line).collect());
    };
    let panels = with_ellipses(shown, |index| {
        let Node { name, cell, .. } = nodes[index];
        marked_if(cell.marked, chip(Label::small(format!("{} {}", cell.face.symbol, clip(name, 16)))))
    });
    if wide { Panel::across(panels, 0.0) } else { Panel::down(panels, 0.0) }
}
