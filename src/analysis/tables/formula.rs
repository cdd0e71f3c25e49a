//! The table of one pile, in a game whose Grundy values have a formula.

use super::{Sizes, outcomes, pile_table, summary};
use crate::{
    analysis::Position,
    document::{Repeat, ValueTable},
    error::Result,
    limits,
};
use std::rc::Rc;

pub struct Formula<'a> {
    pub grundy: Rc<dyn Fn(u64) -> u64>,
    /// The first pile to have the largest value, among those up to a size.
    pub largest_at: &'a dyn Fn(u64) -> u64,
    /// Where the values start to repeat, and after how many.
    pub period: Option<(u64, u64)>,
    /// The last size, unless one is asked for.
    pub usual: u64,
}

impl Formula<'_> {
    pub fn table(self, sizes: Sizes, pile: &dyn Fn(u64) -> Position) -> Result<ValueTable> {
        if !pile(0).kind().has_grundy_values() || !sizes.columns.grundy {
            return outcomes(0, sizes, pile);
        }
        let grundy = self.grundy;
        if sizes.summary {
            let to = sizes.to.unwrap_or(self.usual);
            let at = (self.largest_at)(to);
            return Ok(summary(to, grundy(to), (at, grundy(at)), self.period));
        }
        let repeat = self.period.map(|(start, length)| Repeat { start, length, is_proved: true });
        pile_table(sizes.last(self.usual, limits::TABLE_VALUES)?, sizes, repeat, grundy, pile)
    }
}
