//! A game's length, found sooner than `search::game_length` finds it: the outcomes are known, so only best moves are tried.

use super::Solver;
use crate::{
    analysis::budgets,
    error::Result,
    search::{Budget, Game, LengthRule, Outcome, State, Value, recurse},
};

impl<G: Game> Solver<G> {
    /// None for a draw or a score, or if it is out of reach.
    pub fn length(&self, state: &G::State) -> Result<Option<u64>> {
        if const { !G::KIND.has_outcomes() } {
            return Ok(None);
        }
        if !matches!(self.value(state, &mut budgets::full())?, Value::WIN | Value::LOSS) {
            return Ok(None);
        }
        if let Some(length) = self.theory.length(state) {
            return Ok(Some(length));
        }
        if G::MAY_HAVE_CYCLES && self.rules.has_cycles() {
            return Ok(self.retrograde.verdict(&self.rules, state)?.map(|verdict| verdict.distance.into()));
        }
        self.lengths.find(state, self.theory.effort(state), &mut |budget| self.search_length(state, budget))
    }

    fn search_length(&self, state: &G::State, budget: &mut Budget) -> Result<u64> {
        budget.enter_call(state.weight())?;
        let known = self.theory.length(state).or_else(|| self.lengths.memo.borrow().get(state));
        let length = match known {
            Some(length) => length,
            None if self.rules.ending(state)?.is_some() => 0,
            None => {
                let length = self.best_length(state, budget)?;
                self.lengths.memo.borrow_mut().insert(state, length);
                budget.check_memo(self.lengths.memo.borrow().size())?;
                length
            }
        };
        budget.leave_call();
        Ok(length)
    }

    fn best_length(&self, state: &G::State, budget: &mut Budget) -> Result<u64> {
        let (value, length_rule) = (self.value(state, budget)?, self.rules.length_rule());
        let outcome = Outcome::win_if(value == Value::WIN);
        let stalls_a_loss = outcome == Outcome::Loss && length_rule == LengthRule::Remoteness;
        let longest = if stalls_a_loss { self.theory.longest(state) } else { None };
        let mut best = 0;
        for mv in self.candidates(state, value)? {
            let child = self.rules.play(state, &mv);
            if value != Value::LOSS && !value.is_kept_by(self.value(&child, budget)?) {
                continue;
            }
            let length = 1 + recurse(|| self.search_length(&child, budget))?;
            if best == 0 || length_rule.prefers(outcome, length, best) {
                best = length;
            }
            // The loss cannot be put off any longer than this.
            if Some(best) == longest {
                break;
            }
        }
        Ok(best)
    }
}
