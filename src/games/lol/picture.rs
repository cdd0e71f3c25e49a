//! The board as a figure, with some of its cells marked.

use super::rules::{Board, Cell};
use crate::{
    document::figure::{self, Row},
    games::prelude::*,
};
use std::ops::Range;

pub fn row(board: &Board) -> Row {
    let [l, o] = ['L', 'O'].map(figure::Cell::new);
    let letters = (0..).zip(&board.0).filter_map(|(place, cell)| match cell {
        Cell::L => Some((place, l.clone())),
        Cell::O => Some((place, o.clone())),
        Cell::Blank => None,
    });
    Row::new(board.0.len() as u64, letters.collect(), figure::Cell::blank('.').role(Role::Plain))
}

/// `width` cells of the board around `centre`.
pub fn around(board: &Board, centre: usize, width: usize) -> Range<usize> {
    figure::window(board.0.len(), centre, width)
}

pub fn board(board: &Board, marked: Range<usize>) -> Block {
    let mut row = row(board);
    row.marked.push(marked.start as u64..marked.end as u64);
    Figure::Row(row).into()
}
