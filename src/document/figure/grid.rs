//! Cells in rows and columns.

use super::cell::{Cell, Shade};

/// A board, whose rows and columns are numbered where there is room.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// They are all of one length.
    pub rows: Vec<Vec<Cell>>,
    /// Whether a picture has lines between the cells, or only their shades.
    pub ruled: bool,
}

/// Text whose columns matter, with a cell for each letter.
#[derive(Clone, Debug, PartialEq)]
pub struct Lines(pub Vec<Vec<Cell>>);

fn longest(rows: &[Vec<Cell>]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

/// What lies past the end of a short row.
fn absent() -> Cell {
    Cell::blank('.').symbol("").shade(Shade::Clear)
}

impl Grid {
    /// The rows may differ in length.
    pub fn new(rows: Vec<Vec<Cell>>) -> Grid {
        let mut grid = Grid { rows, ruled: true };
        grid.pad(0, 0);
        grid
    }

    pub fn columns(&self) -> usize {
        longest(&self.rows)
    }

    fn pad(&mut self, rows: usize, columns: usize) {
        let columns = columns.max(self.columns());
        self.rows.resize(rows.max(self.rows.len()), Vec::new());
        self.rows.iter_mut().for_each(|row| row.resize(columns, absent()));
    }

    pub(super) fn mark(&mut self, before: &Grid) {
        // Cells that have just gone still need a place, to be marked in.
        self.pad(before.rows.len(), before.columns());
        let absent = absent();
        for (row, cells) in self.rows.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                cell.mark(before.rows.get(row).and_then(|old| old.get(column)).unwrap_or(&absent));
            }
        }
    }
}

impl Lines {
    pub fn of(lines: &[String]) -> Lines {
        Lines(lines.iter().map(|line| line.trim_end().chars().map(Cell::new).collect()).collect())
    }

    pub fn columns(&self) -> usize {
        longest(&self.0)
    }

    /// Only where the text keeps its shape. Once it has shifted, nearly every letter differs and no mark would help.
    pub(super) fn mark(&mut self, before: &Lines) {
        if self.0.iter().map(Vec::len).eq(before.0.iter().map(Vec::len)) {
            self.0.iter_mut().flatten().zip(before.0.iter().flatten()).for_each(|(cell, old)| cell.mark(old));
        }
    }
}
