//! Negamax: one function for both players. You win where you can leave a loss.

use super::{Event, Game, Memo, Observer, Outcome, Value, recurse};
use crate::error::Result;

/// When a call that has found a win returns, without trying the moves that are left.
pub enum Cutoff<M> {
    Never,
    Always,
    /// Only after a move that passes this test.
    After(fn(&M) -> bool),
}

impl<M> Cutoff<M> {
    fn applies_after(&self, mv: &M) -> bool {
        match self {
            Cutoff::Never => false,
            Cutoff::Always => true,
            Cutoff::After(test) => test(mv),
        }
    }
}

/// The outcome for the player to move.
#[inline(always)]
pub fn negamax<G: Game>(
    game: &G,
    state: &G::State,
    cutoff: &Cutoff<G::Move>,
    memo: &mut Memo<G::State, Outcome>,
    observer: &mut impl Observer<G::State, G::Move>,
) -> Result<Outcome> {
    observer.see(Event::Call(state))?;
    if let Some(outcome) = memo.get(game, state) {
        observer.see(Event::MemoHit(Value::Outcome(outcome)))?;
        return Ok(outcome);
    }
    recurse(|| try_moves(game, state, cutoff, memo, observer))
}

/// Most calls end in the memo. With this part set apart, that look-up is compiled into the loop.
fn try_moves<G: Game>(
    game: &G,
    state: &G::State,
    cutoff: &Cutoff<G::Move>,
    memo: &mut Memo<G::State, Outcome>,
    observer: &mut impl Observer<G::State, G::Move>,
) -> Result<Outcome> {
    if let Some(Value::Outcome(outcome)) = game.ending(state)? {
        observer.see(Event::End(Value::Outcome(outcome)))?;
        return Ok(outcome);
    }

    let mut best = Outcome::Loss;
    for mv in game.moves(state)? {
        observer.see(Event::Try(state, &mv))?;
        let child = game.play(state, &mv);
        let theirs = negamax(game, &child, cutoff, memo, observer)?;
        best = best.max(-theirs);
        observer.see(Event::ChildReturned(Value::Outcome(best)))?;

        // The move was made on a copy, so going back to `state` undoes it.
        observer.see(Event::Undo(state))?;
        if best == Outcome::Win && cutoff.applies_after(&mv) {
            observer.see(Event::Cutoff(state))?;
            break;
        }
    }

    memo.insert(game, state, best);
    observer.see(Event::Store(memo.size()))?;
    observer.see(Event::Return(Value::Outcome(best)))?;
    Ok(best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::toys::{Broken, Take, budget};

    /// The outcome of taking 1 or 2 from a pile, and the calls that it took.
    fn search(pile: u64, cutoff: Cutoff<u64>, mut memo: Memo<u64, Outcome>) -> (Outcome, u64) {
        let mut budget = budget();
        let outcome = negamax(&Take(&[1, 2]), &pile, &cutoff, &mut memo, &mut budget).unwrap();
        (outcome, budget.calls)
    }

    #[test]
    fn a_multiple_of_three_is_lost() {
        for pile in 0..12 {
            assert_eq!(search(pile, Cutoff::Never, Memo::off()).0, Outcome::win_if(pile % 3 != 0));
        }
    }

    #[test]
    fn a_cutoff_and_a_memo_save_calls_and_keep_the_answer() {
        assert_eq!(search(4, Cutoff::Never, Memo::off()), (Outcome::Win, 12));
        assert_eq!(search(4, Cutoff::Always, Memo::off()), (Outcome::Win, 8));
        assert_eq!(search(4, Cutoff::After(|&taken| taken == 2), Memo::off()), (Outcome::Win, 12));
        assert_eq!(search(4, Cutoff::Never, Memo::exact()), (Outcome::Win, 8));
    }

    #[test]
    fn rules_that_fail_give_their_error_and_no_value() {
        let result = negamax(&Broken, &5, &Cutoff::Always, &mut Memo::off(), &mut budget());
        assert_eq!(result, Err(Broken::error()));
    }
}
