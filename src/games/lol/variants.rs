//! What solvers try: the lesson's five searches, and ways to do less work. Some are sound, and some not.

use super::rules::{Board, Cell, Lol, Move};
use crate::{
    analysis::{Algorithm, Variant},
    games::prelude::*,
    search::{Event, Observer, recurse},
};

pub const CUTOFF_L: Variant = Variant::new("cutoff-l", Algorithm::Cutoffs);
pub const NO_UNDO: Variant = Variant::new("no-undo", Algorithm::Faulty);

pub fn all() -> Vec<Variant> {
    let mut variants = Variant::usual(Kind::Outcome);
    variants.insert(2, CUTOFF_L);
    variants.push(NO_UNDO);
    variants
}

/// Negamax with cut-offs that forgets to undo, so each `O` stays for the rest of its call's loop.
pub fn without_undo(given: &Board, observer: &mut impl Observer<Board, Move>) -> Result<Outcome> {
    observer.see(Event::Call(given))?;
    if let Some(Value::Outcome(outcome)) = Lol.ending(given)? {
        observer.see(Event::End(Value::Outcome(outcome)))?;
        return Ok(outcome);
    }
    let mut board = given.clone();
    let mut best = Outcome::Loss;
    for mv in given.moves() {
        observer.see(Event::Try(&board, &mv))?;
        board.0[mv.cell] = mv.letter;
        let theirs = recurse(|| without_undo(&board, observer))?;
        best = best.max(-theirs);
        observer.see(Event::ChildReturned(Value::Outcome(best)))?;
        if best == Outcome::Win {
            observer.see(Event::Cutoff(given))?;
            break;
        }
    }
    observer.see(Event::Return(Value::Outcome(best)))?;
    Ok(best)
}

/// Drops the filled ends, but keeps `margin` letters beyond the outer blanks.
pub fn trim(board: &Board, margin: usize) -> Board {
    let blank = |cell: &Cell| *cell == Cell::Blank;
    match (board.0.iter().position(blank), board.0.iter().rposition(blank)) {
        (Some(first), Some(last)) if !board.has_lol() => {
            board.part(first.saturating_sub(margin)..board.0.len().min(last + 1 + margin))
        }
        _ => board.clone(),
    }
}

/// The two sides of the first `.L.`, which share the `L`.
pub fn halves(board: &Board) -> Option<[Board; 2]> {
    let at = board.0.windows(3).position(|three| three == [Cell::Blank, Cell::L, Cell::Blank])? + 1;
    Some([board.part(0..at + 1), board.part(at..board.0.len())])
}

/// Unsound: a win if either half is one, and else the worse of the two.
pub fn combined(board: &Board) -> Outcome {
    match halves(board).filter(|_| !board.has_lol()).map(|halves| halves.map(|half| half.outcome())) {
        Some(values) if values.contains(&Outcome::Win) => Outcome::Win,
        Some([left, right]) => left.min(right),
        None => board.outcome(),
    }
}

/// Unsound: an `L` and then four or more blanks is won if they are odd, and lost if even.
pub fn parity_guess(board: &Board) -> Outcome {
    match board.0[..] {
        [Cell::L, ..] | [.., Cell::L] if board.blanks() >= 4 && board.blanks() + 1 == board.0.len() => {
            Outcome::win_if(board.blanks() % 2 == 1)
        }
        _ => board.outcome(),
    }
}
