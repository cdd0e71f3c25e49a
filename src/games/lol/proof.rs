//! Checks that a scan obeys the negamax equation on every board of every length.
//!
//! One automaton reads the board, and others read each board that is one move later. Of those, only the set of states
//! matters. That gives finitely many product states (the study calls them situations), and all of them are visited.

use super::{
    rules::{Board, Cell},
    scan::{Scan, StateId},
};
use crate::{error::Result, host::monitor, search::Outcome};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};
use std::{cmp::Reverse, collections::BinaryHeap, hash::Hash};

/// The scan with states merged where no further cells could tell them apart. State 0 starts.
struct Automaton {
    next: Vec<[u16; 3]>,
    outcomes: Vec<Outcome>,
}

/// Numbers equal keys alike, in order of first appearance.
fn classes<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> Vec<usize> {
    let mut distinct = IndexSet::with_hasher(FxBuildHasher);
    keys.map(|key| distinct.insert_full(key).0).collect()
}

impl Automaton {
    fn minimal(scan: &mut Scan) -> Self {
        let mut next: Vec<[usize; 3]> = Vec::new();
        while next.len() < scan.states() {
            let state = next.len() as StateId;
            next.push(Cell::ALL.map(|cell| scan.step(state, cell) as usize));
        }
        let outcome = |state: usize| scan.verdict(state as StateId).0;
        let mut class = classes((0..next.len()).map(outcome));
        loop {
            let finer = classes((0..next.len()).map(|state| (class[state], next[state].map(|to| class[to]))));
            if std::mem::replace(&mut class, finer) == class {
                break;
            }
        }
        let mut automaton = Automaton { next: Vec::new(), outcomes: Vec::new() };
        for state in 0..next.len() {
            if class[state] == automaton.next.len() {
                automaton.next.push(next[state].map(|to| class[to] as u16));
                automaton.outcomes.push(outcome(state));
            }
        }
        automaton
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct ProductState {
    state: u16,
    after_a_move: Vec<u16>,
    /// How much of `LOL` the board ends in, or 3 once it is there. Kept apart from the scan under test.
    lol: u8,
}

impl ProductState {
    fn read(&self, automaton: &Automaton, cell: Cell) -> Self {
        let step = |state: u16, cell: Cell| automaton.next[state as usize][cell as usize];
        let mut after_a_move: Vec<u16> = self.after_a_move.iter().map(|&state| step(state, cell)).collect();
        if cell == Cell::Blank {
            after_a_move.extend(Cell::LETTERS.map(|letter| step(self.state, letter)));
        }
        after_a_move.sort_unstable();
        after_a_move.dedup();
        let lol = match (self.lol, cell) {
            (3, _) | (2, Cell::L) => 3,
            (1, Cell::O) => 2,
            (_, Cell::L) => 1,
            _ => 0,
        };
        ProductState { state: step(self.state, cell), after_a_move, lol }
    }

    /// What the negamax equation makes of the scan's own values one move on.
    fn negamax(&self, automaton: &Automaton) -> Outcome {
        let best = self.after_a_move.iter().map(|&state| -automaton.outcomes[state as usize]).max();
        if self.lol == 3 { Outcome::Loss } else { best.unwrap_or(Outcome::Draw) }
    }
}

pub struct ProofResult {
    pub states: usize,
    pub situations: usize,
    /// A shortest board on which the scan is wrong, what it says, and the truth.
    pub wrong: Option<(Board, Outcome, Outcome)>,
}

pub fn check(scan: &mut Scan) -> Result<ProofResult> {
    let automaton = Automaton::minimal(scan);
    let mut seen = FxHashSet::default();
    // Shortest first and then fewest blanks, so the first failure rests on successors that are right.
    let mut queue =
        BinaryHeap::from([Reverse((0, 0, Vec::new(), ProductState { state: 0, after_a_move: Vec::new(), lol: 0 }))]);
    let mut wrong = None;
    while let Some(Reverse((length, blanks, cells, situation))) = queue.pop() {
        if !seen.insert(situation.clone()) {
            continue;
        }
        monitor::report(seen.len() as u64, 0)?;
        let (said, truth) = (automaton.outcomes[situation.state as usize], situation.negamax(&automaton));
        if said != truth {
            wrong = Some((Board(cells.into()), said, truth));
            break;
        }
        for cell in Cell::ALL {
            let longer = cells.iter().copied().chain([cell]).collect();
            let blanks = blanks + usize::from(cell == Cell::Blank);
            queue.push(Reverse((length + 1, blanks, longer, situation.read(&automaton, cell))));
        }
    }
    Ok(ProofResult { states: automaton.next.len(), situations: seen.len(), wrong })
}
