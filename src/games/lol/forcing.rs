//! Among the moves that keep the value, the ones that a person would play: towards a trap, or against it.

use super::{
    patterns::{Found, PATTERNS},
    rules::{Board, Cell, Move},
};
use crate::games::prelude::*;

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
pub fn line(board: &Board, most: usize) -> Result<Vec<(Move, Board)>> {
    let mut line: Vec<(Move, Board)> = Vec::new();
    while line.len() < most {
        crate::host::monitor::report(line.len() as u64, most as u64)?;
        let last = line.last().map_or(board, |(_, board)| board);
        let Some(mv) = plan(last).filter(|_| !has_trap(last)) else { break };
        line.push((mv, last.play(&mv)));
    }
    Ok(line)
}
