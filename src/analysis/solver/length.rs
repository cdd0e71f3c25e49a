//! A game's length, found sooner than `search::game_length` finds it: the outcomes are known, so only best moves are tried.

use super::Solver;
use crate::{
    analysis::{
        budgets,
        patience::{Extra, Patience},
    },
    error::{Result, within_reach},
    search::{Budget, Game, LengthRule, Outcome, State, Value, recurse},
};

impl<G: Game> Solver<G> {
    /// None for a draw or a score, or if it is out of reach.
    pub fn length(&self, state: &G::State, patience: Patience) -> Result<Option<u64>> {
        if const { !G::KIND.has_outcomes() } {
            return Ok(None);
        }
        if !matches!(self.value(state, &mut budgets::full())?, Value::WIN | Value::LOSS) {
            return Ok(None);
        }
        if let Some(length) = self.known_length(state) {
            return Ok(Some(length));
        }
        if G::MAY_HAVE_CYCLES && self.rules.has_cycles() {
            let verdict = self.retrograde.verdict(&self.rules, state, &mut budgets::full())?;
            return Ok(verdict.map(|verdict| verdict.distance.into()));
        }
        let stored = self.lengths.memo.borrow().size();
        let Some(mut budget) = self.budget_for(Extra::Length, state, patience, stored) else { return Ok(None) };
        // Most of the time goes into picking out the best moves, so a reader's wait counts each move that is looked at.
        let move_cost = if patience.is_full() { 0 } else { state.weight() };
        within_reach(
            self.lengths
                .run(&self.rules, state, &mut budget, &mut |budget| self.search_length(state, budget, move_cost)),
        )
    }

    fn known_length(&self, state: &G::State) -> Option<u64> {
        self.theory.length(state).or_else(|| self.lengths.known(&self.rules, state))
    }

    fn search_length(&self, state: &G::State, budget: &mut Budget, move_cost: usize) -> Result<u64> {
        budget.enter_call(state.weight())?;
        let length = match self.known_length(state) {
            Some(length) => length,
            None if self.rules.ending(state)?.is_some() => 0,
            None => {
                let length = self.best_length(state, budget, move_cost)?;
                self.lengths.memo.borrow_mut().insert(&self.rules, state, length);
                budget.check_memo(self.lengths.memo.borrow().size())?;
                length
            }
        };
        budget.leave_call();
        Ok(length)
    }

    fn best_length(&self, state: &G::State, budget: &mut Budget, move_cost: usize) -> Result<u64> {
        let (value, length_rule) = (self.value(state, budget)?, self.rules.length_rule());
        let outcome = Outcome::win_if(value == Value::WIN);
        // A win can come no sooner than with the next move, and a loss no later than the theory allows.
        let unbeatable = match (length_rule, outcome) {
            (LengthRule::Suspense, _) => None,
            (LengthRule::Remoteness, Outcome::Win) => Some(1),
            (LengthRule::Remoteness, _) => self.theory.longest(state),
        };
        let mut best = 0;
        for mv in self.candidates(state, value)? {
            budget.spend(move_cost);
            let child = self.rules.play(state, &mv);
            if value != Value::LOSS && !value.is_kept_by(self.value(&child, budget)?) {
                continue;
            }
            let length = 1 + recurse(|| self.search_length(&child, budget, move_cost))?;
            if best == 0 || length_rule.prefers(outcome, length, best) {
                best = length;
            }
            if Some(best) == unbeatable {
                break;
            }
        }
        Ok(best)
    }
}
