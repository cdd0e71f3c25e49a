//! A row with its cells numbered. A long one is shown through windows, or by its filled cells alone.

use super::strip::{labelled, right_aligned, underlined};
use crate::document::{
    Role, Text,
    figure::{Cell, Row},
};
use std::ops::Range;

/// Up to this many cells, each gets its number above it.
const NUMBERED: u64 = 24;
const WINDOW: u64 = 60;
/// A line has room for about so many cells that are far apart.
const SPARSE_CELLS: usize = 16;

pub fn draw(row: &Row, columns: usize) -> Vec<Text> {
    if row.len <= NUMBERED && 3 * (row.len as usize) < columns {
        numbered(row)
    } else if row.sparse && (row.len > WINDOW || (1..=SPARSE_CELLS).contains(&row.filled.len())) {
        landmarks(row, columns)
    } else {
        let window = |places: Range<u64>| {
            [vec![spans![Role::Faint.span(row.heading(&places))]], underlined(cells(row, places, 1))].concat()
        };
        row.windows(WINDOW.min(columns as u64)).into_iter().flat_map(window).collect()
    }
}

fn cells(row: &Row, places: Range<u64>, columns: usize) -> Text {
    places.map(|place| row.cell(place)).map(|cell| cell.span(right_aligned(&cell.face.text, columns))).collect()
}

fn numbered(row: &Row) -> Vec<Text> {
    let mut numbers = spans![Role::Faint.span((1..=row.len).map(|cell| format!("{cell:>3}")).collect::<String>())];
    let mut cells = cells(row, 0..row.len, 3);
    if row.wall {
        numbers.insert(0, " ".into());
        cells.insert(0, "│".into());
    }
    [vec![numbers], underlined(cells)].concat()
}

fn landmarks(row: &Row, columns: usize) -> Vec<Text> {
    let places = row.landmarks();
    let item = |index: usize| {
        let (place, cell) = (places[index], row.cell(places[index]));
        let follows_closely = if index == 0 { place == 0 } else { places[index - 1] + 1 == place };
        let gap = if follows_closely { "" } else { "… " };
        ((place + 1).to_string(), Cell { marked: cell.marked, ..Cell::new(format!("{gap}{}", cell.face.text)) })
    };
    labelled(places.len(), item, places.iter().position(|&place| row.cell(place).marked).unwrap_or(0), columns)
}
