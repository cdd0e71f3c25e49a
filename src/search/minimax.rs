//! Minimax for games with a score, with or without alpha-beta pruning.

use super::{Bound, Event, Game, Memo, Observer, Player, Score, Value, Window, recurse};
use crate::error::Result;

/// The score under best play. Without a window nothing is pruned.
///
/// A pruned search may return only a bound on a score, so the memo says which of its scores are bounds.
pub fn minimax<G: Game>(
    game: &G,
    state: &G::State,
    mut window: Option<Window>,
    memo: &mut Memo<G::State, (Score, Option<Bound>)>,
    observer: &mut impl Observer<G::State, G::Move>,
) -> Result<Score> {
    observer.see(Event::Call(state))?;
    if let Some(window) = window {
        observer.see(Event::Window(window))?;
    }
    if let Some(Value::Score(score)) = game.ending(state)? {
        observer.see(Event::End(Value::Score(score)))?;
        return Ok(score);
    }
    if let Some((score, bound)) = memo.get(game, state) {
        if bound.is_none() || bound == window.and_then(|window| window.bound(score)) {
            observer.see(Event::MemoHit(Value::Score(score)))?;
            return Ok(score);
        }
        // This time the score will be exact, so no state is searched more than twice.
        window = window.and(Some(Window::OPEN));
    }
    let given = window;

    let is_max = game.player(state) != Some(Player::Second);
    let mut best = if is_max { Score::NEG_INFINITY } else { Score::INFINITY };
    for mv in game.moves(state)? {
        observer.see(Event::Try(state, &mv))?;
        let child = game.play(state, &mv);
        let score = recurse(|| minimax(game, &child, window, memo, observer))?;
        best = if is_max { best.max(score) } else { best.min(score) };
        observer.see(Event::ChildReturned(Value::Score(best)))?;

        if let Some(window) = &mut window {
            if is_max {
                window.alpha = window.alpha.max(best);
            } else {
                window.beta = window.beta.min(best);
            }
            observer.see(Event::Window(*window))?;
            if window.alpha >= window.beta {
                observer.see(Event::Cutoff(state))?;
                break;
            }
        }
    }

    memo.insert(game, state, (best, given.and_then(|window| window.bound(best))));
    observer.see(Event::Store(memo.size()))?;
    observer.see(Event::Return(Value::Score(best)))?;
    Ok(best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::toys::{TwoPly, budget};

    fn search(leaves: [[i64; 3]; 3], window: Option<Window>) -> (i64, u64) {
        let mut budget = budget();
        let score = minimax(&TwoPly(leaves), &Vec::new(), window, &mut Memo::off(), &mut budget).unwrap();
        (score.whole().unwrap(), budget.calls)
    }

    #[test]
    fn alpha_beta_skips_two_leaves_of_the_textbook_tree() {
        let leaves = [[3, 12, 8], [2, 4, 6], [14, 5, 2]];
        assert_eq!(search(leaves, None), (3, 13));
        assert_eq!(search(leaves, Some(Window::OPEN)), (3, 11));
    }

    #[test]
    fn pruning_never_changes_the_score() {
        for code in 0..3i64.pow(9) {
            let leaf = |place: u32| code / 3i64.pow(place) % 3 - 1;
            let leaves = [0, 3, 6].map(|first| [leaf(first), leaf(first + 1), leaf(first + 2)]);
            assert_eq!(search(leaves, Some(Window::OPEN)).0, search(leaves, None).0, "{leaves:?}");
        }
    }
}
