//! How much of a figure is drawn, and the panels that its shapes share.

use crate::{
    document::figure::{Grid, Target, window},
    render::picture::{
        font::Label,
        palette::{self, Pen},
        panel::Panel,
    },
};

pub const MARKED: Pen = Pen::new(palette::INK, 2.0);

#[derive(Clone, Copy)]
pub enum Mode {
    Node {
        /// Each counter, and not just how many there are.
        counters: bool,
        /// In few lines, though that takes more width.
        wide: bool,
    },
    /// On its own, with its labels and numbers.
    Full,
}

impl Mode {
    pub fn is_full(self) -> bool {
        matches!(self, Mode::Full)
    }

    /// Only a figure on its own can be tapped.
    pub fn tappable(self, panel: Panel, target: impl FnOnce() -> Target) -> Panel {
        if self.is_full() { panel.with_target(target()) } else { panel }
    }

    /// Of a row, or of a grid's row or column.
    pub fn max_cells(self) -> usize {
        if self.is_full() { 32 } else { Grid::NODE_CELLS }
    }

    /// Of piles, a list's cells, nodes or parts.
    pub fn max_items(self) -> usize {
        if self.is_full() { 20 } else { 6 }
    }
}

pub fn note(text: impl ToString) -> Panel {
    Label::note(text).into()
}

/// Text with room for an outline, so that it takes the same room with a mark as without.
pub fn chip(label: Label) -> Panel {
    let least = label.extent().padded(3.0, 2.0);
    Panel::from(label).at_least(least)
}

/// A mark is an outline as well as a colour.
pub fn marked_if(is_marked: bool, panel: Panel) -> Panel {
    if is_marked { panel.filled(palette::MARK).outlined(MARKED) } else { panel }
}

/// The indices in a window on `len` items, with a `None` on each side that leaves some out.
pub fn window_indices(len: usize, focus: usize, most: usize) -> Vec<Option<usize>> {
    let shown = window(len, focus, most);
    let [before, after] = [shown.start > 0, shown.end < len].map(|is_cut| is_cut.then_some(None));
    before.into_iter().chain(shown.map(Some)).chain(after).collect()
}

/// A panel for each item, and an ellipsis for each `None`.
pub fn with_ellipses<T>(items: Vec<Option<T>>, draw: impl Fn(T) -> Panel) -> Vec<Panel> {
    items.into_iter().map(|item| item.map_or_else(|| note("…"), &draw)).collect()
}
