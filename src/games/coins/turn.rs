//! Which coins a move may turn, and which it does.

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// From one coin to so many, anywhere.
    UpTo(u64),
    /// Any number of coins that lie side by side.
    Run,
}

/// The rightmost coin of a move is a head.
#[derive(Clone)]
pub enum Turn {
    /// From left to right.
    Places(Vec<u64>),
    Run {
        first: u64,
        last: u64,
    },
}

impl Turn {
    pub fn with(mut others: Vec<u64>, head: u64) -> Turn {
        others.push(head);
        Turn::Places(others)
    }
}
