//! The operating system: the host of the command line, atomic writes, child processes, threads, signals, and stored progress.

pub mod atomic;
pub mod children;
pub mod cores;
pub mod native;
pub mod signals;
pub mod store;
