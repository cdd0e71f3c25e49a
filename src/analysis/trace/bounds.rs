//! Which of an alpha-beta search's results are scores, and which are only bounds.
//!
//! A skipped move could be worth anything. So each call has a lowest and a highest score that agree with
//! all that the search has seen, and its result is exact only if the two are equal.

use crate::{
    analysis::{AnyEvent, Position},
    error::Result,
    search::{Bound, Event, Player, Value},
};

struct OpenCall {
    is_max: bool,
    tried: usize,
    lowest: i64,
    highest: i64,
}

impl OpenCall {
    fn add_child(&mut self, lowest: i64, highest: i64) {
        let better = if self.is_max { i64::max } else { i64::min };
        self.lowest = better(self.lowest, lowest);
        self.highest = better(self.highest, highest);
    }
}

#[derive(Default)]
pub struct Bounds {
    open: Vec<OpenCall>,
}

impl Bounds {
    /// Follows one event. For a return that is not exact, says what kind of bound it is.
    pub fn see(&mut self, event: &AnyEvent) -> Result<Option<Bound>> {
        match (event, self.open.last_mut()) {
            (Event::Call(state), _) => {
                let is_max = state.downcast_ref().and_then(|it: &Position| it.rules().player()) != Some(Player::Second);
                let worst = if is_max { i64::MIN } else { i64::MAX };
                self.open.push(OpenCall { is_max, tried: 0, lowest: worst, highest: worst });
            }
            (Event::Try(..), Some(call)) => call.tried += 1,
            (Event::Cutoff(state), Some(call)) => {
                if let Some(position) = state.downcast_ref::<Position>()
                    && position.rules().count_moves(call.tried + 1)? > call.tried
                {
                    call.add_child(i64::MIN, i64::MAX);
                }
            }
            (Event::End(Value::Score(score)), Some(call)) => {
                call.add_child(*score, *score);
                return Ok(self.leave(*score));
            }
            (Event::Return(Value::Score(score)), _) => return Ok(self.leave(*score)),
            _ => {}
        }
        Ok(None)
    }

    fn leave(&mut self, score: i64) -> Option<Bound> {
        let call = self.open.pop()?;
        if let Some(parent) = self.open.last_mut() {
            parent.add_child(call.lowest, call.highest);
        }
        if call.lowest == call.highest {
            None
        } else if call.highest == score {
            Some(Bound::Upper)
        } else {
            Some(Bound::Lower)
        }
    }
}
