//! A row's Grundy value is the xor of the values that its heads would have alone.

use super::rules::{Coins, Row};
use crate::games::prelude::*;

/// The game's length is searched for only in a row this short.
const SEARCHED_COINS: u64 = 12;

impl Theory for Coins {
    fn grundy_of_part(&self, row: &Row) -> Result<Option<Nimber>> {
        Ok(Some(Nimber(self.head_values.value(row.last_head()))))
    }

    fn length_effort(&self, row: &Row) -> Effort {
        if row.last_head() <= SEARCHED_COINS { Effort::Quick } else { Effort::None }
    }

    fn moves_in_part<'a>(&'a self, row: &'a Row, part: usize, target: Nimber) -> Result<Option<Moves<'a, Coins>>> {
        Ok(row.heads.get(part).map(|&head| self.head_values.turns(head, target.0)))
    }
}
