//! A notebook for game theory in the terminal.
//!
//! The product is the `grundy` command. This library has one item, which runs it.

#[macro_use]
mod error;
#[macro_use]
mod language;
#[macro_use]
mod document;
mod analysis;
mod cli;
mod contest;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod games;
mod limits;
mod notebook;
mod python;
mod render;
#[allow(unused_imports, reason = "`Measure` and `Opponent` are exported, but no longer used outside")]
mod request;
mod search;
mod stress;
mod system;
mod tui;

/// Runs the command line that this process was given, and returns its exit code.
pub fn main() -> std::process::ExitCode {
    cli::main()
}
