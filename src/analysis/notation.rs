//! A game as people write and draw it.

use crate::{document::Figure, language::typed, random::Rng, search::Game};

/// Every method has a default, which suits a state that is a number or a list of numbers.
pub trait Notation: Game + Sized {
    /// The position, as it can be typed back in.
    fn write(&self, state: &Self::State) -> String {
        format!("{state:?}").replace(['[', ']', ','], "")
    }

    /// The position among others in a list, if that has a clearer form.
    fn write_in_list(&self, state: &Self::State) -> String {
        self.write(state)
    }

    /// The form in which a table lists a position. That is the state itself, unless the order of its piles may change.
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

    /// Whether the names of the moves from a state say no more than the positions that they leave.
    fn names_moves_by_result(&self, _state: &Self::State) -> bool {
        false
    }

    /// The same game and state under the names that programs get, if people get others.
    fn for_programs(&self, _state: &Self::State) -> Option<(Self, Self::State)> {
        None
    }

    /// A legal move, from its name or a shorter form. Without this, a typed move is looked for among the names.
    fn read_move(&self, _state: &Self::State, _text: &str) -> Option<Self::Move> {
        None
    }

    fn figure(&self, state: &Self::State) -> Figure {
        Figure::Name(self.write(state))
    }

    /// A fresh position like `state`, small enough to solve by hand. Without this, one is reached by random play.
    fn exercise(&self, _state: &Self::State, _rng: &mut Rng) -> Option<Self::State> {
        None
    }

    /// Whether it has two mirrored halves that are not piles or parts. An exercise with those is too easy.
    fn is_symmetric(&self, _state: &Self::State) -> bool {
        false
    }

    /// The state as a case of the problem that the game's name stands for, if it is one.
    fn case(&self, state: &Self::State) -> Option<Vec<u64>> {
        Some(typed::numbers_in(&self.write(state)))
    }
}
