//! A position as a panel: small for a node of a tree, or in full for a web page.

mod cells;
mod digraph;
mod mode;
mod piles;
mod rooted;
mod score_tree;
mod tidy;

pub use mode::Mode;
pub use piles::SMALL_PILE;

use super::{
    font::Label,
    geometry::size,
    palette,
    panel::Panel,
    scene::{Align, Group, Scene},
};
use crate::document::figure::{Cell, Figure, Part, PileLayout, ScoreTree};
use mode::{note, window_indices};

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

/// Whether a node has room for the figure.
pub fn is_drawable(figure: &Figure) -> bool {
    draw(figure, Mode::Node { counters: false, wide: false }).is_some()
}

impl Scene {
    /// A figure on its own, with the numbers that moves refer to. None if it is too large, or only a name.
    pub fn of_figure(figure: &Figure, title: String) -> Option<Scene> {
        let panel = draw(figure, Mode::Full)?;
        let (area, mut marks) = (panel.extent().padded(4.0, 4.0).at(0.0, 0.0), Vec::new());
        panel.draw(area, &mut marks);
        Some(Scene { title, area, groups: vec![Group::new("position", marks)] })
    }
}

/// None if the figure is too large, or only a name.
pub fn draw(figure: &Figure, mode: Mode) -> Option<Panel> {
    match figure {
        Figure::Row(row) => Some(cells::row(row, mode)),
        Figure::Lists(lists) => Some(cells::lists(lists, mode)),
        Figure::Grid(grid) => cells::grid(grid, mode),
        Figure::Lines(text) => cells::lines(text, mode),
        Figure::Piles(figure) => Some(piles::draw(figure, mode)),
        Figure::Digraph(nodes) => Some(digraph::draw(nodes, mode)),
        Figure::Rooted(graph) => rooted::draw(graph, mode),
        // The picture is that very tree, so its nodes need no drawing of their own.
        Figure::Tree(..) if !mode.is_full() => Some(Panel::default()),
        Figure::Tree(tree, player) => (tree.leaves <= ScoreTree::DRAWN).then(|| score_tree::draw(tree, *player)),
        Figure::Parts(figures) => parts(figures, mode),
        Figure::Stack(figures) => {
            let line = |figure: &Figure| match figure {
                Figure::Name(text) => Some(Label::small(text).into()),
                other => draw(other, mode).map(Panel::unstretched),
            };
            Some(Panel::down(figures.iter().filter_map(line).collect(), 1.0))
        }
        Figure::Captioned(figure, caption) => match (mode, &caption.brief) {
            (Mode::Full, _) => Some(Panel::down_left([draw(figure, mode)?, note(&caption.text)], 3.0)),
            (_, Some(brief)) if caption.is_summary => Some(cells::boxed(&Cell::new(brief)).unstretched()),
            (_, Some(brief)) => Some(Panel::down(vec![draw(figure, mode)?, note(brief)], 0.0)),
            (_, None) => draw(figure, mode),
        },
        Figure::Name(_) => None,
    }
}

/// Side by side in a node. On a page, which may be a phone's, each is under the one before, with its name.
fn parts(parts: &[Part], mode: Mode) -> Option<Panel> {
    let focus = parts.iter().position(|part| part.marked).unwrap_or(0);
    let most = if parts.len() <= mode.max_items() { parts.len() } else { mode.max_items() / 2 };
    let mut panels = Vec::new();
    for index in window_indices(parts.len(), focus, most) {
        let Some(index) = index else {
            panels.push(note("…"));
            continue;
        };
        let Part { name, figure, .. } = &parts[index];
        if let Mode::Node { counters, .. } = mode {
            if !panels.is_empty() {
                panels.push(Panel::space(size(1.0, 0.0)).filled(palette::RULE));
            }
            panels.push(draw(figure, Mode::Node { counters, wide: false })?);
        } else {
            let heading = Label::small(format!("[{}] {name}", index + 1)).bold();
            let mut drawn =
                if let Figure::Name(text) = figure { Label::small(text).into() } else { draw(figure, mode)? };
            drawn.move_targets_to(index);
            panels.push(Panel::down_left([heading.into(), drawn], 2.0).aligned(Align::Left));
        }
    }
    Some(if mode.is_full() { Panel::down(panels, 8.0) } else { Panel::across(panels, 4.0) })
}
