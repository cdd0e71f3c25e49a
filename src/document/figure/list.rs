//! Cells in a line under a label, which can leave it or join it at either end.

use super::cell::Cell;
use std::collections::BTreeMap;

/// How many cells a long list keeps at each end. No drawing shows more.
const KEPT: usize = 50;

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

    /// All of up to `most` cells, or else the two ends and the first marks. A `None` stands for those left out.
    pub fn excerpt(&self, most: usize) -> Vec<Option<&Cell>> {
        let is_whole = self.cells.len() <= most + usize::from(self.cells.values().any(|cell| cell.gone));
        let middle = most / 3..self.cells.len().saturating_sub(most / 3);
        let (mut shown, mut next, mut marks) = (Vec::new(), None, 0);
        for (index, (&place, cell)) in self.cells.iter().enumerate() {
            marks += usize::from(cell.marked);
            if is_whole || !middle.contains(&index) || (cell.marked && marks <= 2) {
                if next.is_some_and(|next| next != place) {
                    shown.push(None);
                }
                shown.push(Some(cell));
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
pub(super) fn mark(now: &mut [List], before: &[List]) {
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
