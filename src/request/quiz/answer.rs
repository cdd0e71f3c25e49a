//! What a learner can answer.

use crate::{
    analysis::Successor,
    search::{Score, Value},
};

pub enum Answer {
    Value(Value),
    Move(Successor),
    NoMove,
    Numbers(Vec<Score>),
    /// A list of what is skipped names a node that is not.
    VisitedNode(String),
}
