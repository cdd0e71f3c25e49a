//! A directed graph, as a list of its nodes.

use super::mode::{Mode, chip, marked_if, note, window_indices, with_ellipses};
use crate::{
    document::figure::Node,
    language::words::{self, clip},
    render::picture::{font::Label, panel::Panel, scene::Align},
};

/// In full, a line for each node with its arrows. In a node of a tree, only those that hold something.
pub fn draw(nodes: &[Node], mode: Mode) -> Panel {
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
