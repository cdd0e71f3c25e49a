//! How long the game lasts under best play.

use super::{Event, Game, Memo, Observer, Outcome, Value, recurse};
use crate::error::Result;

/// The outcome for the player to move, and the number of moves until the end.
pub fn game_length<G: Game>(
    game: &G,
    state: &G::State,
    memo: &mut Memo<G::State, (Outcome, u64)>,
    observer: &mut impl Observer<G::State, G::Move>,
) -> Result<(Outcome, u64)> {
    observer.see(Event::Call(state))?;
    if let Some(Value::Outcome(outcome)) = game.ending(state)? {
        observer.see(Event::End(Value::Length(outcome, 0)))?;
        return Ok((outcome, 0));
    }
    if let Some((outcome, length)) = memo.get(game, state) {
        observer.see(Event::MemoHit(Value::Length(outcome, length)))?;
        return Ok((outcome, length));
    }

    // A length of 0 stands for "no move tried yet".
    let (mut best, mut best_length) = (Outcome::Loss, 0);
    for mv in game.moves(state)? {
        observer.see(Event::Try(state, &mv))?;
        let child = game.play(state, &mv);
        let (theirs, rest) = recurse(|| game_length(game, &child, memo, observer))?;
        let (outcome, length) = (-theirs, rest + 1);
        let is_better_length = outcome == best && game.length_rule().prefers(outcome, length, best_length);
        if best_length == 0 || outcome > best || is_better_length {
            (best, best_length) = (outcome, length);
        }
        observer.see(Event::ChildReturned(Value::Length(best, best_length)))?;
    }

    memo.insert(game, state, (best, best_length));
    observer.see(Event::Store(memo.size()))?;
    observer.see(Event::Return(Value::Length(best, best_length)))?;
    Ok((best, best_length))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::toys::{Stalling, Take, budget};

    fn search(game: &impl Game<State = u64>, pile: u64) -> (Outcome, u64) {
        game_length(game, &pile, &mut Memo::off(), &mut budget()).unwrap()
    }

    // Taking 1 or 3 always changes the parity, so only the length is open to choice.
    #[test]
    fn the_winner_hurries_and_the_loser_stalls() {
        assert_eq!(search(&Take(&[1, 3]), 3), (Outcome::Win, 1));
        assert_eq!(search(&Take(&[1, 3]), 6), (Outcome::Loss, 4));
    }

    #[test]
    fn under_suspense_the_winner_stalls_and_the_loser_hurries() {
        assert_eq!(search(&Stalling(Take(&[1, 3])), 3), (Outcome::Win, 3));
        assert_eq!(search(&Stalling(Take(&[1, 3])), 4), (Outcome::Loss, 2));
    }
}
