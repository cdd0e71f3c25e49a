//! A notebook for game theory in the terminal.
//!
//! The product is the `grundy` command. This library has one item, which runs it.
//! Without the feature `native` it is only the engine, which has no operating system in it, and which
//! `cargo engine` builds for web pages.

#![cfg_attr(
    not(feature = "native"),
    allow(dead_code, unused_imports, reason = "a page needs only a part of the engine")
)]

#[macro_use]
mod error;
#[macro_use]
mod language;
#[macro_use]
mod document;
mod analysis;
#[cfg(feature = "native")]
mod cli;
mod contest;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod games;
mod host;
#[cfg(feature = "native")]
mod instrument;
mod limits;
mod notebook;
mod python;
mod random;
mod recursion;
mod render;
mod request;
mod search;
#[cfg(feature = "native")]
mod stress;
#[cfg(feature = "native")]
mod system;
#[cfg(feature = "native")]
mod tui;
mod web;

/// Runs the command line that this process was given, and returns its exit code.
#[cfg(feature = "native")]
pub fn main() -> std::process::ExitCode {
    cli::main()
}
