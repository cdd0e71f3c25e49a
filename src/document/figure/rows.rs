//! Cells in rows: one long numbered row, labelled lists, a board, or lines of text.

use super::cell::{Cell, Shade, shared_ends};
use crate::language::words::count;
use itertools::Itertools;
use std::{collections::BTreeMap, ops::Range};

/// How many cells a long list keeps at each end. No drawing shows more.
const KEPT: usize = 50;

/// Numbered cells in a line. Only the filled ones are listed, since there may be 10^18.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub len: u64,
    /// Each with its place, counted from 0, from left to right.
    pub filled: Vec<(u64, Cell)>,
    /// What all the other places show.
    pub unfilled: Cell,
    /// A line closes its left end.
    pub wall: bool,
    /// Where the filled cells are matters more than what lies between them, so a long row shows only those.
    pub sparse: bool,
    pub marked: Vec<Range<u64>>,
}

impl Row {
    pub fn new(len: u64, filled: Vec<(u64, Cell)>, unfilled: Cell) -> Row {
        Row { len, filled, unfilled, wall: false, sparse: false, marked: Vec::new() }
    }

    pub fn cell(&self, place: u64) -> Cell {
        let found = self.filled.binary_search_by_key(&place, |(place, _)| *place);
        let cell = found.map_or(&self.unfilled, |index| &self.filled[index].1);
        Cell { marked: self.marked.iter().any(|places| places.contains(&place)), ..cell.clone() }
    }

    /// The places that a sparse row shows: the filled and the marked ones.
    pub fn landmarks(&self) -> Vec<u64> {
        let filled = self.filled.iter().map(|(place, _)| *place);
        filled.merge(self.marked.iter().map(|places| places.start)).dedup().collect()
    }

    /// One window of `width` places on the marks, or one on each end of them.
    pub fn windows(&self, width: u64) -> Vec<Range<u64>> {
        let first = self.marked.first().map_or(0, |places| places.start);
        let end = self.marked.last().map_or(0, |places| places.end);
        let around = |centre: u64| {
            let start = centre.saturating_sub(width / 2).min(self.len.saturating_sub(width));
            start..self.len.min(start + width)
        };
        if end - first <= width {
            vec![around(first + (end - first) / 2)]
        } else {
            vec![around(first + width / 3), around(end - width / 3)]
        }
    }

    pub fn heading(&self, window: &Range<u64>) -> String {
        t!("figure-window", from = count(window.start + 1), to = count(window.end), cells = count(self.len))
    }

    pub(super) fn mark(&mut self, before: &Row) {
        let (start, end) = shared_ends(&self.filled, &before.filled);
        let [now, old] = [&self.filled, &before.filled].map(|filled| &filled[start..filled.len() - end]);
        let places = now.iter().chain(old).map(|(place, _)| *place).sorted().dedup();
        let changed = places.filter(|&place| self.cell(place).face != before.cell(place).face);
        self.marked = changed.map(|place| place..place + 1).collect();
        self.len = self.len.max(before.len);
    }
}

/// Cells in a line under a label, which can leave it or join it at either end.
#[derive(Clone, Debug, PartialEq)]
pub struct List {
    /// It may be empty.
    pub label: String,
    /// By their places, since the middle of a long list is left out.
    pub cells: BTreeMap<usize, Cell>,
}

impl List {
    /// The most cells that are drawn without a gap.
    pub const WHOLE: usize = 40;

    pub fn new<'a, T>(label: impl Into<String>, items: &'a [T], cell: impl Fn(&'a T) -> Cell) -> List {
        let kept = (0..items.len()).take(KEPT).chain((KEPT..items.len()).rev().take(KEPT));
        List { label: label.into(), cells: kept.map(|place| (place, cell(&items[place]))).collect() }
    }

    /// A list of one number.
    pub fn single(label: &str, number: u64) -> List {
        List::new(label, &[number], Cell::boxed)
    }

    pub fn has_mark(&self) -> bool {
        self.cells.values().any(|cell| cell.marked)
    }

    /// All of up to `most` cells, or else the two ends and the first marks, each with its place. A `None` stands
    /// for those left out.
    pub fn excerpt(&self, most: usize) -> Vec<Option<(usize, &Cell)>> {
        let is_whole = self.cells.len() <= most + usize::from(self.cells.values().any(|cell| cell.gone));
        let middle = most / 3..self.cells.len().saturating_sub(most / 3);
        let (mut shown, mut next, mut marks) = (Vec::new(), None, 0);
        for (index, (&place, cell)) in self.cells.iter().enumerate() {
            marks += usize::from(cell.marked);
            if is_whole || !middle.contains(&index) || (cell.marked && marks <= 2) {
                if next.is_some_and(|next| next != place) {
                    shown.push(None);
                }
                shown.push(Some((place, cell)));
                next = Some(place + 1);
            }
        }
        shown
    }

    fn spans(&self, place: usize) -> bool {
        self.cells.range(..=place).next().is_some() && self.cells.range(place..).next().is_some()
    }

    /// Moves its cells to the places that they have in `longer`, if that ends with them.
    fn align_with(&mut self, longer: &List) {
        let end = |list: &List| list.cells.last_key_value().map_or(0, |(place, _)| place + 1);
        let shift = end(longer).saturating_sub(end(self));
        let moved: BTreeMap<_, _> = self.cells.iter().map(|(place, cell)| (place + shift, cell.clone())).collect();
        if moved.iter().all(|(place, cell)| longer.cells.get(place).is_none_or(|other| other.face == cell.face)) {
            self.cells = moved;
        }
    }
}

/// Puts back the cells that have left. Only a lone list marks them: among several, the mark is where they went.
pub(super) fn mark_lists(now: &mut [List], before: &[List]) {
    let mut before = before.to_vec();
    for (list, old) in now.iter_mut().zip(&mut before) {
        list.align_with(old);
        old.align_with(list);
        for (&place, cell) in &mut list.cells {
            cell.marked = old.cells.get(&place).map_or(!old.spans(place), |old| old.face != cell.face);
        }
    }
    let marked = now.len() == 1;
    for (list, old) in now.iter_mut().zip(before) {
        let left: Vec<_> = old.cells.iter().filter(|(place, _)| !list.spans(**place)).collect();
        for (&place, cell) in left {
            let symbol = &cell.face.symbol;
            list.cells.insert(place, Cell { marked, gone: true, ..Cell::new(format!("({symbol})")).symbol(symbol) });
        }
    }
}

/// A board, whose rows and columns are numbered where there is room.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// They are all of one length.
    pub rows: Vec<Vec<Cell>>,
    /// Whether a picture has lines between the cells, or only their shades.
    pub ruled: bool,
    /// That of its first row and column: 1, or 0 for an array.
    pub first_number: usize,
    /// A heavier line comes after every so many rows and columns.
    pub boxes: Option<usize>,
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
    /// The most rows or columns that a node of a tree has room for.
    pub const NODE_CELLS: usize = 16;

    /// The rows may differ in length.
    pub fn new(rows: Vec<Vec<Cell>>) -> Grid {
        let mut grid = Grid { rows, ruled: true, first_number: 1, boxes: None };
        grid.pad(0, 0);
        grid
    }

    pub fn columns(&self) -> usize {
        longest(&self.rows)
    }

    /// Whether a heavier line comes just before this row or column.
    pub fn begins_box(&self, index: usize) -> bool {
        index > 0 && self.boxes.is_some_and(|side| index.is_multiple_of(side))
    }

    pub fn fits_a_node(&self) -> bool {
        self.rows.len().max(self.columns()) <= Grid::NODE_CELLS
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
