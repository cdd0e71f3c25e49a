//! What a lesson cell can ask for. Nothing here runs a program or writes a file.

mod against_search;
mod args;
mod compare;
mod context;
mod dialogue;
mod guess;
mod pitfalls;
mod play;
mod quiz;
mod run;
mod solitaire;
mod solve;
mod table;
mod trace;
mod tree;
mod usage;
pub mod verdict;

pub use args::{Ask, Request, setting};
pub use context::Context;
pub use dialogue::{Answered, Attempt, Dialogue, says, says_quit};
pub use quiz::{Pool, Quiz};
pub use solve::worked_solution;
pub use tree::ExploredTree;
pub use usage::usage_error;
