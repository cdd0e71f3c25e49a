//! Values in the reader's language.

use super::words;
use crate::search::{Bound, LengthRule, Outcome, Value, Verdict, Window};
use std::fmt;

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Outcome::Loss => t!("loss"),
            Outcome::Draw => t!("draw"),
            Outcome::Win => t!("win"),
        })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Value::Outcome(outcome) => outcome.fmt(f),
            Value::Grundy(grundy) => write!(f, "SG {grundy}"),
            Value::Score(score) => f.write_str(&t!("value-score", score)),
            Value::Solutions(n) => f.write_str(&t!("value-solutions", n = words::count(n))),
            Value::Length(outcome, steps) => f.write_str(&t!("value-steps", outcome, steps)),
        }
    }
}

impl Value {
    /// As the code sees it: `-1` and not "loss".
    pub fn returned(self) -> String {
        match self {
            Value::Length(..) => self.to_string(),
            _ => self.number().to_string(),
        }
    }

    /// As what an unfinished call holds.
    pub fn so_far(self) -> String {
        match self {
            Value::Solutions(count) => t!("frame-count", count),
            _ => t!("frame-best", best = self.returned()),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!("value-distance", outcome = self.outcome, distance = self.distance))
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Bound::Upper => "≤",
            Bound::Lower => "≥",
        })
    }
}

impl Window {
    /// Alpha and beta, each as a number or an infinity.
    pub fn ends(self) -> [String; 2] {
        [self.alpha, self.beta].map(|end| match end {
            i64::MIN => "-∞".into(),
            i64::MAX => "+∞".into(),
            score => score.to_string(),
        })
    }

    /// The two numbers that caused a cut-off.
    pub fn closed(self) -> String {
        format!("α {} ≥ β {}", self.alpha, self.beta)
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [alpha, beta] = self.ends();
        write!(f, "[{alpha}, {beta}]")
    }
}

impl LengthRule {
    /// A game's length, under the name that this rule gives it.
    pub fn in_words(self, steps: impl fmt::Display) -> String {
        match self {
            LengthRule::Remoteness => t!("length-short", steps),
            LengthRule::Suspense => t!("step-short", steps),
        }
    }
}
