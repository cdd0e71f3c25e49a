//! The board as a figure, with some of its cells marked.

use super::rules::Board;
use crate::games::prelude::*;
use std::ops::Range;

pub fn board(board: &Board, marked: Range<usize>) -> Block {
    let mut row = board.row();
    row.marked.push(marked.start as u64..marked.end as u64);
    Figure::Row(row).into()
}
