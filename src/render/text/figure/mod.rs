//! Figures in characters. A mark is always a sign as well as a colour.

mod graphs;
mod grid;
mod lists;
mod parts;
mod piles;
mod row;
mod strip;

use super::{options::TextOptions, wrap::truncate};
use crate::document::{Figure, Role, Text};

/// The most lines that a figure takes among other text.
pub const FIGURE_ROWS: usize = 34;

impl TextOptions {
    /// The figure in at most `rows` lines. One that does not fit shows the part around its marks, and a `…`.
    pub fn figure(self, figure: &Figure, rows: usize) -> Vec<Text> {
        let lines = match figure {
            Figure::Row(row) => row::draw(row, self.width),
            Figure::Lists(lists) => lists::draw(lists, self.width, rows),
            Figure::Grid(grid) => grid::draw(grid, self.width, rows),
            Figure::Lines(text) => grid::lines(text, rows),
            Figure::Piles(piles) => piles::draw(piles, self.width, rows),
            Figure::Digraph(nodes) => graphs::digraph(nodes, rows),
            Figure::Rooted(graph) => graphs::rooted(graph, self.width, rows),
            Figure::Tree(tree, player) => graphs::scores(tree, *player, self.width, rows),
            Figure::Parts(parts) => parts::draw(parts, self, rows, TextOptions::figure),
            Figure::Captioned(figure, caption) => {
                let mut lines = self.figure(figure, rows.saturating_sub(1).max(1));
                lines.push(spans![Role::Faint.span(&caption.text)]);
                lines
            }
            Figure::Name(name) => vec![spans![Role::Strong.span(name)]],
        };
        let ellipsis = if self.ascii { '~' } else { '…' };
        lines.iter().take(rows).map(|line| truncate(self.clean(line), self.width, ellipsis)).collect()
    }
}

#[cfg(test)]
mod tests;
