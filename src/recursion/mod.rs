//! A recursion of the user's own, in any language.
//!
//! A recorder inside the running program reports calls and values as lines of text, and decides nothing. `reader` keeps
//! them as a `Run`. From what ran, `selection` finds the calls to show, `state` what they change, and `repeats` which are
//! made again. `labels` and `figures` say how a call looks, and `trace` steps through them all.

mod call_result;
mod figures;
mod interner;
mod job;
mod labels;
mod listing;
mod node;
mod reader;
mod recorded;
mod repeats;
mod run;
mod selection;
mod shape;
mod state;
mod steps;
mod trace;
mod value;

pub use job::{Job, record};
pub use node::NodeOptions;
pub use recorded::Recursion;
pub use run::Exit;
pub use trace::RecursionTrace;
