//! A lesson, a page at a time, with cells that can be edited and opened.

mod cells;
mod clicker;
mod contents;
mod keys;
mod parts;
mod state;
mod view;

pub use state::Notebook;
