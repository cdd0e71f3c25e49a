//! The traces of our own searches, and the log of calls that a user's recursion shares with them.

mod call_log;
pub mod call_tree;
mod narration;
mod recorder;
mod retrograde;
mod retrograde_log;
mod search;
mod search_labels;
mod search_log;
mod writer;

pub use call_log::{CallLog, StepKind};
pub use call_tree::CallTree;
pub use recorder::record;
pub use retrograde::RetrogradeTrace;
pub use search::add_window;
pub use search_log::SearchTrace;
pub use writer::{Recording, Writer};
