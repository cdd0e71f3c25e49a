//! A recursion of the user's own, in any language.
//!
//! A recorder inside the running program reports calls and values as lines of text, and decides nothing. `reader` keeps
//! them as a `Run`. From what ran, `selection` finds the calls to show, `state` what they change, and `repeats` which are
//! made again. `labels`, `notes` and `figures` say how a call looks, and `trace` steps through them all.

mod abridge;
mod boards;
mod call_result;
mod cells;
mod cursor;
mod figures;
mod interner;
mod job;
mod labels;
mod listing;
mod node;
mod notes;
mod reader;
mod recorded;
mod repeats;
mod run;
mod selection;
mod shape;
mod state;
mod steps;
mod trace;
mod tracked;
mod value;
mod variables;
mod variation;

pub use job::{Job, record};
pub use node::NodeOptions;
pub use recorded::Recursion;
pub use run::Exit;
pub use trace::RecursionTrace;
