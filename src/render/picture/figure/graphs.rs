//! Graphs and trees. A node's label is a table, so each line of a tree is a thin, filled cell.

use super::mode::{Mode, chip, marked_if, note, window_indices, with_ellipses};
use crate::{
    document::figure::{Branch, Cell, Node, RootedGraph},
    language::words::{self, clip},
    render::picture::{
        font::Label,
        geometry::size,
        palette::{self, Colour, Pen},
        panel::Panel,
        scene::Align,
    },
};

const LINE: f64 = 2.0;
const STEM: f64 = 7.0;
const FORK: f64 = 3.0;

/// In full, a line for each node with its arrows. In a node of a tree, only those that hold something.
pub fn digraph(nodes: &[Node], mode: Mode) -> Panel {
    let is_whole = mode.is_full() && nodes.len() <= mode.max_items();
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

/// A tree whose root is a base line.
pub fn rooted(graph: &RootedGraph, mode: Mode) -> Option<Panel> {
    let most = if mode.is_full() { RootedGraph::DRAWN } else { mode.max_cells() };
    let root = (graph.edges.len() <= most).then(|| graph.spanning_tree())?;
    let branches = side_by_side(&root.children, None, true);
    let base = Panel::space(size(20.0, 3.0)).filled(palette::INK);
    let name = mode.is_full().then(|| Label::small(&root.cell.face.symbol).into());
    Some(Panel::down([branches, base].into_iter().chain(name).collect(), 0.0).fixed_size())
}

/// The panels in order from the root outwards.
fn outwards(mut panels: Vec<Panel>, rises: bool) -> Panel {
    if rises {
        panels.reverse();
    }
    Panel::down(panels, 0.0).fixed_size()
}

fn line(width: f64, height: f64, colour: Option<Colour>) -> Panel {
    Panel { fill: colour, ..Panel::space(size(width, height)) }
}

fn vertical_line(height: f64, colour: Option<Colour>) -> Panel {
    line(LINE, height, colour).unstretched()
}

fn colour_of(cell: &Cell) -> Colour {
    if cell.gone { palette::GREY } else { palette::INK }
}

/// A tree with its root at the top, or at the bottom if it `rises`.
pub fn subtree(tree: &Branch, rises: bool) -> Panel {
    let cell = &tree.cell;
    let label =
        Label::small(&cell.face.symbol).coloured(if cell.gone && !cell.marked { palette::FADED } else { palette::INK });
    // An even width puts the middle on a whole number, which Graphviz needs.
    let width = 2.0 * (label.extent().width / 2.0).ceil() + if rises { 6.0 } else { 12.0 };
    let mut node = Panel::from(label).at_least(size(width, 21.0));
    if cell.marked {
        node = node.filled(palette::MARK).outlined(Pen::THIN.dashed()).unstretched();
    }
    if tree.children.is_empty() {
        return node;
    }
    let colour = Some(if tree.children.iter().all(|child| child.cell.gone) { colour_of(cell) } else { palette::INK });
    outwards(vec![node, vertical_line(FORK, colour), side_by_side(&tree.children, colour, rises)], rises)
}

/// Each subtree on its stem, and a bar of this colour from the first stem to the last.
fn side_by_side(children: &[Branch], bar: Option<Colour>, rises: bool) -> Panel {
    let subtrees: Vec<Panel> = children.iter().map(|child| subtree(child, rises)).collect();
    let height = subtrees.iter().map(|subtree| subtree.extent().height).fold(0.0, f64::max);
    let column = |(index, subtree): (usize, Panel)| {
        let (cell, extent) = (&children[index].cell, subtree.extent());
        // The edge that was just removed leaves a gap.
        let stem = if cell.marked { None } else { Some(colour_of(cell)) };
        let arm = |has_neighbour: bool| line((extent.width - LINE) / 2.0, LINE, bar.filter(|_| has_neighbour));
        let joint = vec![arm(index > 0), line(LINE, LINE, bar.or(stem)), arm(index + 1 < children.len())];
        let spacer = Panel::space(size(0.0, height - extent.height + 1.0));
        outwards(vec![Panel::across(joint, 0.0).fixed_size(), vertical_line(STEM, stem), subtree, spacer], rises)
    };
    Panel::across(subtrees.into_iter().enumerate().map(column).collect(), 0.0).fixed_size()
}
