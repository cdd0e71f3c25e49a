//! Queens: one in each row of a square board, none attacking another.

mod masks;
mod rules;

use crate::{
    analysis::puzzle::{self, Board, Pick},
    document::figure::{Cell, Grid, Shade},
    games::prelude::*,
    search::{Budget, Puzzle},
};
use rules::{Queens, attacks};

const QUEENS_SIZE: usize = 32;
const QUEENS_TABLE: u64 = 14;

pub static ENTRY: Entry = Entry {
    aliases: &["n-queens", "八皇后"],
    lesson: "backtracking",
    table: Some(|spec, sizes| {
        puzzle::table_of_sizes(sizes, 8, QUEENS_TABLE, |size| puzzle::position(&spec.setup, Queens::empty(size)))
    }),
    numbers: Numbers::Exactly(1),
    profile: puzzle::PROFILE,
    ..Entry::new("queens", "4", || t!("queens-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let (size, queens) = puzzle::read_numbered(&spec.text(), QUEENS_SIZE)?;
    Ok(puzzle::position(&spec.setup, Queens { size, queens }))
}

impl Queens {
    fn grid(&self) -> Grid {
        let empty_row = |row| (0..self.size).map(|column| shaded(Cell::blank('.'), row, column)).collect();
        let mut rows: Vec<Vec<Cell>> = (0..self.size).map(empty_row).collect();
        for queen in &self.queens {
            rows[queen.level][queen.option] = shaded(Cell::new('Q').symbol('♛'), queen.level, queen.option);
        }
        Grid { ruled: false, ..Grid::new(rows) }
    }
}

fn shaded(cell: Cell, row: usize, column: usize) -> Cell {
    cell.shade(if (row + column) % 2 == 1 { Shade::Grey } else { Shade::White })
}

/// The squares from a queen to one that it attacks, both included.
fn line_of_attack(queen: Pick, square: Pick) -> Vec<(usize, usize)> {
    let towards = |from: usize, to: usize, steps: usize| if to < from { from - steps } else { to.min(from + steps) };
    let steps = 0..=queen.level.abs_diff(square.level);
    steps
        .map(|steps| (towards(queen.level, square.level, steps), towards(queen.option, square.option, steps)))
        .collect()
}

impl Board for Queens {
    fn picks(&self) -> &[Pick] {
        &self.queens
    }

    fn problem(&self) -> String {
        self.size.to_string()
    }

    fn name(&self, square: Pick) -> String {
        format!("r{}c{}", square.level + 1, square.option + 1)
    }

    fn figure(&self) -> Figure {
        Figure::Grid(self.grid())
    }

    fn objection(&self, square: Pick) -> (String, Figure) {
        let attackers = self.queens.iter().copied().filter(|&queen| attacks(queen, square));
        let nearest = attackers.min_by_key(|queen| queen.level.abs_diff(square.level)).unwrap_or(square);
        let (mut grid, queen) = (self.grid(), self.name(nearest));
        if nearest != square {
            grid.rows[square.level][square.option] = Cell::new('×').role(Role::Loss);
        }
        for (row, column) in line_of_attack(nearest, square) {
            grid.rows[row][column].marked = true;
        }
        if nearest == square {
            return (t!("queens-taken"), Figure::Grid(grid));
        }
        let is_column = nearest.option == square.option;
        (if is_column { t!("queens-column", queen) } else { t!("queens-diagonal", queen) }, Figure::Grid(grid))
    }

    fn count(&self, budget: &mut Budget) -> Result<u64> {
        masks::count(self, budget)
    }

    fn exercise(rng: &mut Rng) -> Queens {
        let mut board = Queens::empty(rng.usize(5..=8));
        for row in 0..board.size - rng.usize(4..=5) {
            let safe: Vec<Pick> = board.choices(row).filter(|&square| board.allows(square)).collect();
            let Some(square) = rng.choice(safe) else { break };
            board.make(square);
        }
        board
    }

    fn answer(&self) -> String {
        words::join(self.queens.iter().map(|queen| queen.option + 1), " ")
    }
}
