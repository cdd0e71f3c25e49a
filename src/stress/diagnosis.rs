//! A failure, with what was found out about it.

use super::verdict::Failure;
use crate::contest::Pitfall;

pub struct Diagnosis {
    pub failure: Failure,
    /// Every smaller case was tried, and passed.
    pub is_smallest: bool,
    pub pitfall: Option<&'static Pitfall>,
    /// Only a check fails: without it the answer is right.
    pub passes_without_checks: bool,
    /// The build with checks is right, and only the one that a judge would make is wrong.
    pub passes_with_checks: bool,
}

impl Diagnosis {
    /// A failure about which nothing more is known.
    pub fn of(failure: Failure) -> Diagnosis {
        Diagnosis {
            failure,
            is_smallest: false,
            pitfall: None,
            passes_without_checks: false,
            passes_with_checks: false,
        }
    }
}
