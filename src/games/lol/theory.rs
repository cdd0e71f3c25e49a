//! The value of a board and of all its moves, in time linear in its length.

use super::{
    forcing,
    patterns::{Found, Match},
    rules::{Board, Cell, Lol, Move},
    scan::{Scan, State, with_rule},
};
use crate::games::prelude::*;

/// Up to here the length of the game is exact, as TopCoder's version asks.
const EXACT_BLANKS: usize = 16;
/// Up to here it is quicker to scan the board again for each move.
const SHORT: usize = 32;

impl Board {
    pub fn outcome(&self) -> Outcome {
        with_rule(|rule| rule.judge(&self.0).0)
    }

    pub fn found(&self) -> Found {
        with_rule(|rule| rule.judge(&self.0).1)
    }

    /// No `LOL`, and no move that completes one.
    pub fn is_quiet(&self) -> bool {
        self.found() < Found::Threat
    }

    pub fn locate(&self) -> Option<Match> {
        with_rule(|rule| rule.matcher.locate(&self.0))
    }

    /// What each move is worth to its maker, in the order of `moves`.
    ///
    /// Every move starts a scan of its own. Two scans that reach one state stay together from then on,
    /// so they are merged, and never more than the number of states are under way.
    pub fn move_values(&self) -> Vec<Outcome> {
        with_rule(|rule| {
            let mut merged_into: Vec<u32> = Vec::new();
            let mut under_way: Vec<(State, u32)> = Vec::new();
            let mut holder: Vec<(usize, u32)> = Vec::new();
            let mut unmoved = Scan::START;
            for (index, &cell) in self.0.iter().enumerate() {
                for (state, _) in &mut under_way {
                    *state = rule.step(*state, cell);
                }
                for letter in Cell::LETTERS.into_iter().filter(|_| cell == Cell::Blank) {
                    under_way.push((rule.step(unmoved, letter), merged_into.len() as u32));
                    merged_into.push(merged_into.len() as u32);
                }
                unmoved = rule.step(unmoved, cell);
                holder.resize(rule.states(), (usize::MAX, 0));
                under_way.retain(|&(state, mv)| {
                    let holder = &mut holder[state as usize];
                    if holder.0 != index {
                        *holder = (index, mv);
                    }
                    merged_into[mv as usize] = holder.1;
                    holder.1 == mv
                });
            }
            let mut values = vec![Outcome::Draw; merged_into.len()];
            for (state, mv) in under_way {
                values[mv as usize] = -rule.verdict(state).0;
            }
            // A scan is only ever merged into an earlier one.
            for (mv, &earlier) in merged_into.iter().enumerate() {
                values[mv] = values[earlier as usize];
            }
            values
        })
    }

    /// The moves that keep the outcome: from a lost board, all of them.
    pub fn best_moves(&self) -> Moves<'_, Lol> {
        let best = self.outcome();
        if best == Outcome::Loss {
            return Box::new(self.moves());
        }
        if self.0.len() <= SHORT {
            return Box::new(self.moves().filter(move |mv| -self.play(mv).outcome() == best));
        }
        let valued = self.moves().zip(self.move_values());
        Box::new(valued.filter(move |(_, value)| *value == best).map(|(mv, _)| mv))
    }
}

impl Theory for Lol {
    fn value(&self, board: &Board) -> Option<Value> {
        Some(Value::Outcome(board.outcome()))
    }

    fn length(&self, board: &Board) -> Option<u64> {
        match board.found() {
            Found::Lol => Some(0),
            Found::Threat => Some(1),
            _ => None,
        }
    }

    fn longest(&self, board: &Board) -> Option<u64> {
        Some(board.blanks() as u64)
    }

    fn length_effort(&self, board: &Board) -> Effort {
        match board.blanks() {
            ..=EXACT_BLANKS if board.0.len() <= SHORT => Effort::Full,
            ..=EXACT_BLANKS => Effort::Quick,
            _ => Effort::None,
        }
    }

    fn good_moves<'a>(&'a self, board: &'a Board) -> Option<Moves<'a, Lol>> {
        if board.0.len() <= SHORT { None } else { Some(board.best_moves()) }
    }

    fn plan(&self, board: &Board) -> Option<Move> {
        forcing::plan(board)
    }
}
