//! What a problem has worked out about its cases, for one whose cases are costly to answer.

use super::Case;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};

/// Past so many cases, or so many numbers in them, all are forgotten.
const MOST_CASES: usize = 20_000;
const MOST_NUMBERS: usize = 5_000_000;

pub struct AnswerCache<T> {
    facts: RefCell<FxHashMap<Case, T>>,
    numbers: Cell<usize>,
}

impl<T> Default for AnswerCache<T> {
    fn default() -> Self {
        AnswerCache { facts: RefCell::default(), numbers: Cell::new(0) }
    }
}

impl<T: Clone> AnswerCache<T> {
    pub fn get(&self, case: &[u64]) -> Option<T> {
        self.facts.borrow().get(case).cloned()
    }

    pub fn keep(&self, case: &[u64], fact: T) {
        let mut facts = self.facts.borrow_mut();
        if facts.len() >= MOST_CASES || self.numbers.get() > MOST_NUMBERS {
            facts.clear();
            self.numbers.set(0);
        }
        self.numbers.update(|numbers| numbers + case.len());
        facts.insert(case.to_vec(), fact);
    }
}
