//! The engine's only interface to the system, and what is built on it: which files may be read, their encodings, and progress.

pub mod decode;
pub mod files;
mod interface;
pub mod monitor;
pub mod scripts;

pub use interface::{FileInfo, Host, PythonProcess, Stamp, current, install};
