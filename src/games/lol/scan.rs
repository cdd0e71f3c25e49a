//! The rule, as one left-to-right scan with finitely many states. `proof.rs` checks this very code.

use super::{
    patterns::{Found, Matcher, MatcherState, PATTERNS},
    rules::Cell,
};
use crate::search::Outcome;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::{cell::RefCell, collections::BTreeSet};

/// All that the scan knows about the cells read so far.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ScanState {
    board: MatcherState,
    odd_blanks: bool,
    /// The same cells after one move, for every move that so far leaves nothing to find.
    defences: BTreeSet<MatcherState>,
}

impl ScanState {
    fn read(&self, matcher: &Matcher, cell: Cell) -> ScanState {
        let board = matcher.read(&self.board, cell);
        let earlier = self.defences.iter().map(|defence| matcher.read(defence, cell));
        let here =
            Cell::LETTERS.iter().filter(|_| cell == Cell::Blank).map(|&letter| matcher.read(&self.board, letter));
        let defences = earlier
            .chain(here)
            .filter(|defence| defence.found == Found::Nothing && board.found < Found::Threat)
            .collect();
        ScanState { board, odd_blanks: self.odd_blanks ^ (cell == Cell::Blank), defences }
    }

    /// The outcome of a board that ends here. This is the rule that `proof.rs` checks.
    fn verdict(&self, matcher: &Matcher) -> (Outcome, Found) {
        let found = matcher.pad(&self.board).found;
        let outcome = match found {
            Found::Lol => Outcome::Loss,
            Found::Threat => Outcome::Win,
            Found::Nothing => Outcome::Draw,
            Found::Pattern if self.odd_blanks => Outcome::Win,
            Found::Pattern if self.defences.iter().any(|defence| matcher.pad(defence).found == Found::Nothing) => {
                Outcome::Draw
            }
            Found::Pattern => Outcome::Loss,
        };
        (outcome, found)
    }
}

pub type StateId = u32;
const UNSEEN: StateId = StateId::MAX;

/// A deterministic automaton that is built lazily, so that a transition seen before is one look-up.
#[derive(Default)]
pub struct Scan {
    pub matcher: Matcher,
    states: IndexSet<ScanState, FxBuildHasher>,
    next: Vec<[StateId; 3]>,
    verdicts: Vec<(Outcome, Found)>,
}

thread_local!(static SCAN: RefCell<Scan> = RefCell::new(Scan::new(&PATTERNS)));

/// Runs `work` on this thread's scan of all the patterns, which is the one that answers commands.
pub fn with_scan<T>(work: impl FnOnce(&mut Scan) -> T) -> T {
    SCAN.with_borrow_mut(work)
}

impl Scan {
    pub const START: StateId = 0;

    pub fn new(patterns: &[&'static str]) -> Self {
        let matcher = Matcher::new(patterns);
        let start = ScanState { board: matcher.start(), odd_blanks: false, defences: BTreeSet::new() };
        let mut scan = Scan { matcher, ..Scan::default() };
        scan.number(start);
        scan
    }

    fn number(&mut self, scan_state: ScanState) -> StateId {
        let (number, is_new) = self.states.insert_full(scan_state);
        if is_new {
            self.verdicts.push(self.states[number].verdict(&self.matcher));
            self.next.push([UNSEEN; 3]);
        }
        number as StateId
    }

    #[cold]
    fn add_transition(&mut self, state: StateId, cell: Cell) -> StateId {
        let next = self.number(self.states[state as usize].read(&self.matcher, cell));
        self.next[state as usize][cell as usize] = next;
        next
    }

    #[inline]
    pub fn step(&mut self, state: StateId, cell: Cell) -> StateId {
        match self.next[state as usize][cell as usize] {
            UNSEEN => self.add_transition(state, cell),
            next => next,
        }
    }

    /// The number of states built so far.
    pub fn states(&self) -> usize {
        self.next.len()
    }

    /// The verdict on a board that ends in this state.
    pub fn verdict(&self, state: StateId) -> (Outcome, Found) {
        self.verdicts[state as usize]
    }

    pub fn judge(&mut self, cells: &[Cell]) -> (Outcome, Found) {
        let end = cells.iter().fold(Scan::START, |state, &cell| self.step(state, cell));
        self.verdict(end)
    }
}
