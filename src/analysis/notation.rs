//! A game as people write and draw it.

use crate::{
    document::Figure,
    search::{Game, Kind},
};
use fastrand::Rng;

/// A choice that a puzzle does not allow.
pub struct Rejection {
    pub name: String,
    pub reason: String,
    /// The board with the choice, and a mark on what is in its way.
    pub figure: Figure,
}

pub enum Winner {
    LastMover,
    /// Whoever makes the last move loses.
    Misere,
    /// The game has an ending of its own, which this sentence states.
    Own(String),
}

/// Every method has a default, which suits a state that is a number or a list of numbers.
pub trait Notation: Game {
    /// The position, as it can be typed back in.
    fn write(&self, state: &Self::State) -> String {
        format!("{state:?}").replace(['[', ']', ','], "")
    }

    /// The position among others in a list, if that has a clearer form.
    fn write_in_list(&self, state: &Self::State) -> String {
        self.write(state)
    }

    /// The form in which a table lists a position. As it stands, unless its piles do not keep their places.
    fn in_table(&self, state: &Self::State) -> Self::State {
        state.clone()
    }

    /// A position as it was typed, in the spelling of `write`. Letter case and spacing do not matter.
    fn respell(&self, typed: &str) -> String {
        typed.into()
    }

    /// The move's name. Unless a game has better, that is the position that it leaves.
    fn name_move(&self, state: &Self::State, mv: &Self::Move) -> String {
        self.write(&self.play(state, mv))
    }

    /// A legal move, from its name or a shorter form. Without this, a typed move is looked for among the names.
    fn read_move(&self, _state: &Self::State, _text: &str) -> Option<Self::Move> {
        None
    }

    fn figure(&self, state: &Self::State) -> Figure {
        Figure::Name(self.write(state))
    }

    /// In a puzzle: what is wrong with a choice that is not allowed.
    fn rejection(&self, _state: &Self::State, _mv: &Self::Move) -> Option<Rejection> {
        None
    }

    fn winner(&self) -> Winner {
        Winner::LastMover
    }

    /// Whether a game can end with no winner.
    fn has_draws(&self) -> bool {
        false
    }

    /// The names of the first and the second player.
    fn players(&self) -> [&'static str; 2] {
        if self.kind() == Kind::Score { ["MAX", "MIN"] } else { ["A", "B"] }
    }

    /// A fresh position like `state`, small enough to solve by hand. Without this, one is reached by random play.
    fn exercise(&self, _state: &Self::State, _rng: &mut Rng) -> Option<Self::State> {
        None
    }
}
