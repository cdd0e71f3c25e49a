//! What a game may add so that it is taught better. It needs none of it.

use super::{Position, Variant, Watcher, explanation, theory::RulesAlone};
use crate::{
    document::{Report, ValueTable},
    error::Result,
    search::{Game, Value},
};

pub trait Teach<G: Game = Self> {
    /// The working that a teacher would put on the board. `at` is the state with its solver.
    fn explain(&self, _state: &G::State, at: &Position, report: &mut Report) -> Result<()> {
        explanation::by_successors(at, report)
    }

    /// A table of the game's own, in place of that of every position within reach.
    fn table(&self, _state: &G::State) -> Option<Result<ValueTable>> {
        None
    }

    /// Runs one of the profile's `variants` that the shared searches cannot. None leaves it to them.
    fn search(&self, _variant: Variant, _state: &G::State, _watcher: &mut Watcher) -> Option<Result<Value>> {
        None
    }

    /// Runs one of the profile's `studies`, allowing each search so many calls.
    fn study(&self, _state: &G::State, _name: &str, _calls: u64, _report: &mut Report) -> Result<()> {
        Ok(())
    }

    /// The state as a case of the game's contest, if it is one.
    fn case(&self, _state: &G::State) -> Option<Vec<u64>> {
        None
    }
}

impl<G: Game> Teach<G> for RulesAlone {}
