//! Contest problems: their formats, the judge, and the hunt for a fault in a student's program.

mod cost;
mod flags;
mod format;
mod known;
mod limits;
mod listed;
pub mod losses;
mod problem;
mod reader;
pub mod stress;
mod unlisted;

pub use cost::within_steps;
pub use flags::{Answers, Flags};
pub use format::{Format, Group, Layout, List, Shape, coding, nested};
pub use known::Known;
pub use limits::Limits;
pub use listed::Contest;
pub use problem::{Answer, Case, Pitfall, Problem, Sizes, halvings, magnitude};
pub use unlisted::{Numbers, Positions, Unlisted};
