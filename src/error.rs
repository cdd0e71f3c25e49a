//! What can go wrong, as data. `language` puts it into words.

use std::fmt::Display;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// Bad input, bad usage or a stated limit.
    Refused(Box<Refusal>),
    /// A search gave up before it knew the answer.
    OutOfReach(Limit),
    Cancelled,
    /// The reader went away, which is nobody's fault.
    ClosedPipe,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub kind: RefusalKind,
    /// The name of the message that says what is wrong, and how to mend it.
    pub message: &'static str,
    pub values: Vec<(&'static str, String)>,
    /// The innermost first: a line, then its file.
    pub places: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RefusalKind {
    Invalid,
    /// The input is too large, and a smaller one would do.
    OverLimit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// A file, a flag or a program.
    Named(String),
    Line(usize),
    Column(usize),
}

/// The limit that a search ran into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Calls(u64),
    States(usize),
    Depth(usize),
    /// Those that Python has listed, and the bytes of its positions.
    Moves(usize),
    Bytes(usize),
}

/// The values for a message: `name` is short for `name = name`.
macro_rules! values {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        &[$((stringify!($name), &&values!(@value $name $($value)?) as &dyn std::fmt::Display)),*]
    };
}

/// A refusal of invalid input: `error!("key", name, other = value)`.
macro_rules! error {
    ($key:literal $(, $($values:tt)*)?) => {
        $crate::error::Error::refused($crate::error::RefusalKind::Invalid, $key, values!($($($values)*)?))
    };
}

/// As `error!`, for input that is past a stated limit.
macro_rules! over_limit {
    ($key:literal $(, $($values:tt)*)?) => {
        $crate::error::Error::refused($crate::error::RefusalKind::OverLimit, $key, values!($($($values)*)?))
    };
}

macro_rules! bail {
    ($($message:tt)*) => { return Err(error!($($message)*)) };
}

/// A result that a view can do without: out of reach is then `None`. Any other error stays one.
pub fn within_reach<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Error::OutOfReach(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

impl Error {
    pub fn refused(kind: RefusalKind, message: &'static str, values: &[(&'static str, &dyn Display)]) -> Self {
        let values = values.iter().map(|(name, value)| (*name, value.to_string())).collect();
        Error::Refused(Box::new(Refusal { kind, message, values, places: Vec::new() }))
    }

    /// Whether a limit was reached, so that a smaller input would do.
    pub fn is_over_limit(&self) -> bool {
        match self {
            Error::Refused(refusal) => refusal.kind == RefusalKind::OverLimit,
            Error::OutOfReach(_) => true,
            Error::Cancelled | Error::ClosedPipe => false,
        }
    }

    pub fn within(mut self, place: Place) -> Self {
        if let Error::Refused(refusal) = &mut self {
            refusal.places.push(place);
        }
        self
    }

    /// Says where it happened.
    pub fn at(self, name: impl ToString) -> Self {
        self.within(Place::Named(name.to_string()))
    }

    pub fn at_line(self, line: usize) -> Self {
        self.within(Place::Line(line))
    }
}
