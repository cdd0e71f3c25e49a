//! The searches whose results a solver keeps between questions.

use crate::{
    analysis::{budgets, theory::Effort},
    error::{Error, Limit, Result, within_reach},
    search::{Budget, Game, GameGraph, Memo, Outcome, State, Verdict, retrograde},
};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::cell::{Cell, RefCell};

const QUICK_CALLS: u64 = 3_000_000;

/// For numbers that an answer can do without: Grundy values and lengths.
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
    pub fn solve(&self, game: &impl Game<State = S>, starts: &[S]) -> Result<()> {
        let graph = GameGraph::explore(game, starts, &mut budgets::full())?;
        let verdicts = retrograde(&graph, &mut |_, _| ());
        let mut solved = self.0.borrow_mut();
        solved.truncate(KEPT - 1);
        solved.insert(0, Solved { states: graph.states, verdicts });
        Ok(())
    }

    /// None for a draw.
    pub fn verdict(&self, game: &impl Game<State = S>, state: &S) -> Result<Option<Verdict>> {
        let state = game.canonical(state);
        for solved in self.0.borrow().iter() {
            if let Some(index) = solved.states.get_index_of(&state) {
                return Ok(solved.verdicts[index]);
            }
        }
        self.solve(game, &[state])?;
        Ok(self.0.borrow()[0].verdicts[0])
    }
}

/// Retrograde analysis of many states at once, for a caller that has no solver.
pub fn retrograde_outcomes<G: Game>(game: &G, starts: &[G::State]) -> Result<Vec<Outcome>> {
    let solved = Retrograde::new();
    solved.solve(game, starts)?;
    starts.iter().map(|start| Ok(solved.verdict(game, start)?.map_or(Outcome::Draw, |it| it.outcome))).collect()
}
