//! A cache of what was worked out about each case, for a problem whose cases are costly to answer.

use super::Case;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};

/// Past so many cases, or so many numbers in them, the cache is emptied.
const MOST_CASES: usize = 20_000;
const MOST_NUMBERS: usize = 5_000_000;

pub struct AnswerCache<T> {
    entries: RefCell<FxHashMap<Case, T>>,
    numbers: Cell<usize>,
}

impl<T> Default for AnswerCache<T> {
    fn default() -> Self {
        AnswerCache { entries: RefCell::default(), numbers: Cell::new(0) }
    }
}

impl<T: Clone> AnswerCache<T> {
    pub fn get(&self, case: &[u64]) -> Option<T> {
        self.entries.borrow().get(case).cloned()
    }

    pub fn insert(&self, case: &[u64], entry: T) {
        let mut entries = self.entries.borrow_mut();
        if entries.len() >= MOST_CASES || self.numbers.get() > MOST_NUMBERS {
            entries.clear();
            self.numbers.set(0);
        }
        self.numbers.update(|numbers| numbers + case.len());
        entries.insert(case.to_vec(), entry);
    }
}
