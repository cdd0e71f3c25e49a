//! Queens: one in each row of a square board, none attacking another.

use crate::{
    analysis::puzzle::{self, Board, Pick, Rules},
    document::figure::{Cell, Grid, Shade},
    games::prelude::*,
    search::{Budget, Puzzle},
};
use itertools::Itertools;

const QUEENS_SIZE: usize = 32;
const QUEENS_TABLE: u64 = 14;

pub static ENTRY: Entry = Entry {
    aliases: &["n-queens", "八皇后"],
    lesson: "backtracking",
    table: Some(|spec, sizes| {
        puzzle::table_of_sizes(sizes, 8, QUEENS_TABLE, |size| puzzle::position(&spec.setup, empty(size)))
    }),
    numbers: Numbers::Exactly(1),
    profile: puzzle::PROFILE,
    ..Entry::new("queens", "4", || t!("queens-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let (size, queens) = puzzle::read_numbered(&spec.text(), QUEENS_SIZE)?;
    Ok(puzzle::position(&spec.setup, Board::new(Rc::new(Queens { size }), queens)))
}

/// A pick's level is the row, and its option the column.
#[derive(Debug)]
struct Queens {
    size: usize,
}

fn empty(size: usize) -> Board {
    Board::new(Rc::new(Queens { size }), Vec::new())
}

/// Rows need no test, since the search puts one queen in each.
fn attacks(queen: Pick, square: Pick) -> bool {
    let (rows, columns) = (queen.level.abs_diff(square.level), queen.option.abs_diff(square.option));
    columns == 0 || columns == rows
}

impl Queens {
    fn grid(&self, board: &Board) -> Grid {
        let empty_row = |row| (0..self.size).map(|column| shaded(Cell::blank('.'), row, column)).collect();
        let mut rows: Vec<Vec<Cell>> = (0..self.size).map(empty_row).collect();
        for queen in &board.picks {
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

impl Rules for Queens {
    fn levels(&self) -> usize {
        self.size
    }

    fn allows(&self, board: &Board, square: Pick) -> bool {
        !board.picks.iter().any(|&queen| attacks(queen, square))
    }

    fn is_solution(&self, board: &Board) -> bool {
        board.picks.iter().tuple_combinations().all(|(&queen, &other)| !attacks(queen, other))
    }

    fn name(&self, square: Pick) -> String {
        format!("r{}c{}", square.level + 1, square.option + 1)
    }

    fn figure(&self, board: &Board) -> Figure {
        Figure::Grid(self.grid(board))
    }

    fn objection(&self, board: &Board, square: Pick) -> (String, Figure) {
        let attackers = board.picks.iter().copied().filter(|&queen| attacks(queen, square));
        let nearest = attackers.min_by_key(|queen| queen.level.abs_diff(square.level)).unwrap_or(square);
        let (mut grid, queen) = (self.grid(board), self.name(nearest));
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

    fn count(&self, board: &Board, budget: &mut Budget) -> Result<u64> {
        let (mut free, mut falling, mut rising) = ((1 << self.size) - 1, 0, 0);
        for queen in &board.picks {
            let (square, rows_above) = (1u64 << queen.option, board.level() - queen.level);
            free ^= square;
            falling |= square << rows_above;
            rising |= square >> rows_above;
        }
        count_by_masks(self.size - board.level(), free, falling, rising, budget)
    }

    fn exercise(&self, rng: &mut Rng) -> Board {
        let mut board = empty(rng.usize(4..=9));
        for row in 0..board.levels().saturating_sub(rng.usize(4..=6)) {
            let safe: Vec<Pick> = board.choices(row).filter(|&square| board.allows(square)).collect();
            let Some(square) = rng.choice(safe) else { break };
            board.make(square);
        }
        board
    }
}

/// The ways to fill so many more rows. Each mask has a bit for each square of the next row, so that only the safe
/// squares are ever listed: those whose column is `free`, and that no `falling` or `rising` diagonal attacks.
fn count_by_masks(rows: usize, free: u64, falling: u64, rising: u64, budget: &mut Budget) -> Result<u64> {
    budget.enter_call(1)?;
    if rows == 0 {
        budget.leave_call();
        return Ok(1);
    }
    let mut count = 0;
    let mut safe = free & !falling & !rising;
    while safe != 0 {
        let square = safe & safe.wrapping_neg();
        safe ^= square;
        count += count_by_masks(rows - 1, free ^ square, (falling | square) << 1, (rising | square) >> 1, budget)?;
    }
    budget.leave_call();
    Ok(count)
}
