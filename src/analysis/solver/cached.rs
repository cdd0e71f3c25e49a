//! A search whose results are kept between questions.

use crate::{
    analysis::budgets,
    error::{Error, Limit, Result},
    search::{Budget, Game, Memo, State},
};
use std::cell::RefCell;

/// A search that is out of reach leaves the memo as it was, so that it changes no later answer.
pub struct CachedSearch<S, V> {
    pub memo: RefCell<Memo<S, V>>,
    /// The states that were out of reach: the calls that each was allowed, and what stopped it.
    failures: RefCell<Memo<S, (u64, Limit)>>,
}

impl<S: State, V: Copy> CachedSearch<S, V> {
    pub fn new() -> Self {
        CachedSearch { memo: RefCell::new(Memo::of_game()), failures: RefCell::new(Memo::of_game()) }
    }

    pub fn known(&self, game: &impl Game<State = S>, state: &S) -> Option<V> {
        let memo = self.memo.borrow();
        if memo.size() == 0 { None } else { memo.get(game, state) }
    }

    /// Runs `search`, which fills the memo, unless it has failed on this state with as many calls.
    pub fn run<T>(
        &self,
        game: &impl Game<State = S>,
        state: &S,
        budget: &mut Budget,
        search: &mut dyn FnMut(&mut Budget) -> Result<T>,
    ) -> Result<T> {
        let (at_start, calls) = (budget.clone(), budget.calls_left());
        if let Some((_, limit)) = self.failures.borrow().get(game, state).filter(|&(tried, _)| tried >= calls) {
            return Err(Error::OutOfReach(limit));
        }
        let memo_is_full = Error::OutOfReach(Limit::States(budgets::most().states));
        loop {
            self.memo.borrow_mut().set_checkpoint();
            let error = match search(budget) {
                Ok(found) => {
                    self.memo.borrow_mut().commit();
                    return Ok(found);
                }
                Err(error) => error,
            };
            let mut memo = self.memo.borrow_mut();
            memo.roll_back();
            if error != memo_is_full || memo.size() == 0 {
                if let Error::OutOfReach(limit) = error {
                    self.failures.borrow_mut().insert(game, state, (calls, limit));
                }
                return Err(error);
            }
            // The states of earlier questions took some of the room.
            memo.clear();
            *budget = at_start.clone();
        }
    }
}
