//! How long to search for an extra: a Grundy value or a length, which an answer can do without.
//!
//! It is counted in calls and fixed before the search, so the same command shows the same values on every machine.

use super::budgets;
use crate::search::{Budget, Limits};

/// Where a theory gives the answer, an extra is worth no more than this.
const QUICK: Limits = Limits { calls: 3_000_000, depth: 20_000, states: 400_000 };
const GLANCE_CALLS: u64 = 500;
/// For a position that is too large for a moment. It may yet be won at once, or follow others that are solved.
const LARGE_CALLS: u64 = 3_000;
const MOMENT_CALLS: u64 = 300_000;
/// A Grundy search makes a call for each move, and most calls only look in the memo.
const MOMENT_MOVES: u64 = 16_000_000;
/// So many positions of a view get their calls in full. Later ones get fewer, so that the total is bounded.
const IN_FULL: u64 = 16;
/// A table grows slowly from row to row, so it takes so many rows to move down one place.
const ROWS_A_PLACE: usize = 4;
const FEWEST_CALLS: u64 = 1_000;

/// How much search a number is worth when the answer does not depend on it.
#[derive(Clone, Copy)]
pub enum Effort {
    None,
    Quick,
    Full,
}

/// How much of a game may be listed.
#[derive(Clone, Copy, PartialEq)]
pub struct GameSize {
    pub positions: u64,
    pub moves: u64,
}

impl GameSize {
    /// No more than has been listed already.
    pub const NONE: GameSize = GameSize { positions: 0, moves: 0 };
    /// What takes about a moment, and about a few seconds.
    pub const MOMENT: GameSize = GameSize { positions: 30_000, moves: 400_000 };
    pub const SECONDS: GameSize = GameSize { positions: 200_000, moves: 4_000_000 };
    /// As much as the limits allow.
    pub const ANY: GameSize = GameSize { positions: u64::MAX, moves: u64::MAX };
}

#[derive(Clone, Copy)]
pub enum Extra {
    Grundy,
    Length,
}

#[derive(Clone, Copy)]
enum Wait {
    Glance,
    Moment,
    Full,
}

#[derive(Clone, Copy)]
pub struct Patience {
    wait: Wait,
    /// The position's place among those of a view, from 0.
    place: usize,
}

/// What is known of a search before it starts.
pub struct Outlook<'a> {
    pub effort: Effort,
    /// `Game::fewest_positions`.
    pub positions: Option<u64>,
    /// Whether the state has more moves than this.
    pub has_more_moves: &'a dyn Fn(u64) -> bool,
    /// The size of the search's memo.
    pub stored: usize,
}

impl Patience {
    /// For data, and where the extra is the question.
    pub const FULL: Patience = Patience { wait: Wait::Full, place: 0 };
    /// For a reader, who is waiting for something else.
    pub const MOMENT: Patience = Patience { wait: Wait::Moment, place: 0 };
    /// Enough for the last few moves of a game.
    pub const GLANCE: Patience = Patience { wait: Wait::Glance, place: 0 };

    pub fn at_place(self, place: usize) -> Patience {
        Patience { place, ..self }
    }

    pub fn at_row(self, row: usize) -> Patience {
        self.at_place(row / ROWS_A_PLACE)
    }

    pub fn is_full(self) -> bool {
        matches!(self.wait, Wait::Full)
    }

    /// What the position gets of so many calls.
    pub fn share(self, calls: u64) -> u64 {
        let place = (self.place as u64).max(IN_FULL);
        (calls * IN_FULL / place * IN_FULL / place).max(FEWEST_CALLS)
    }

    /// None if the search is not worth starting.
    pub fn budget(self, extra: Extra, outlook: &Outlook) -> Option<Budget> {
        let most = match outlook.effort {
            Effort::None => return None,
            Effort::Quick => QUICK,
            Effort::Full => budgets::most(),
        };
        // A Grundy search stores every position. One for a length follows only the best moves.
        if matches!(extra, Extra::Grundy) && outlook.positions > Some(most.states as u64) {
            return None;
        }
        let calls = match (self.wait, outlook.positions, extra) {
            (Wait::Full, ..) => self.share(most.calls),
            (Wait::Glance, ..) => GLANCE_CALLS,
            (Wait::Moment, Some(positions), _) if (outlook.has_more_moves)(MOMENT_MOVES / positions) => LARGE_CALLS,
            (Wait::Moment, Some(_), Extra::Grundy) => MOMENT_MOVES,
            (Wait::Moment, ..) => self.share(MOMENT_CALLS),
        };
        Some(budgets::within(Limits { calls: calls.min(most.calls), states: most.states + outlook.stored, ..most }))
    }
}
