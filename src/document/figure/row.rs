//! Numbered cells in a line. Only the filled ones are listed, since there may be 10^18.

use super::cell::{Cell, shared_ends};
use crate::language::words::count;
use itertools::Itertools;
use std::ops::Range;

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
