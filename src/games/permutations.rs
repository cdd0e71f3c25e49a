//! Permutations: every order of the numbers from 1 to n.

use crate::{
    analysis::puzzle::{self, Board, Pick},
    document::figure::Cell,
    games::prelude::*,
    search::{Budget, Puzzle},
};

/// The count for a larger n does not fit in 64 bits.
const PERMUTATIONS_SIZE: usize = 20;

pub static ENTRY: Entry = Entry {
    aliases: &["全排列"],
    lesson: "backtracking",
    table: Some(|spec, sizes| {
        let board = |size| puzzle::position(&spec.setup, Order { size, placed: Vec::new() });
        puzzle::table_of_sizes(sizes, 6, PERMUTATIONS_SIZE as u64, board)
    }),
    numbers: Numbers::Exactly(1),
    profile: puzzle::PROFILE,
    ..Entry::new("permutations", "3", || t!("permutations-rules"), open)
};

/// A pick's level is the place, and its option is one less than the number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Order {
    size: usize,
    placed: Vec<Pick>,
}

impl State for Order {}

fn open(spec: &Spec) -> Result<Position> {
    let (size, placed) = puzzle::read_numbered(&spec.text(), PERMUTATIONS_SIZE)?;
    Ok(puzzle::position(&spec.setup, Order { size, placed }))
}

impl Order {
    fn times_used(&self, option: usize) -> usize {
        self.placed.iter().filter(|pick| pick.option == option).count()
    }

    fn cells(&self) -> Vec<Cell> {
        let mut cells = vec![Cell::new(" _ ").symbol(" "); self.size];
        for pick in &self.placed {
            cells[pick.level] = Cell::boxed(pick.option + 1).role(Role::Strong);
        }
        cells
    }
}

impl Puzzle for Order {
    type Choice = Pick;

    fn levels(&self) -> usize {
        self.size
    }

    fn choices(&self, place: usize) -> impl Iterator<Item = Pick> + use<> {
        (0..self.size).map(move |option| Pick { level: place, option })
    }

    fn allows(&self, pick: Pick) -> bool {
        self.times_used(pick.option) == 0
    }

    fn make(&mut self, pick: Pick) {
        self.placed.push(pick);
    }

    fn undo(&mut self, _: Pick) {
        self.placed.pop();
    }

    fn is_solution(&self) -> bool {
        (0..self.size).all(|option| self.times_used(option) == 1)
    }
}

impl Board for Order {
    fn picks(&self) -> &[Pick] {
        &self.placed
    }

    fn problem(&self) -> String {
        self.size.to_string()
    }

    fn name(&self, pick: Pick) -> String {
        t!("permutations-put", number = pick.option + 1)
    }

    fn figure(&self) -> Figure {
        Figure::list(&self.cells())
    }

    fn objection(&self, pick: Pick) -> (String, Figure) {
        let place = self.placed.iter().find(|other| other.option == pick.option).map_or(0, |other| other.level);
        let (number, mut cells) = (pick.option + 1, self.cells());
        cells[place].marked = true;
        if pick.level >= self.level() {
            cells[pick.level] = Cell::rejected(number);
        }
        (t!("permutations-used", number, place = place + 1), Figure::list(&cells))
    }

    /// The numbers that are left can follow in any order, if there is one for each place.
    fn count(&self, _: &mut Budget) -> Result<u64> {
        let places = (self.size - self.level()) as u64;
        Ok(if self.placed.len() == self.level() { (1..=places).product() } else { 0 })
    }

    fn exercise(rng: &mut Rng) -> Order {
        let size = rng.usize(4..=8);
        let mut options: Vec<usize> = (0..size).collect();
        rng.shuffle(&mut options);
        let placed = (0..size - rng.usize(3..=size.min(6))).map(|level| Pick { level, option: options[level] });
        Order { size, placed: placed.collect() }
    }

    fn answer(&self) -> String {
        words::join(self.placed.iter().map(|pick| pick.option + 1), " ")
    }
}
