//! The rules of a game, and the textbook searches over them. Nothing here knows any one game, or any language.

mod backtrack;
mod budget;
mod game;
mod length;
mod memo;
mod mex;
mod minimax;
mod negamax;
mod nimber;
mod observer;
mod retrograde;
mod score;
mod table;
mod value;

#[cfg(test)]
pub mod toys;

pub use backtrack::{Method, Puzzle, backtrack};
pub use budget::{Budget, Limits, recurse};
pub use game::{Game, Kind, LengthRule, Player, State};
pub use length::game_length;
pub use memo::Memo;
pub use mex::grundy;
pub use minimax::minimax;
pub use negamax::{Cutoff, negamax};
pub use nimber::Nimber;
pub use observer::{Event, Observer};
pub use retrograde::{GameGraph, RetrogradeEvent, Verdict, retrograde};
pub use score::Score;
pub use value::{Bound, Outcome, Value, Window};
