//! Cells in rows and columns.

use super::strip::{right_aligned, underlined};
use crate::document::{
    Role, Text,
    figure::{Cell, Grid, Lines, window},
};
use unicode_width::UnicodeWidthStr;

/// A board with its rows and columns numbered. A marked cell is in brackets.
pub fn draw(grid: &Grid, columns: usize, rows: usize) -> Vec<Text> {
    let cells = || grid.rows.iter().flatten();
    let (height, breadth) = (grid.rows.len(), grid.columns().max(1));
    let focus = cells().position(|cell| cell.marked).unwrap_or(0);
    let widest = cells().map(|cell| cell.face.text.width()).max().unwrap_or(1);
    let pitch = (widest + 2).max(breadth.to_string().len() + 1);
    let shown_columns = window(grid.columns(), focus % breadth, (columns.saturating_sub(6) / pitch).max(1));
    // One line is for the numbers, and one for the note if rows are left out.
    let shown_rows =
        window(height, focus / breadth, if height < rows { height } else { rows.saturating_sub(2).max(1) });
    let before = if shown_columns.start > 0 { "…" } else { " " };
    let after = if shown_columns.end < grid.columns() { " …" } else { "" };

    let numbers: String =
        shown_columns.clone().map(|column| right_aligned(&format!("{} ", column + 1), pitch)).collect();
    let mut lines = vec![spans![Role::Faint.span(format!("  {before} {numbers}{after}").trim_end())]];
    for row in shown_rows.clone() {
        let mut line = spans![Role::Faint.span(format!("{:>3} ", row + 1))];
        for cell in &grid.rows[row][shown_columns.clone()] {
            let text = if cell.marked { format!("[{}]", cell.face.text) } else { format!("{} ", cell.face.text) };
            line.push(cell.span(right_aligned(&text, pitch)));
        }
        lines.push(line);
    }
    if shown_rows.len() < height {
        let note = t!("figure-rows", from = shown_rows.start + 1, to = shown_rows.end, rows = height);
        lines.push(spans![Role::Faint.span(note)]);
    }
    lines
}

pub fn lines(text: &Lines, rows: usize) -> Vec<Text> {
    let letters = |cells: &[Cell]| cells.iter().map(|cell| cell.span(&cell.face.text)).collect::<Text>();
    // A line of signs inside a board would tear it apart, so there the sign is at the end of the line.
    let with_sign = |cells: &Vec<Cell>| {
        let mut line = letters(cells);
        if cells.iter().any(|cell| cell.marked) {
            line.push(Role::Mark.span(right_aligned("<", text.columns() - cells.len() + 2)));
        }
        line
    };
    let mut lines = match &text.0[..] {
        [only] => underlined(letters(only)),
        several => several.iter().map(with_sign).collect(),
    };
    if lines.len() > rows {
        lines.truncate(rows.saturating_sub(1));
        lines.push(spans![Role::Faint.span("…")]);
    }
    lines
}
