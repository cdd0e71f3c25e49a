//! A game's rules under a convention: normal play, misère play, or with its result as a score.

use super::setup::Convention;
use crate::{
    error::Result,
    search::{Game, Kind, LengthRule, Player, Value},
};
use std::rc::Rc;

/// The convention is a value and not a type, so that each game's searches are compiled only once.
pub struct WithConvention<G> {
    pub game: Rc<G>,
    pub convention: Convention,
}

fn as_score(value: Value, mover: Option<Player>) -> Value {
    Value::Score(if mover == Some(Player::Second) { -value.number() } else { value.number() })
}

impl<G: Game> Game for WithConvention<G> {
    type State = G::State;
    type Move = G::Move;
    const KIND: Kind = G::KIND;

    /// Only the solver's searches ask. Views get every move, from the game itself.
    #[inline(always)]
    fn moves(&self, state: &G::State) -> Result<impl Iterator<Item = G::Move>> {
        self.game.distinct_moves(state)
    }

    #[inline(always)]
    fn play(&self, state: &G::State, mv: &G::Move) -> G::State {
        self.game.play(state, mv)
    }

    fn ending(&self, state: &G::State) -> Result<Option<Value>> {
        Ok(self.game.ending(state)?.map(|value| match self.convention {
            Convention::Normal => value,
            Convention::Misere => Value::WIN,
            Convention::Scored => as_score(value, self.game.player(state)),
        }))
    }

    fn kind(&self) -> Kind {
        match self.convention {
            Convention::Normal => self.game.kind(),
            Convention::Misere => Kind::Outcome,
            Convention::Scored => Kind::Score,
        }
    }

    fn has_cycles(&self) -> bool {
        self.game.has_cycles()
    }

    fn player(&self, state: &G::State) -> Option<Player> {
        self.game.player(state)
    }

    fn length_rule(&self) -> LengthRule {
        if self.convention == Convention::Misere { LengthRule::Remoteness } else { self.game.length_rule() }
    }

    fn canonical(&self, state: &G::State) -> G::State {
        self.game.canonical(state)
    }

    fn memo_key(&self, state: &G::State) -> G::State {
        self.game.memo_key(state)
    }

    #[inline(always)]
    fn packed_key(&self, state: &G::State) -> Option<u64> {
        self.game.packed_key(state)
    }

    /// In misère play the parts' values do not add up to the whole's.
    fn parts(&self, state: &G::State) -> Vec<G::State> {
        if self.convention == Convention::Misere { Vec::new() } else { self.game.parts(state) }
    }
}
