//! The operating system: the host of the command line, atomic writes, signals, and stored progress.

pub mod atomic;
pub mod native;
pub mod python;
pub mod signals;
pub mod store;
