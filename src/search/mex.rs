//! Sprague-Grundy values, from their definition.

use super::{Event, Game, Memo, Nimber, Observer, Value, nimber::NimberSet, recurse};
use crate::error::Result;

/// The least value that no move leads to.
#[inline(always)]
pub fn grundy<G: Game>(
    game: &G,
    state: &G::State,
    memo: &mut Memo<G::State, Nimber>,
    observer: &mut impl Observer<G::State, G::Move>,
) -> Result<Nimber> {
    observer.see(Event::Call(state))?;
    if let Some(value) = memo.get(game, state) {
        observer.see(Event::MemoHit(Value::Grundy(value)))?;
        return Ok(value);
    }
    recurse(|| try_moves(game, state, memo, observer))
}

/// Most calls end in the memo. With this part set apart, that look-up is compiled into the loop.
fn try_moves<G: Game>(
    game: &G,
    state: &G::State,
    memo: &mut Memo<G::State, Nimber>,
    observer: &mut impl Observer<G::State, G::Move>,
) -> Result<Nimber> {
    if game.ending(state)?.is_some() {
        observer.see(Event::End(Value::Grundy(Nimber::ZERO)))?;
        return Ok(Nimber::ZERO);
    }

    let mut seen = NimberSet::default();
    for mv in game.moves(state)? {
        observer.see(Event::Try(state, &mv))?;
        let child = game.play(state, &mv);
        let value = grundy(game, &child, memo, observer)?;
        seen.insert(value);
        observer.see(Event::ChildReturned(Value::Grundy(value)))?;
    }
    let value = seen.mex();

    memo.insert(game, state, value);
    observer.see(Event::Store(memo.size()))?;
    observer.see(Event::Return(Value::Grundy(value)))?;
    Ok(value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::toys::{Take, budget};

    #[test]
    fn the_values_of_taking_1_3_or_4() {
        let value = |pile| grundy(&Take(&[1, 3, 4]), &pile, &mut Memo::off(), &mut budget()).unwrap().0;
        assert_eq!([0, 1, 2, 3, 4, 5, 6, 7].map(value), [0, 1, 0, 1, 2, 3, 2, 0]);
    }

    #[test]
    fn with_a_memo_each_move_is_tried_once() {
        let mut budget = budget();
        assert_eq!(grundy(&Take(&[1, 2]), &100, &mut Memo::exact(), &mut budget), Ok(Nimber(1)));
        // The root, two moves from each of 99 piles, and one from the pile of 1.
        assert_eq!(budget.calls, 1 + 2 * 99 + 1);
    }
}
