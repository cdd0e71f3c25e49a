//! What a problem has worked out about its cases, for one whose cases are costly to answer.

use super::Case;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// Past so many, all are forgotten.
const MOST: usize = 100_000;

pub struct Known<T>(RefCell<FxHashMap<Case, T>>);

impl<T> Default for Known<T> {
    fn default() -> Self {
        Known(RefCell::default())
    }
}

impl<T: Clone> Known<T> {
    pub fn get(&self, case: &[u64]) -> Option<T> {
        self.0.borrow().get(case).cloned()
    }

    pub fn keep(&self, case: &[u64], fact: T) {
        let mut known = self.0.borrow_mut();
        if known.len() >= MOST {
            known.clear();
        }
        known.insert(case.to_vec(), fact);
    }
}
