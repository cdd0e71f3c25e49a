//! Figures in characters. A mark is always a sign as well as a colour.

mod cells;
mod graphs;
mod piles;

use super::{
    options::TextOptions,
    wrap::{max_width, put, truncate},
};
use crate::document::{Figure, Role, Text, figure::Part};

/// The most lines that a figure takes among other text.
pub const FIGURE_ROWS: usize = 34;
const PART_GAP: usize = 4;

impl TextOptions {
    /// The figure in at most `rows` lines. One that does not fit shows the part around its marks, and a `…`.
    pub fn figure(self, figure: &Figure, rows: usize) -> Vec<Text> {
        let lines = match figure {
            Figure::Row(row) => cells::row(row, self.width),
            Figure::Lists(lists) => cells::lists(lists, self.width, rows),
            Figure::Grid(grid) => cells::grid(grid, self.width, rows),
            Figure::Lines(text) => cells::lines(text, rows),
            Figure::Piles(piles) => piles::draw(piles, self.width, rows),
            Figure::Digraph(nodes) => graphs::digraph(nodes, rows),
            Figure::Rooted(graph) => graphs::rooted(graph, self.width, rows),
            Figure::Tree(tree, player) => graphs::scores(tree, *player, self.width, rows),
            Figure::Parts(parts) => side_by_side(parts, self, rows),
            Figure::Stack(figures) => figures.iter().fold(Vec::new(), |mut lines, figure| {
                lines.extend(self.figure(figure, rows.saturating_sub(lines.len())));
                lines
            }),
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

/// As many parts as fit, from number `first` on: their lines, and how many they are.
fn fill(parts: &[Part], first: usize, options: TextOptions, rows: usize) -> (Vec<Text>, usize) {
    let (mut lines, mut shown) = (Vec::new(), 0);
    // Where the next part goes.
    let (mut top, mut left) = (0, 0);
    for (index, part) in parts.iter().enumerate().skip(first) {
        let role = if part.marked { Role::Mark } else { Role::Strong };
        let mut block = vec![options.clean(&spans![role.span(format!("[{}] {}", index + 1, part.name).trim_end())])];
        block.extend(options.figure(&part.figure, rows.saturating_sub(1)));
        if left + max_width(&block) > options.width {
            (top, left) = (lines.len(), 0);
        }
        if shown > 0 && top + block.len() > rows {
            break;
        }
        lines.resize(lines.len().max(top + block.len()), Text::new());
        for (line, added) in lines[top..].iter_mut().zip(&block) {
            put(line, left, added);
        }
        left += max_width(&block) + PART_GAP;
        shown += 1;
    }
    (lines, shown)
}

/// The parts of a sum side by side, each under its number.
fn side_by_side(parts: &[Part], options: TextOptions, rows: usize) -> Vec<Text> {
    let (lines, shown) = fill(parts, 0, options, rows);
    if shown == parts.len() {
        return lines;
    }
    let marked = parts.iter().position(|part| part.marked).unwrap_or(0);
    let (mut lines, mut shown) = fill(parts, 0, options, rows.saturating_sub(1));
    if marked >= shown {
        (lines, shown) = fill(parts, marked, options, rows.saturating_sub(1));
    }
    lines.push(spans![Role::Faint.span(t!("figure-more", n = parts.len() - shown))]);
    lines
}

#[cfg(test)]
mod tests;
