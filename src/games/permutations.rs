//! Permutations: every order of the numbers from 1 to n.

use crate::{
    analysis::puzzle::{self, Board, Pick, Rules},
    document::figure::Cell,
    games::prelude::*,
    search::Budget,
};

/// The count for a larger n does not fit in 64 bits.
const PERMUTATIONS_SIZE: usize = 20;

pub static ENTRY: Entry = Entry {
    aliases: &["全排列"],
    lesson: "backtracking",
    table: Some(|spec, sizes| {
        let board = |size| puzzle::position(&spec.setup, Board::new(Rc::new(Order { size }), Vec::new()));
        puzzle::table_of_sizes(sizes, 6, PERMUTATIONS_SIZE as u64, board)
    }),
    numbers: Numbers::Exactly(1),
    profile: puzzle::PROFILE,
    ..Entry::new("permutations", "3", || t!("permutations-rules"), open)
};

/// A pick's level is the place, and its option is one less than the number.
#[derive(Debug)]
struct Order {
    size: usize,
}

fn open(spec: &Spec) -> Result<Position> {
    let (size, placed) = puzzle::read_numbered(&spec.text(), PERMUTATIONS_SIZE)?;
    Ok(puzzle::position(&spec.setup, Board::new(Rc::new(Order { size }), placed)))
}

fn times_used(board: &Board, option: usize) -> usize {
    board.picks.iter().filter(|pick| pick.option == option).count()
}

impl Order {
    fn cells(&self, board: &Board) -> Vec<Cell> {
        let mut cells = vec![Cell::new(" _ ").symbol(" "); self.size];
        for pick in &board.picks {
            cells[pick.level] = Cell::boxed(pick.option + 1).role(Role::Strong);
        }
        cells
    }
}

impl Rules for Order {
    fn levels(&self) -> usize {
        self.size
    }

    fn allows(&self, board: &Board, pick: Pick) -> bool {
        times_used(board, pick.option) == 0
    }

    fn is_solution(&self, board: &Board) -> bool {
        (0..self.size).all(|option| times_used(board, option) == 1)
    }

    fn name(&self, pick: Pick) -> String {
        t!("permutations-put", number = pick.option + 1)
    }

    fn figure(&self, board: &Board) -> Figure {
        Figure::list(&self.cells(board))
    }

    fn objection(&self, board: &Board, pick: Pick) -> (String, Figure) {
        let place = board.picks.iter().find(|other| other.option == pick.option).map_or(0, |other| other.level);
        let (number, mut cells) = (pick.option + 1, self.cells(board));
        cells[place].marked = true;
        if pick.level >= board.level() {
            cells[pick.level] = Cell::rejected(number);
        }
        (t!("permutations-used", number, place = place + 1), Figure::list(&cells))
    }

    /// The numbers that are left can follow in any order, if there is one for each place.
    fn count(&self, board: &Board, _: &mut Budget) -> Result<u64> {
        let places = (self.size - board.level()) as u64;
        Ok(if board.picks.len() == board.level() { (1..=places).product() } else { 0 })
    }

    fn exercise(&self, rng: &mut Rng) -> Board {
        let size = rng.usize(4..=8);
        let mut options: Vec<usize> = (0..size).collect();
        rng.shuffle(&mut options);
        let placed = (0..size - rng.usize(3..=size.min(6))).map(|level| Pick { level, option: options[level] });
        Board::new(Rc::new(Order { size }), placed.collect())
    }
}
