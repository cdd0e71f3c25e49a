//! Words in both directions: messages for the reader, and numbers as people type them.

#[macro_use]
pub mod catalogue;
mod code;
mod display;
pub mod formula;
pub mod heading;
mod outcome_notation;
pub mod shell;
pub mod typed;
pub mod words;

pub use catalogue::Lang;
pub use code::Code;
pub use display::unknown;
pub use outcome_notation::OutcomeNotation;
