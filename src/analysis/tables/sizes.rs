//! Which sizes and columns a table is asked for.

use crate::{error::Result, language::words::count};

/// What `table` asks for when it is given no position.
#[derive(Clone, Copy, Default)]
pub struct Sizes {
    pub to: Option<u64>,
    pub from: Option<u64>,
    pub piles: Option<usize>,
    pub summary: bool,
    /// Show the working on every row, and put it in the data too.
    pub working: bool,
    pub columns: Columns,
}

/// Which positions of a Python game are meant: the last size, the first, and how many numbers make a position.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Range {
    pub to: Option<u64>,
    pub from: Option<u64>,
    pub piles: Option<usize>,
}

/// What a table shows besides who wins.
#[derive(Clone, Copy, PartialEq)]
pub struct Columns {
    pub grundy: bool,
    pub lengths: bool,
    pub period: bool,
    /// The first rows of one pile, with their mex sets.
    pub working: bool,
}

impl Default for Columns {
    fn default() -> Columns {
        Columns { grundy: true, lengths: true, period: true, working: true }
    }
}

impl Columns {
    pub fn without_lengths(self) -> Columns {
        Columns { lengths: false, ..self }
    }
}

pub fn within(to: u64, most: u64) -> Result<u64> {
    if to > most {
        return Err(over_limit!("table-too-large", most = count(most)));
    }
    Ok(to)
}

impl Sizes {
    pub fn range(self) -> Range {
        Range { to: self.to, from: self.from, piles: self.piles }
    }

    /// The last size, for a table that has no summary.
    pub fn last(self, usual: u64, most: u64) -> Result<u64> {
        if self.summary {
            bail!("no-summary");
        }
        within(self.to.unwrap_or(usual), most)
    }
}
