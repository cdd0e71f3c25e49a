//! The five searches of the lesson, one of them faulty on purpose.

use super::rules::{Board, Cell, Lol, Move};
use crate::{
    analysis::{Algorithm, Variant, Watcher},
    games::prelude::*,
    search::{Cutoff, Event, Memo, Observer, negamax, recurse},
};

const CUTOFF_L: Variant = Variant::new("cutoff-l", Algorithm::Cutoffs);
const NO_UNDO: Variant = Variant::new("no-undo", Algorithm::Faulty);

pub fn all() -> Vec<Variant> {
    let mut variants = Variant::usual(Kind::Outcome);
    variants.insert(2, CUTOFF_L);
    variants.push(NO_UNDO);
    variants
}

/// None for the three that every game has.
pub fn run(variant: Variant, board: &Board, watcher: &mut Watcher) -> Option<Result<Outcome>> {
    match variant {
        CUTOFF_L => {
            let cutoff = Cutoff::After(|mv: &Move| mv.letter == Cell::L);
            Some(negamax(&Lol, board, &cutoff, &mut Memo::off(), watcher))
        }
        NO_UNDO => Some(without_undo(board, watcher)),
        _ => None,
    }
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
