//! Values and errors in the reader's language.

use super::{catalogue, words};
use crate::{
    error::{Error, Limit, Place},
    search::{Bound, LengthRule, Value, Verdict, Window},
};
use std::{fmt, io};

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
    /// The two numbers that caused a cut-off.
    pub fn closed(self) -> String {
        format!("α {} ≥ β {}", self.alpha, self.beta)
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.alpha, self.beta)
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

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Refused(refusal) => {
                for place in refusal.places.iter().rev() {
                    write!(f, "{place}: ")?;
                }
                let values = refusal.values.iter().map(|(name, value)| (*name, value as &dyn fmt::Display));
                f.write_str(&catalogue::message(refusal.message, &Vec::from_iter(values)))
            }
            Error::OutOfReach(limit) => f.write_str(&t!("search-limit", limit)),
            Error::Cancelled | Error::ClosedPipe => f.write_str(&t!("cancelled")),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Named(name) => f.write_str(name),
            Place::Column(column) => f.write_str(&t!("place-column", column)),
            Place::Line(line) => f.write_str(&t!("place-line", line)),
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Limit::Calls(n) => t!("limit-calls", n = words::count(n)),
            Limit::States(n) => t!("limit-states", n = words::count(n)),
            Limit::Depth(n) => t!("limit-depth", n = words::count(n)),
            Limit::Moves(n) => t!("limit-moves", n = words::count(n)),
            Limit::Bytes(n) => t!("limit-bytes", n = words::count(n)),
        })
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            BrokenPipe => Error::ClosedPipe,
            NotFound => error!("io-missing"),
            PermissionDenied | ReadOnlyFilesystem => error!("io-denied"),
            StorageFull => error!("io-full"),
            IsADirectory => error!("io-folder"),
            _ => error!("io-other", error),
        }
    }
}

/// The error for a name that is not among `known`, with the nearest one as a suggestion.
pub fn unknown<S: AsRef<str>>(kind: String, name: &str, known: impl IntoIterator<Item = S>) -> Error {
    unknown_among(&kind, name, &Vec::from_iter(known.into_iter().map(|name| name.as_ref().into())))
}

fn unknown_among(kind: &str, name: &str, known: &[String]) -> Error {
    let name = words::clip(name, 40);
    let similarity = |other: &&String| {
        let (typed, other) = (name.to_lowercase(), words::clip(other, 40).to_lowercase());
        // Jaro-Winkler alone misses one slip in a short word, such as nmi for nim.
        let is_one_typo = typed.len() > 2 && strsim::osa_distance(&typed, &other) == 1;
        (strsim::jaro_winkler(&typed, &other) * 100.0) as u32 + 50 * u32::from(is_one_typo)
    };
    match known.iter().max_by_key(similarity).filter(|best| similarity(best) >= 75) {
        Some(near) => error!("unknown-near", kind, name, near),
        None if known.is_empty() => error!("unknown-none", kind, name),
        None => error!("unknown-list", kind, name, known = words::first(known, 20, ", ")),
    }
}
