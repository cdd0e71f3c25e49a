//! Lasker's Nim is one of the rules of `heaps`.

pub use super::heaps::{LASKER as ENTRY, lasker::grundy};
