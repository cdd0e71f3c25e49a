//! A position of any game with its type erased, and what can be worked out from that. Nothing here knows any one game.

mod best_play;
pub mod budgets;
mod convention;
mod given_tree;
mod loaded_game;
mod notation;
mod patience;
mod picking;
mod position;
pub mod puzzle;
mod searches;
mod setup;
mod solver;
pub mod sum;
pub mod tables;
mod teach;
mod theory;
pub mod trace;
mod variant;
pub mod xor;

#[cfg(test)]
mod tests;

pub use best_play::{BestMoves, Rest};
pub use budgets::{AnyEvent, Watcher};
pub use given_tree::GivenNode;
pub use loaded_game::LoadedGame;
pub use notation::Notation;
pub use patience::{Effort, GameSize, Patience};
pub use position::{Position, Successor};
pub use puzzle::{Pick, Rejection};
pub use searches::AnyGame;
pub use setup::{Convention, Order, Profile, Setup, Winner};
pub use solver::retrograde_outcomes;
pub use teach::{Teach, by_successors};
pub use theory::{Moves, RulesAlone, Theory};
pub use trace::Recording;
pub use variant::{Algorithm, Variant};
