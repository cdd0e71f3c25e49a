//! A case of a problem, its answer, and a cache for a problem whose cases are costly to answer.

use rustc_hash::FxHashMap;
use std::{
    borrow::Cow,
    cell::{Cell, RefCell},
};

/// One case, as the numbers after its count. Letters, words and signs are coded as numbers.
pub type Case = Vec<u64>;

/// The lines to print for one case, without the last line break.
pub type Answer = Cow<'static, str>;

/// The ways in which a case is large, such as the length of its list and its largest number.
pub type Sizes = Vec<u64>;

pub type Cases<'a> = Box<dyn Iterator<Item = Case> + 'a>;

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
