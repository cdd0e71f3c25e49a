//! Any game, with its positions as the states. The searches of a trace are compiled once, for this game.

use super::{Position, Successor};
use crate::{
    error::Result,
    search::{Game, LengthRule, Player, Value},
};

pub struct AnyGame {
    pub length_rule: LengthRule,
}

impl AnyGame {
    pub fn of(position: &Position) -> AnyGame {
        AnyGame { length_rule: position.rules().length_rule() }
    }
}

impl Game for AnyGame {
    type State = Position;
    type Move = Successor;

    fn moves(&self, position: &Position) -> Result<impl Iterator<Item = Successor>> {
        position.moves()
    }

    fn play(&self, _: &Position, successor: &Successor) -> Position {
        successor.after.clone()
    }

    fn ending(&self, position: &Position) -> Result<Option<Value>> {
        position.rules().ending()
    }

    fn player(&self, position: &Position) -> Option<Player> {
        position.rules().player()
    }

    fn length_rule(&self) -> LengthRule {
        self.length_rule
    }

    fn canonical(&self, position: &Position) -> Position {
        position.rules().canonical()
    }
}
