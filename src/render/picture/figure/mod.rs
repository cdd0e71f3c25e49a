//! A position as a panel: small for a node of a tree, or in full for a web page.

mod cells;
mod digraph;
mod piles;
mod rooted;
mod style;

pub use piles::GLANCE;
pub use style::FigureOptions;

use super::{
    font::Label,
    geometry::size,
    palette,
    panel::Panel,
    scene::{Align, Group, Scene},
};
use crate::{
    document::figure::{Cell, Figure, Part, PileLayout, RootedGraph, ScoreTree},
    language::words::clip,
};
use style::{Style, note, some_of};

/// The longest line of counters that a figure would need, in discs' widths.
pub fn longest_pile(figure: &Figure) -> u64 {
    match figure {
        Figure::Piles(figure) if figure.layout == PileLayout::InLine => {
            figure.piles.iter().map(|pile| pile.size + pile.taken).fold(0, u64::saturating_add).div_ceil(2)
        }
        Figure::Piles(figure) => figure.largest(),
        Figure::Parts(parts) => parts.iter().map(|part| longest_pile(&part.figure)).max().unwrap_or(0),
        Figure::Captioned(figure, _) => longest_pile(figure),
        _ => 0,
    }
}

/// Whether a node has room for it.
pub fn is_drawable(figure: &Figure) -> bool {
    draw(figure, FigureOptions { counters: false, wide: false }).is_some()
}

/// Whether only the name of the move to it tells it from its neighbours.
pub fn needs_move(figure: &Figure) -> bool {
    !is_drawable(figure) || figure.remark().is_some()
}

/// The figure for a node. None if it is too large, or only a name.
pub fn draw(figure: &Figure, options: FigureOptions) -> Option<Panel> {
    panel(figure, Style::Node(options))
}

pub fn name(text: &str) -> Panel {
    Label::small(clip(text, 24)).into()
}

impl Scene {
    /// A figure on its own, with the numbers that moves refer to. None if it is too large, or only a name.
    pub fn of_figure(figure: &Figure, title: String) -> Option<Scene> {
        let panel = panel(figure, Style::Full)?;
        let (area, mut marks) = (panel.extent().padded(4.0, 4.0).at(0.0, 0.0), Vec::new());
        panel.draw(area, &mut marks);
        Some(Scene { title, area, groups: vec![Group::new("position", marks)] })
    }
}

fn panel(figure: &Figure, style: Style) -> Option<Panel> {
    match figure {
        Figure::Row(row) => Some(cells::row(row, style)),
        Figure::Lists(lists) => Some(cells::lists(lists, style)),
        Figure::Grid(grid) => cells::grid(grid, style),
        Figure::Lines(text) => cells::lines(text, style),
        Figure::Piles(figure) => Some(piles::draw(figure, style)),
        Figure::Digraph(nodes) => Some(digraph::draw(nodes, style)),
        Figure::Rooted(graph) => {
            let most = if style.is_full() { RootedGraph::DRAWN } else { style.most_cells() };
            (graph.edges.len() <= most).then(|| rooted::rising(&graph.spanning_tree(), style.is_full()))
        }
        // The picture is that very tree, so its nodes need no drawing of their own.
        Figure::Tree(..) if !style.is_full() => Some(Panel::default()),
        Figure::Tree(tree, player) => (tree.leaves <= ScoreTree::DRAWN).then(|| rooted::hanging(&tree.branch(*player))),
        Figure::Parts(figures) => parts(figures, style),
        Figure::Captioned(figure, caption) => match (style, &caption.brief) {
            (Style::Full, _) => Some(Panel::down_left([panel(figure, style)?, note(&caption.text)], 3.0)),
            (_, Some(brief)) if caption.is_summary => Some(cells::boxed(&Cell::new(brief)).unstretched()),
            (_, Some(brief)) => Some(Panel::down(vec![panel(figure, style)?, note(brief)], 0.0)),
            (_, None) => panel(figure, style),
        },
        Figure::Name(_) => None,
    }
}

/// Side by side in a node. On a page, which may be a phone's, each is under the one before, with its name.
fn parts(parts: &[Part], style: Style) -> Option<Panel> {
    let focus = parts.iter().position(|part| part.marked).unwrap_or(0);
    let most = if parts.len() <= style.most_items() { parts.len() } else { style.most_items() / 2 };
    let mut panels = Vec::new();
    for index in some_of(parts.len(), focus, most) {
        let Some(index) = index else {
            panels.push(note("…"));
            continue;
        };
        let Part { name, figure, .. } = &parts[index];
        if let Style::Node(options) = style {
            if !panels.is_empty() {
                panels.push(Panel::space(size(1.0, 0.0)).filled(palette::RULE));
            }
            panels.push(draw(figure, FigureOptions { wide: false, ..options })?);
        } else {
            let heading = Label::small(format!("[{}] {name}", index + 1)).bold();
            panels.push(Panel::down_left([heading.into(), panel(figure, style)?], 2.0).aligned(Align::Left));
        }
    }
    Some(if style.is_full() { Panel::down(panels, 8.0) } else { Panel::across(panels, 4.0) })
}
