//! Tables that any game can be put in.

mod grid;
mod outcomes;
pub mod pattern;
mod pile;
mod row;
mod sizes;
mod worked;

pub use grid::Grid;
pub use outcomes::{OUTCOME_SIZES, outcomes};
pub use pile::{Formula, marked_successors, pile_table, summary};
pub use sizes::{Columns, Range, Sizes, within};
pub use worked::{WorkedRows, nearest_first, reachable, worked};
