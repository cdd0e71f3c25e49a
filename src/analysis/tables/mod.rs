//! Tables that any game can be put in.

mod grid;
pub mod pattern;
mod pile;
mod sizes;
mod worked;

pub use grid::Grid;
pub use pile::{Formula, OUTCOME_SIZES, marked_successors, outcomes, pile_table, summary};
pub use sizes::{Columns, Range, Sizes, within};
pub use worked::{WorkedRows, nearest_first, reachable, worked};
