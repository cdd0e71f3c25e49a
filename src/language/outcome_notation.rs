//! How a position's outcome is written. Like the reader's language, it is chosen once.

use crate::search::{Outcome, Value};
use std::{cell::Cell, fmt};

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum OutcomeNotation {
    #[default]
    Words,
    // P if the previous player wins, and N if the next one does.
    #[value(alias = "np")]
    Pn,
}

thread_local!(static CURRENT: Cell<OutcomeNotation> = const { Cell::new(OutcomeNotation::Words) });

impl OutcomeNotation {
    pub fn current() -> OutcomeNotation {
        CURRENT.get()
    }

    pub fn select(self) {
        CURRENT.set(self);
    }

    pub fn is_pn() -> bool {
        CURRENT.get() == OutcomeNotation::Pn
    }
}

impl Outcome {
    /// For prose, and for what a move or a game is worth to one player. Only a position is P or N.
    pub fn in_words(self) -> String {
        match self {
            Outcome::Loss => t!("loss"),
            Outcome::Draw => t!("draw"),
            Outcome::Win => t!("win"),
        }
    }
}

impl Value {
    pub fn in_words(self) -> String {
        if let Value::Outcome(outcome) = self { outcome.in_words() } else { self.to_string() }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (OutcomeNotation::current(), self) {
            (OutcomeNotation::Pn, Outcome::Loss) => f.write_str("P"),
            (OutcomeNotation::Pn, Outcome::Win) => f.write_str("N"),
            _ => f.write_str(&self.in_words()),
        }
    }
}
