//! Contest problems: their formats, their limits, and their answers.

mod cache;
mod cost;
mod flags;
mod format;
mod limits;
mod listed;
pub mod losses;
mod problem;
mod reader;
mod unlisted;

pub use cache::AnswerCache;
pub use cost::within_steps;
pub use flags::{Answers, Flags};
pub use format::{Format, Group, Layout, List, Shape, coding, nested};
pub use limits::Limits;
pub use listed::ListedProblem;
pub use problem::{Answer, Case, Pitfall, Problem, Sizes, halvings, magnitude};
pub use unlisted::{Numbers, Positions, Unlisted};
