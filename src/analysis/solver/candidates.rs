//! The moves among which the solver looks for those that keep a state's value.

use super::Solver;
use crate::{
    analysis::theory::Moves,
    error::Result,
    search::{Game, Nimber, Value},
};

impl<G: Game> Solver<G> {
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
            let Some(moves) = self.theory.moves_in_part(state, index, value + difference)? else { return Ok(None) };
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
}
