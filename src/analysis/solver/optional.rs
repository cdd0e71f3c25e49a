//! Searching for numbers that an answer can do without: Grundy values and lengths.

use crate::{
    analysis::{budgets, theory::Effort},
    error::{Error, Limit, Result, within_reach},
    search::{Budget, Memo, State},
};
use std::cell::{Cell, RefCell};

const QUICK_CALLS: u64 = 3_000_000;

pub struct OptionalSearch<S, V> {
    pub memo: RefCell<Memo<S, V>>,
    failures: Cell<u32>,
}

impl<S: State, V: Copy> OptionalSearch<S, V> {
    pub fn new(memo: Memo<S, V>) -> Self {
        OptionalSearch { memo: RefCell::new(memo), failures: Cell::new(0) }
    }

    pub fn has_failed(&self) -> bool {
        self.failures.get() > 0
    }

    /// After one search has failed, those of nearby states will mostly fail too, and a tree has many of them.
    fn budget(&self, effort: Effort) -> Budget {
        match self.failures.get() {
            0 if effort == Effort::Full => budgets::full(),
            0 => budgets::quick(QUICK_CALLS),
            1..=1000 => budgets::quick(3000),
            _ => budgets::quick(30),
        }
    }

    /// The value in the memo, or else the one that `search` finds. None if it is out of reach.
    pub fn find(
        &self,
        state: &S,
        effort: Effort,
        search: &mut dyn FnMut(&mut Budget) -> Result<V>,
    ) -> Result<Option<V>> {
        let known = self.memo.borrow().get(state);
        if known.is_some() || effort == Effort::None {
            return Ok(known);
        }
        let had_other_states = self.memo.borrow().size() > 0;
        let mut found = search(&mut self.budget(effort));
        if had_other_states && matches!(found, Err(Error::OutOfReach(Limit::States(_)))) {
            self.memo.borrow_mut().clear();
            found = search(&mut self.budget(effort));
        }
        let found = within_reach(found)?;
        if found.is_none() {
            self.memo.borrow_mut().clear();
            self.failures.set(self.failures.get().saturating_add(1));
        }
        Ok(found)
    }
}
