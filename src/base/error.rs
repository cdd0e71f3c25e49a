//! One error type: a sentence that says what is wrong, where, and how to mend it.

use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// Bad input, bad usage or a limit.
    Refused(String),
    Cancelled,
    /// The reader went away, which is nobody's fault.
    ClosedPipe,
}

macro_rules! error {
    ($($message:tt)*) => { $crate::base::Error::Refused(t!($($message)*)) };
}

macro_rules! bail {
    ($($message:tt)*) => { return Err(error!($($message)*)) };
}

impl Error {
    /// Says where it happened.
    pub fn at(self, place: impl fmt::Display) -> Self {
        match self {
            Error::Refused(message) => Error::Refused(format!("{place}: {message}")),
            other => other,
        }
    }

    pub fn at_line(self, line: usize) -> Self {
        self.at(t!("place-line", line))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Refused(message) => f.write_str(message),
            Error::Cancelled | Error::ClosedPipe => f.write_str(&t!("cancelled")),
        }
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
    let known: Vec<String> = known.into_iter().map(|name| name.as_ref().into()).collect();
    let name = super::words::clip(name, 40);
    let likeness = |other: &&String| {
        let (typed, other) = (name.to_lowercase(), super::words::clip(other, 40).to_lowercase());
        // Jaro-Winkler alone misses one slip in a short word, such as nmi for nim.
        let one_slip = typed.len() > 2 && strsim::osa_distance(&typed, &other) == 1;
        (strsim::jaro_winkler(&typed, &other) * 100.0) as u32 + 50 * u32::from(one_slip)
    };
    match known.iter().max_by_key(likeness).filter(|best| likeness(best) >= 75) {
        Some(near) => error!("unknown-near", kind, name, near),
        None if known.is_empty() => error!("unknown-none", kind, name),
        None => error!("unknown-list", kind, name, known = super::words::first(&known, 20, ", ")),
    }
}
