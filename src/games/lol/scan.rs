//! The rule, as one left-to-right scan with finitely many states. `proof.rs` checks this very code.

use super::{
    patterns::{Found, Matcher, PATTERNS, Reading},
    rules::Cell,
};
use crate::search::Outcome;
use rustc_hash::FxHashMap;
use std::{cell::RefCell, collections::BTreeSet};

/// All that the scan knows about the cells read so far.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Memory {
    board: Reading,
    odd_blanks: bool,
    /// The same cells after one move, for every move that so far leaves nothing to find.
    saves: BTreeSet<Reading>,
}

impl Memory {
    fn read(&self, matcher: &Matcher, cell: Cell) -> Memory {
        let board = matcher.read(&self.board, cell);
        let earlier = self.saves.iter().map(|save| matcher.read(save, cell));
        let here =
            Cell::LETTERS.iter().filter(|_| cell == Cell::Blank).map(|&letter| matcher.read(&self.board, letter));
        let saves =
            earlier.chain(here).filter(|save| save.found == Found::Nothing && board.found < Found::Threat).collect();
        Memory { board, odd_blanks: self.odd_blanks ^ (cell == Cell::Blank), saves }
    }

    /// The rule itself.
    fn verdict(&self, matcher: &Matcher) -> (Outcome, Found) {
        let found = matcher.pad(&self.board).found;
        let outcome = match found {
            Found::Lol => Outcome::Loss,
            Found::Threat => Outcome::Win,
            Found::Nothing => Outcome::Draw,
            Found::Pattern if self.odd_blanks => Outcome::Win,
            Found::Pattern if self.saves.iter().any(|save| matcher.pad(save).found == Found::Nothing) => Outcome::Draw,
            Found::Pattern => Outcome::Loss,
        };
        (outcome, found)
    }
}

pub type State = u32;
const UNSEEN: State = State::MAX;

/// Numbers the states as they turn up, so that a step seen before is one look-up.
#[derive(Default)]
pub struct Scan {
    pub matcher: Matcher,
    memories: Vec<Memory>,
    numbers: FxHashMap<Memory, State>,
    next: Vec<[State; 3]>,
    verdicts: Vec<(Outcome, Found)>,
}

thread_local!(static RULE: RefCell<Scan> = RefCell::new(Scan::new(&PATTERNS)));

/// Lends out the scan that the product answers with.
pub fn with_rule<T>(work: impl FnOnce(&mut Scan) -> T) -> T {
    RULE.with_borrow_mut(work)
}

impl Scan {
    pub const START: State = 0;

    pub fn new(patterns: &[&'static str]) -> Self {
        let matcher = Matcher::new(patterns);
        let start = Memory { board: matcher.start(), odd_blanks: false, saves: BTreeSet::new() };
        let mut scan = Scan { matcher, ..Scan::default() };
        scan.number(start);
        scan
    }

    fn number(&mut self, memory: Memory) -> State {
        *self.numbers.entry(memory).or_insert_with_key(|memory| {
            self.verdicts.push(memory.verdict(&self.matcher));
            self.next.push([UNSEEN; 3]);
            self.memories.push(memory.clone());
            self.memories.len() as State - 1
        })
    }

    #[cold]
    fn learn(&mut self, state: State, cell: Cell) -> State {
        let next = self.number(self.memories[state as usize].read(&self.matcher, cell));
        self.next[state as usize][cell as usize] = next;
        next
    }

    #[inline]
    pub fn step(&mut self, state: State, cell: Cell) -> State {
        match self.next[state as usize][cell as usize] {
            UNSEEN => self.learn(state, cell),
            next => next,
        }
    }

    /// How many states have turned up so far.
    pub fn states(&self) -> usize {
        self.next.len()
    }

    /// The verdict on a board that ends in this state.
    pub fn verdict(&self, state: State) -> (Outcome, Found) {
        self.verdicts[state as usize]
    }

    pub fn judge(&mut self, cells: &[Cell]) -> (Outcome, Found) {
        let end = cells.iter().fold(Scan::START, |state, &cell| self.step(state, cell));
        self.verdict(end)
    }
}
