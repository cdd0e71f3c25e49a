//! Any game behind one face, and the views that need no more than that. Nothing here knows any one game.

mod backwards;
pub mod budgets;
mod convention;
mod explanation;
mod family;
mod notation;
mod position;
pub mod puzzle;
mod solver;
pub mod sum;
pub mod tables;
mod teach;
mod theory;
pub mod trace;
mod variant;
mod watcher;
pub mod xor;

#[cfg(test)]
mod tests;

pub use backwards::retrograde_outcomes;
pub use explanation::by_successors;
pub use family::{Family, Setup};
pub use notation::{Notation, Rejection, Winner};
pub use position::{Choice, Position};
pub use solver::{BestMoves, Rest};
pub use teach::Teach;
pub use theory::{Effort, Moves, Theory};
pub use trace::Recording;
pub use variant::{Algorithm, Variant};
pub use watcher::Watcher;
