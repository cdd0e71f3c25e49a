//! Grundy values: from the theory, as the xor of the parts', or by search.

use super::Solver;
use crate::{
    analysis::patience::{Extra, Patience},
    error::{Result, within_reach},
    search::{self, Game, Nimber, Outcome, Value},
};

impl<G: Game> Solver<G> {
    /// None if the game has no Grundy values, or if that of anything which can follow is out of reach.
    ///
    /// With no patience, only parts are searched. They always are, since that is the quickest way to say who wins.
    pub fn grundy(&self, state: &G::State, patience: Option<Patience>) -> Result<Option<Nimber>> {
        if const { !G::KIND.has_grundy_values() } || !self.rules.kind().has_grundy_values() {
            return Ok(None);
        }
        if let Some(grundy) = self.theory.grundy(state) {
            return Ok(Some(grundy));
        }
        let parts = self.parts(state);
        if parts.is_empty() {
            return self.grundy_of_part(state, patience);
        }
        let mut total = Nimber::ZERO;
        for part in &parts {
            match self.grundy_of_part(part, Some(Patience::FULL))? {
                Some(grundy) => total = total + grundy,
                None => return Ok(None),
            }
        }
        Ok(Some(total))
    }

    fn grundy_of_part(&self, part: &G::State, patience: Option<Patience>) -> Result<Option<Nimber>> {
        let (rules, cached) = (&self.rules, &self.grundy_values);
        if let Some(grundy) = self.theory.grundy_of_part(part)?.or_else(|| cached.known(rules, part)) {
            return Ok(Some(grundy));
        }
        let stored = cached.memo.borrow().size();
        let Some(mut budget) = patience.and_then(|it| self.budget_for(Extra::Grundy, part, it, stored)) else {
            return Ok(None);
        };
        within_reach(cached.run(rules, part, &mut budget, &mut |budget| {
            search::grundy(rules, part, &mut cached.memo.borrow_mut(), budget)
        }))
    }

    /// A loss has the Grundy value 0 whatever follows it, so a known loss needs no Grundy search.
    pub fn grundy_or_zero_if_lost(&self, state: &G::State, patience: Patience) -> Result<Option<Nimber>> {
        if !self.rules.kind().has_grundy_values() {
            return Ok(None);
        }
        if self.theory.value(state) == Some(Value::LOSS)
            || self.outcomes.known(&self.rules, state) == Some(Outcome::Loss)
        {
            return Ok(Some(Nimber::ZERO));
        }
        self.grundy(state, Some(patience))
    }
}
