//! Answers about a state: from the theory if the game has one, and else from a search with a budget.
//!
//! Each answer is a value, *out of reach*, or an error. None is ever a guess.
//! A test of `G::KIND` in a `const` block keeps a search from being compiled for games that cannot need it.

mod cached;
mod grundy;
mod length;
mod retrograde;

pub use retrograde::retrograde_outcomes;

use super::{
    convention::WithConvention,
    patience::{Extra, Outlook, Patience},
    theory::{Moves, RulesAlone, Theory},
};
use crate::{
    error::Result,
    search::{self, Bound, Budget, Cutoff, Game, Memo, Nimber, Outcome, Score, State, Value, Window},
};
use cached::CachedSearch;
use retrograde::Retrograde;
use std::{cell::RefCell, rc::Rc};

/// Keeps its memos between questions, so a tree pays for each position once.
pub struct Solver<G: Game> {
    pub rules: WithConvention<G>,
    pub theory: Rc<dyn Theory<G>>,
    /// Whether it may use the Sprague-Grundy theorem on a state's parts.
    adds_parts: bool,
    outcomes: CachedSearch<G::State, Outcome>,
    scores: CachedSearch<G::State, (Score, Option<Bound>)>,
    counts: RefCell<Memo<G::State, u64>>,
    grundy_values: CachedSearch<G::State, Nimber>,
    lengths: CachedSearch<G::State, u64>,
    pub retrograde: Retrograde<G::State>,
}

impl<G: Game> Solver<G> {
    pub fn new(rules: WithConvention<G>, theory: Option<Rc<dyn Theory<G>>>) -> Self {
        Solver {
            adds_parts: theory.is_some(),
            theory: theory.unwrap_or_else(|| Rc::new(RulesAlone)),
            outcomes: CachedSearch::new(),
            scores: CachedSearch::new(),
            counts: RefCell::new(Memo::of_game()),
            grundy_values: CachedSearch::new(),
            lengths: CachedSearch::new(),
            retrograde: Retrograde::new(),
            rules,
        }
    }

    /// Boxed, so that all but the searches share one copy of the game's loop.
    pub fn moves<'a>(&'a self, state: &'a G::State) -> Result<Moves<'a, G>> {
        Ok(Box::new(self.rules.game.moves(state)?))
    }

    /// The outcome for the player to move, the score, or the number of solutions.
    pub fn value(&self, state: &G::State, budget: &mut Budget) -> Result<Value> {
        if let Some(value) = self.theory.value(state) {
            return Ok(value);
        }
        if const { G::KIND.is_puzzle() } {
            return self.solutions(state, budget).map(Value::Solutions);
        }
        if let Some(value) = self.theory.search(state, budget)? {
            return Ok(value);
        }
        if G::MAY_HAVE_CYCLES && self.rules.has_cycles() {
            let verdict = self.retrograde.verdict(&self.rules, state, budget)?;
            return Ok(verdict.map_or(Value::DRAW, |verdict| Value::Outcome(verdict.outcome)));
        }
        if let Some(grundy) = self.grundy(state, None)? {
            return Ok(Value::Outcome(Outcome::win_if(grundy != Nimber::ZERO)));
        }
        if const { !G::KIND.has_grundy_values() } && self.rules.kind().has_score() {
            self.score(state, budget).map(Value::Score)
        } else {
            self.outcome(state, budget).map(Value::Outcome)
        }
    }

    fn outcome(&self, state: &G::State, budget: &mut Budget) -> Result<Outcome> {
        let (rules, cached) = (&self.rules, &self.outcomes);
        if let Some(outcome) = cached.known(rules, state) {
            return Ok(outcome);
        }
        cached.run(rules, state, budget, &mut |budget| {
            search::negamax(rules, state, &Cutoff::Always, &mut cached.memo.borrow_mut(), budget)
        })
    }

    fn score(&self, state: &G::State, budget: &mut Budget) -> Result<Score> {
        let (rules, cached) = (&self.rules, &self.scores);
        cached.run(rules, state, budget, &mut |budget| {
            search::minimax(rules, state, Some(Window::OPEN), &mut cached.memo.borrow_mut(), budget)
        })
    }

