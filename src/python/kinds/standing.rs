//! What a state holds besides Python's positions.

use crate::search::{Game, Player};

/// Who is to move, and the score so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    pub(super) mover: Player,
    pub(super) lead: i64,
}

impl Standing {
    pub const START: Standing = Standing { mover: Player::First, lead: 0 };

    /// A typed position, and its last word if that is a standing such as `@min+10`.
    pub fn split_off(text: &str) -> Option<(&str, Standing)> {
        let (position, word) = text.rsplit_once(" @")?;
        let mover = match word.get(..3)?.to_lowercase().as_str() {
            "max" => Player::First,
            "min" => Player::Second,
            _ => return None,
        };
        let lead = word[3..].parse().ok().filter(|lead: &i64| lead.unsigned_abs() < 1 << 62)?;
        Some((position, Standing { mover, lead }))
    }

    /// With these points for the player to move.
    pub(super) fn plus(self, points: i64) -> i64 {
        if self.mover == Player::First { self.lead + points } else { self.lead - points }
    }
}

/// A game whose states are made of Python's positions.
pub trait Located: Game {
    /// Those positions, and the score so far.
    fn locate(state: &Self::State) -> (&[u32], Standing);
}
