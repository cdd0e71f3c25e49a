//! The board, and which squares are attacked.

use crate::{
    analysis::puzzle::Pick,
    search::{Puzzle, State},
};
use itertools::Itertools;

/// A pick's level is the row, and its option the column.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Queens {
    pub size: usize,
    pub queens: Vec<Pick>,
}

impl State for Queens {}

/// Rows need no test, since the search puts one queen in each.
pub fn attacks(queen: Pick, square: Pick) -> bool {
    let (rows, columns) = (queen.level.abs_diff(square.level), queen.option.abs_diff(square.option));
    columns == 0 || columns == rows
}

impl Queens {
    pub fn empty(size: usize) -> Queens {
        Queens { size, queens: Vec::new() }
    }
}

impl Puzzle for Queens {
    type Choice = Pick;

    fn levels(&self) -> usize {
        self.size
    }

    fn choices(&self, row: usize) -> impl Iterator<Item = Pick> + use<> {
        (0..self.size).map(move |column| Pick { level: row, option: column })
    }

    fn allows(&self, square: Pick) -> bool {
        !self.queens.iter().any(|&queen| attacks(queen, square))
    }

    fn make(&mut self, square: Pick) {
        self.queens.push(square);
    }

    fn undo(&mut self, _: Pick) {
        self.queens.pop();
    }

    fn is_solution(&self) -> bool {
        self.queens.iter().tuple_combinations().all(|(&queen, &other)| !attacks(queen, other))
    }
}
