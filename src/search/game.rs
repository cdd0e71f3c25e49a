//! A game is its rules: the moves from each state, and how it ends.

use super::{Outcome, Value};
use crate::error::Result;
use smallvec::{Array, SmallVec};
use std::{fmt::Debug, hash::Hash};

/// The class of a game, which decides the searches that suit it. It has no `==`: use its methods, or match on it.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Both players have the same moves, and whoever cannot move loses. Positions have Grundy values.
    Impartial,
    /// Won, drawn or lost, but outside Sprague-Grundy theory.
    Outcome,
    /// The first player wants a score high, and the second wants it low.
    Score,
    /// There is one player, and the ways to succeed are counted.
    Puzzle,
}

impl Kind {
    pub const fn has_grundy_values(self) -> bool {
        matches!(self, Kind::Impartial)
    }

    /// Whether a position is won, drawn or lost.
    pub const fn has_outcomes(self) -> bool {
        matches!(self, Kind::Impartial | Kind::Outcome)
    }

    pub const fn has_score(self) -> bool {
        matches!(self, Kind::Score)
    }

    pub const fn is_puzzle(self) -> bool {
        matches!(self, Kind::Puzzle)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub fn other(self) -> Player {
        match self {
            Player::First => Player::Second,
            Player::Second => Player::First,
        }
    }
}

/// How a game's length is counted under best play. The loser wants the opposite of the winner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LengthRule {
    /// The winner hurries.
    Remoteness,
    /// The winner stalls. This is for games played all at once, where the one that ends last decides.
    Suspense,
}

impl LengthRule {
    /// Whether the player who is heading for this outcome would rather have it in `new` moves than in `old`.
    pub fn prefers(self, outcome: Outcome, new: u64, old: u64) -> bool {
        let hurries = match self {
            LengthRule::Remoteness => outcome == Outcome::Win,
            LengthRule::Suspense => outcome != Outcome::Win,
        };
        if hurries { new < old } else { new > old }
    }
}

/// The game holds what never changes, such as a subtraction set. A `State` holds what a move changes.
///
/// Only `moves` and `play` must be written. The rest suits a game in which whoever cannot move loses.
pub trait Game: 'static {
    type State: State;
    type Move: Clone + 'static;

    /// A constant, so that only the searches which suit a game are compiled for it.
    const KIND: Kind = Kind::Impartial;
    /// Whether `has_cycles` can be true. Only then is a retrograde search compiled.
    const MAY_HAVE_CYCLES: bool = false;

    /// The legal moves, of which there are none once the game is over.
    /// They are made one by one, since a pile may have 10^18 of them.
    fn moves(&self, state: &Self::State) -> Result<impl Iterator<Item = Self::Move>>;

    fn play(&self, state: &Self::State, mv: &Self::Move) -> Self::State;

    /// The moves that the solver's searches try. Of several that lead to one `memo_key`, one is enough.
    fn distinct_moves(&self, state: &Self::State) -> Result<impl Iterator<Item = Self::Move>> {
        self.moves(state)
    }

    /// If the game is over: the score, or the result for the player who would move next.
    fn ending(&self, state: &Self::State) -> Result<Option<Value>> {
        match self.moves(state)?.next() {
            Some(_) => Ok(None),
            None => Ok(Some(Value::LOSS)),
        }
    }

    /// An impartial game that is read from a file may turn out to be of the kind `Outcome`.
    fn kind(&self) -> Kind {
        Self::KIND
    }

    /// Whether a position may come round again. Such a game is of the kind `Outcome`.
    fn has_cycles(&self) -> bool {
        false
    }

    /// Whose turn it is, in a game whose states tell. A game with a score must say.
    fn player(&self, _state: &Self::State) -> Option<Player> {
        None
    }

    fn length_rule(&self) -> LengthRule {
        LengthRule::Remoteness
    }

    /// The same position in its one standard form, such as with the piles sorted.
    fn canonical(&self, state: &Self::State) -> Self::State {
        state.clone()
    }

    /// The state's key in a memo. Different positions may share a key if they play alike, as mirror images do.
    fn memo_key(&self, state: &Self::State) -> Self::State {
        self.canonical(state)
    }

    /// `memo_key` as one number, if it fits in one. A memo of numbers is several times quicker.
    fn packed_key(&self, _state: &Self::State) -> Option<u64> {
        None
    }

    /// How many `memo_key`s can follow at the least, if that is easily worked out. It spares searches that must fail.
    fn fewest_positions(&self, _state: &Self::State) -> Option<u64> {
        None
    }

    /// The independent games that an impartial state is the sum of. Empty if it does not split.
    fn parts(&self, _state: &Self::State) -> Vec<Self::State> {
        Vec::new()
    }
}

pub trait State: Clone + Debug + Eq + Hash + 'static {
    /// The heap memory that a copy takes, so that budgets hold for long positions too.
    #[inline(always)]
    fn bytes(&self) -> usize {
        0
    }

    /// How many short positions this one costs as much as.
    #[inline(always)]
    fn weight(&self) -> usize {
        1 + self.bytes() / 128
    }
}

impl State for u64 {}

impl<T: Copy + Debug + Eq + Hash + 'static, const N: usize> State for [T; N] {}

impl<T: Copy + Debug + Eq + Hash + 'static> State for Vec<T> {
    fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

impl<A: Array<Item: Copy + Debug + Eq + Hash> + 'static> State for SmallVec<A> {
    #[inline(always)]
    fn bytes(&self) -> usize {
        if self.spilled() { size_of_val(self.as_slice()) } else { 0 }
    }
}
