//! Questions that the solver marks.

mod dialogue;
mod hints;
mod key;
mod marking;
mod numbers;
mod options;
mod pool;
mod question;
mod trees;

pub use pool::Pool;
pub use question::Quiz;
