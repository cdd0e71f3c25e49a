//! Contest problems: their formats, their limits, and their answers.

mod case;
mod flags;
mod format;
mod limits;
mod listed;
mod problem;
mod reader;
mod unlisted;

pub use case::{Answer, AnswerCache, Case, Cases, Sizes};
pub use flags::{AnswerWords, FormatFlags};
pub use format::{Format, Group, Layout, List, Shape, coding, nested};
pub use limits::Limits;
pub use listed::ListedProblem;
pub use problem::{Pitfall, Problem, ProblemProfile, after_a_winning_move, halvings, log_uniform, near_miss};
pub use unlisted::{Explore, Numbers, UnlistedProblem};
