//! The solver's retrograde searches.

use crate::{
    analysis::budgets,
    error::Result,
    search::{Budget, Game, GameGraph, Outcome, State, Verdict, retrograde},
};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::cell::RefCell;

/// A view asks about a position and all that follow it, so the latest searches are enough to keep.
const KEPT: usize = 2;

/// For games with cycles, which only a retrograde search can solve.
pub struct Retrograde<S>(RefCell<Vec<Solved<S>>>);

/// The result of one search.
struct Solved<S> {
    states: IndexSet<S, FxBuildHasher>,
    verdicts: Vec<Option<Verdict>>,
}

impl<S: State> Retrograde<S> {
    pub fn new() -> Self {
        Retrograde(RefCell::default())
    }

    /// Solves all that these can reach, in one search.
    pub fn solve(&self, game: &impl Game<State = S>, starts: &[S], budget: &mut Budget) -> Result<()> {
        let graph = GameGraph::explore(game, starts, budget)?;
        let verdicts = retrograde(&graph, &mut |_, _| ());
        let mut solved = self.0.borrow_mut();
        solved.truncate(KEPT - 1);
        solved.insert(0, Solved { states: graph.states, verdicts });
        Ok(())
    }

    /// None for a draw.
    pub fn verdict(&self, game: &impl Game<State = S>, state: &S, budget: &mut Budget) -> Result<Option<Verdict>> {
        let state = game.canonical(state);
        for solved in self.0.borrow().iter() {
            if let Some(index) = solved.states.get_index_of(&state) {
                return Ok(solved.verdicts[index]);
            }
        }
        self.solve(game, &[state], budget)?;
        Ok(self.0.borrow()[0].verdicts[0])
    }
}

/// Retrograde analysis of many states at once, for a caller that has no solver.
pub fn retrograde_outcomes<G: Game>(game: &G, starts: &[G::State]) -> Result<Vec<Outcome>> {
    let (solved, budget) = (Retrograde::new(), &mut budgets::full());
    solved.solve(game, starts, budget)?;
    starts.iter().map(|start| Ok(solved.verdict(game, start, budget)?.map_or(Outcome::Draw, |it| it.outcome))).collect()
}
