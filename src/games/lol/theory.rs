//! The value of a board and of all its moves, in time linear in its length.
//!
//! Among the moves that keep the value, `plan` picks one that a person would play: towards a trap, or against it.

use super::{
    patterns::{Found, Match, PATTERNS},
    rules::{Board, Cell, Lol, Move},
    scan::{Scan, StateId, with_scan},
};
use crate::games::prelude::*;

/// With at most so many blanks the length of the game is exact, as TopCoder's version asks.
const EXACT_BLANKS: usize = 16;
/// With at most so many cells it is quicker to scan the board again for each move.
const SHORT: usize = 32;

impl Board {
    pub fn outcome(&self) -> Outcome {
        with_scan(|scan| scan.judge(&self.0).0)
    }

    pub fn found(&self) -> Found {
        with_scan(|scan| scan.judge(&self.0).1)
    }

    /// No `LOL`, and no move that completes one.
    pub fn is_quiet(&self) -> bool {
        self.found() < Found::Threat
    }

    pub fn locate(&self) -> Option<Match> {
        with_scan(|scan| scan.matcher.locate(&self.0))
    }

    /// What each move is worth to its maker, in the order of `moves`.
    ///
    /// Every move starts a scan of its own. Two scans that reach one state stay together from then on,
    /// so they are merged, and never more than the number of states are under way.
    pub fn move_values(&self) -> Vec<Outcome> {
        with_scan(|scan| {
            let mut merged_into: Vec<u32> = Vec::new();
            let mut active: Vec<(StateId, u32)> = Vec::new();
            let mut first_in_state: Vec<(usize, u32)> = Vec::new();
            let mut without_move = Scan::START;
            for (index, &cell) in self.0.iter().enumerate() {
                for (state, _) in &mut active {
                    *state = scan.step(*state, cell);
                }
                for letter in Cell::LETTERS.into_iter().filter(|_| cell == Cell::Blank) {
                    active.push((scan.step(without_move, letter), merged_into.len() as u32));
                    merged_into.push(merged_into.len() as u32);
                }
                without_move = scan.step(without_move, cell);
                first_in_state.resize(scan.states(), (usize::MAX, 0));
                active.retain(|&(state, mv)| {
                    let first_in_state = &mut first_in_state[state as usize];
                    if first_in_state.0 != index {
                        *first_in_state = (index, mv);
                    }
                    merged_into[mv as usize] = first_in_state.1;
                    first_in_state.1 == mv
                });
            }
            let mut values = vec![Outcome::Draw; merged_into.len()];
            for (state, mv) in active {
                values[mv as usize] = -scan.verdict(state).0;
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

    fn effort(&self, board: &Board) -> Effort {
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
        plan(board)
    }
}

/// A forcing move is looked for in this many cells at the pattern's left end.
const REACH: usize = 16;

/// How far the trapper is from a trap: 0 if one is there.
fn distance(board: &Board) -> usize {
    board.locate().map_or(PATTERNS.len(), |found| found.rank())
}

pub fn plan(board: &Board) -> Option<Move> {
    let Some(found) = board.locate().filter(|found| found.found != Found::Lol) else {
        return board.best_moves().next();
    };
    let focus = found.cells.start..found.cells.end.min(found.cells.start + REACH);
    if found.found == Found::Threat {
        return board.moves_in(focus).find(|mv| board.play(mv).has_lol());
    }
    // A move is judged by the cells around the pattern.
    let offset = focus.start.saturating_sub(REACH);
    let near = board.part(offset..board.0.len().min(focus.start + 3 * REACH));
    let after = |mv: &Move| near.play(&Move { cell: mv.cell - offset, ..*mv });
    let chosen = match board.outcome() {
        Outcome::Draw => None,
        Outcome::Loss => {
            let safe = |mv: &Move| board.is_safe(*mv);
            let resisting = board.moves_in(focus).filter(safe).min_by_key(|mv| std::cmp::Reverse(distance(&after(mv))));
            resisting.or_else(|| board.moves().find(safe))
        }
        Outcome::Win => {
            let best_defence = |after: &Board| {
                after.moves().filter(|&reply| after.is_safe(reply)).map(|reply| distance(&after.play(&reply))).max()
            };
            let winning = board.best_moves().take_while(|mv| mv.cell < focus.end).filter(|mv| focus.contains(&mv.cell));
            winning.min_by_key(|mv| (best_defence(&after(mv)), distance(&after(mv))))
        }
    };
    chosen.or_else(|| board.best_moves().next())
}

pub fn has_trap(board: &Board) -> bool {
    board.0.windows(4).any(|four| matches!(four, [Cell::L, Cell::Blank, Cell::Blank, Cell::L]))
}

/// Play by `plan` until a trap stands, for at most `most` moves.
pub fn forcing_line(board: &Board, most: usize) -> Result<Vec<(Move, Board)>> {
    let mut line: Vec<(Move, Board)> = Vec::new();
    while line.len() < most {
        crate::host::monitor::report(line.len() as u64, most as u64)?;
        let last = line.last().map_or(board, |(_, board)| board);
        let Some(mv) = plan(last).filter(|_| !has_trap(last)) else { break };
        line.push((mv, last.play(&mv)));
    }
    Ok(line)
}