    /// None if no search for this extra is worth starting. Its memo has `stored` states.
    fn budget_for(&self, extra: Extra, state: &G::State, patience: Patience, stored: usize) -> Option<Budget> {
        let has_more_moves =
            &|most: u64| self.rules.moves(state).is_ok_and(|mut moves| moves.nth(most as usize).is_some());
        let (effort, positions) = (self.theory.effort(state), self.rules.game.fewest_positions(state));
        patience.budget(extra, &Outlook { effort, positions, has_more_moves, stored })
    }

    pub fn has_theory(&self, state: &G::State) -> bool {
        let is_known = |part: &G::State| matches!(self.theory.grundy_of_part(part), Ok(Some(_)));
        self.theory.value(state).is_some()
            || self.rules.kind().has_grundy_values()
                && (self.theory.grundy(state).is_some() || is_known(self.parts(state).first().unwrap_or(state)))
    }

    pub fn parts(&self, state: &G::State) -> Vec<G::State> {
        if self.adds_parts { self.rules.parts(state) } else { Vec::new() }
    }

    /// Legal moves, with all that lead to this Grundy value among them.
    pub fn candidates_to<'a>(&'a self, state: &'a G::State, target: Nimber) -> Result<Moves<'a, G>> {
        if let Some(moves) = self.theory.moves_to(state, target) {
            return Ok(moves);
        }
        match self.candidates_by_part(state, target)? {
            Some(moves) => Ok(moves),
            None => self.moves(state),
        }
    }

    /// A move changes one part, so that part alone must make the whole difference.
    fn candidates_by_part<'a>(&'a self, state: &'a G::State, target: Nimber) -> Result<Option<Moves<'a, G>>> {
        let mut parts = self.parts(state);
        if parts.is_empty() {
            parts.push(state.clone());
        }
        let mut values = Vec::new();
        for part in &parts {
            let Some(value) = self.theory.grundy_of_part(part)? else { return Ok(None) };
            values.push(value);
        }
        let difference = values.iter().copied().sum::<Nimber>() + target;
        let mut lists = Vec::new();
        for (index, value) in values.into_iter().enumerate() {
            let Some(moves) = self.theory.moves_in_part(state, index, value + difference) else { return Ok(None) };
            lists.push(moves);
        }
        Ok(Some(Box::new(lists.into_iter().flatten())))
    }

    /// Legal moves, with all that keep `value` among them.
    pub fn candidates<'a>(&'a self, state: &'a G::State, value: Value) -> Result<Moves<'a, G>> {
        if value != Value::LOSS {
            if let Some(moves) = self.theory.good_moves(state) {
                return Ok(moves);
            }
            if self.rules.kind().has_grundy_values() {
                return self.candidates_to(state, Nimber::ZERO);
            }
        }
        self.moves(state)
    }

    /// The count after each choice is kept, since every view goes on to ask for it.
    fn solutions(&self, state: &G::State, budget: &mut Budget) -> Result<u64> {
        if let Some(Value::Solutions(count)) = self.rules.ending(state)? {
            return Ok(count);
        }
        if let Some(count) = self.counts.borrow().get(&self.rules, state) {
            return Ok(count);
        }
        let mut total = 0;
        for mv in self.rules.moves(state)? {
            let child = self.rules.play(state, &mv);
            let known = self.counts.borrow().get(&self.rules, &child);
            let count = match known {
                Some(count) => count,
                None => self.count(&child, budget)?,
            };
            self.counts.borrow_mut().insert(&self.rules, &child, count);
            total += count;
        }
        self.counts.borrow_mut().insert(&self.rules, state, total);
        Ok(total)
    }

    fn count(&self, state: &G::State, budget: &mut Budget) -> Result<u64> {
        if let Some(Value::Solutions(count)) = self.rules.ending(state)? {
            return Ok(count);
        }
        if let Some(Value::Solutions(count)) = self.theory.search(state, budget)? {
            return Ok(count);
        }
        let mut total = 0;
        for mv in self.rules.moves(state)? {
            budget.enter_call(state.weight())?;
            total += self.count(&self.rules.play(state, &mv), budget)?;
            budget.leave_call();
        }
        Ok(total)
    }
}
