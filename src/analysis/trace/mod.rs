//! The three kinds of `Trace`, and how each is recorded.

mod bounds;
mod call_log;
mod call_result;
mod call_tree;
mod narration;
mod recorder;
mod recursion;
mod retrograde;
mod retrograde_log;
mod search;
mod search_labels;
mod search_log;
mod writer;

pub use call_log::StepKind;
pub use call_result::{CallResult, Exit};
pub use recorder::record;
pub use recursion::RecursionTrace;
pub use retrograde::RetrogradeTrace;
pub use search::add_window;
pub use search_log::SearchTrace;
pub use writer::{Recording, Writer};
