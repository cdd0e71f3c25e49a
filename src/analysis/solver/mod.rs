//! Answers about a state: from the theory if the game has one, and else from a search with a budget.
//!
//! Each answer is a value, *out of reach*, or an error. None is ever a guess.
//! A test of `G::KIND` in a `const` block keeps a search from being compiled for games that cannot need it.

mod kept;
mod length;

pub use kept::retrograde_outcomes;

use super::{
    convention::WithConvention,
    theory::{Moves, RulesAlone, Theory},
};
use crate::{
    error::{Error, Result},
    search::{self, Budget, Cutoff, Game, Memo, Nimber, Outcome, State, Value},
};
use kept::{OptionalSearch, Retrograde};
use std::{cell::RefCell, rc::Rc};

/// Keeps its memos between questions, so a tree pays for each position once.
pub struct Solver<G: Game> {
    pub rules: WithConvention<G>,
    pub theory: Rc<dyn Theory<G>>,
    /// Whether it may use the Sprague-Grundy theorem on a state's parts.
    adds_parts: bool,
    outcomes: RefCell<Memo<G::State, Outcome>>,
    scores: RefCell<Memo<G::State, i64>>,
    counts: RefCell<Memo<G::State, u64>>,
    grundy_values: OptionalSearch<G::State, Nimber>,
    lengths: OptionalSearch<G::State, u64>,
    pub retrograde: Retrograde<G::State>,
}

fn memo<G: Game, V: Copy>(game: &Rc<G>) -> Memo<G::State, V> {
    let game = game.clone();
    Memo::keyed(move |state| game.memo_key(state))
}

impl<G: Game> Solver<G> {
    pub fn new(rules: WithConvention<G>, theory: Option<Rc<dyn Theory<G>>>) -> Self {
        Solver {
            adds_parts: theory.is_some(),
            theory: theory.unwrap_or_else(|| Rc::new(RulesAlone)),
            outcomes: RefCell::new(memo(&rules.game)),
            scores: RefCell::new(memo(&rules.game)),
            counts: RefCell::new(memo(&rules.game)),
            grundy_values: OptionalSearch::new(memo(&rules.game)),
            lengths: OptionalSearch::new(memo(&rules.game)),
            retrograde: Retrograde::new(),
            rules,
        }
    }

    /// Boxed, so that all but the searches share one copy of the game's loop.
    pub fn moves<'a>(&'a self, state: &'a G::State) -> Result<Moves<'a, G>> {
        Ok(Box::new(self.rules.moves(state)?))
    }

    /// The outcome for the player to move, the score, or the number of solutions.
    pub fn value(&self, state: &G::State, budget: &mut Budget) -> Result<Value> {
        if let Some(value) = self.theory.value(state) {
            return Ok(value);
        }
        if const { G::KIND.is_puzzle() } {
            return self.solutions(state, budget).map(Value::Solutions);
        }
        if G::MAY_HAVE_CYCLES && self.rules.has_cycles() {
            let verdict = self.retrograde.verdict(&self.rules, state)?;
            return Ok(verdict.map_or(Value::DRAW, |verdict| Value::Outcome(verdict.outcome)));
        }
        // Grundy values come first, since they will be asked for anyway. Negamax can stop early, so it reaches further.
        if !self.grundy_values.has_failed()
            && let Some(grundy) = self.grundy(state)?
        {
            return Ok(Value::Outcome(Outcome::win_if(grundy != Nimber::ZERO)));
        }
        let found = if const { !G::KIND.has_grundy_values() } && self.rules.kind().has_score() {
            search::minimax(&self.rules, state, None, &mut self.scores.borrow_mut(), budget).map(Value::Score)
        } else {
            let memo = &mut self.outcomes.borrow_mut();
            search::negamax(&self.rules, state, &Cutoff::Always, memo, budget).map(Value::Outcome)
        };
        // A memo that is full would put every later question out of reach too.
        if let Err(Error::OutOfReach(_)) = found {
            self.outcomes.borrow_mut().clear();
            self.scores.borrow_mut().clear();
        }
        found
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

    /// None if the game has no Grundy values, or if that of anything which can follow is out of reach.
    pub fn grundy(&self, state: &G::State) -> Result<Option<Nimber>> {
        if const { !G::KIND.has_grundy_values() } || !self.rules.kind().has_grundy_values() {
            return Ok(None);
        }
        if let Some(grundy) = self.theory.grundy(state) {
            return Ok(Some(grundy));
        }
        let parts = self.parts(state);
        if parts.is_empty() {
            return self.grundy_of_part(state);
        }
        let mut total = Nimber::ZERO;
        for part in &parts {
            match self.grundy_of_part(part)? {
                Some(grundy) => total = total + grundy,
                None => return Ok(None),
            }
        }
        Ok(Some(total))
    }

    fn grundy_of_part(&self, part: &G::State) -> Result<Option<Nimber>> {
        if let Some(grundy) = self.theory.grundy_of_part(part)? {
            return Ok(Some(grundy));
        }
        let memo = &self.grundy_values.memo;
        self.grundy_values.find(part, self.theory.effort(part), &mut |budget| {
            search::grundy(&self.rules, part, &mut memo.borrow_mut(), budget)
        })
    }

    /// A loss has the Grundy value 0 whatever follows it, so a known loss needs no Grundy search.
    pub fn grundy_or_zero_if_lost(&self, state: &G::State) -> Result<Option<Nimber>> {
        if !self.rules.kind().has_grundy_values() {
            return Ok(None);
        }
        if self.theory.value(state) == Some(Value::LOSS) {
            return Ok(Some(Nimber::ZERO));
        }
        let grundy = self.grundy(state)?;
        let searched_and_lost = self.outcomes.borrow().get(state) == Some(Outcome::Loss);
        Ok(if searched_and_lost { Some(Nimber::ZERO) } else { grundy })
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
        if let Some(count) = self.counts.borrow().get(state) {
            return Ok(count);
        }
        let mut total = 0;
        for mv in self.rules.moves(state)? {
            let child = self.rules.play(state, &mv);
            let known = self.counts.borrow().get(&child);
            let count = match known {
                Some(count) => count,
                None => self.count(&child, budget)?,
            };
            self.counts.borrow_mut().insert(&child, count);
            total += count;
        }
        self.counts.borrow_mut().insert(state, total);
        Ok(total)
    }

    fn count(&self, state: &G::State, budget: &mut Budget) -> Result<u64> {
        if let Some(Value::Solutions(count)) = self.rules.ending(state)? {
            return Ok(count);
        }
        if let Some(count) = self.theory.solutions(state, budget)? {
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
