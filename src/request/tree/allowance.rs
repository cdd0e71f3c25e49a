//! How much search each node of a tree gets, so that a game of any size has a shallow tree.

use crate::{
    analysis::{Patience, Position, budgets},
    error::{Result, within_reach},
    search::Value,
};

/// The calls of a short search for who wins: at the root, and at another node.
const ROOT_CALLS: u64 = 200_000;
const NODE_CALLS: u64 = 10_000;
/// A game in Python gets so many times fewer.
const PYTHON_SLOWNESS: u64 = 5;

#[derive(Clone, Copy)]
pub struct Allowance {
    /// The game is too large for a full search at each node.
    pub is_short: bool,
    is_root: bool,
    pub extras: Patience,
}

impl Allowance {
    /// For a reader.
    pub fn of_root(root: &Position) -> Result<Allowance> {
        let is_short = root.setup().is_on_demand || within_reach(root.value())?.is_none();
        Ok(Allowance { is_short, is_root: true, extras: Patience::MOMENT })
    }

    pub fn for_data(self) -> Allowance {
        Allowance { extras: Patience::FULL, ..self }
    }

    /// That of the node with this index.
    pub fn at_place(self, place: usize) -> Allowance {
        Allowance { is_root: place == 0, extras: self.extras.at_place(place), ..self }
    }

    /// None if it is out of reach.
    pub fn value(self, position: &Position) -> Result<Option<Value>> {
        let calls = if self.is_root { ROOT_CALLS } else { self.extras.share(NODE_CALLS) };
        let mut budget = match (self.is_short, position.setup().is_on_demand) {
            (false, _) => budgets::full(),
            (true, false) => budgets::of_calls(calls),
            (true, true) => budgets::of_calls(calls / PYTHON_SLOWNESS),
        };
        within_reach(position.solver().value(&mut budget))
    }
}
