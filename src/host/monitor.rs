//! Long work reports here, so that the host can show its progress and cancel it.

use super::current;
use crate::error::{Error, Result};
use std::cell::Cell;

/// The steps between two reports: from a search, which has no total, and from a table of values.
const SEARCH_STEPS: u64 = 12_000;
const TABLE_STEPS: u64 = 2000;

thread_local! {
    /// While steps are counted: those taken, and the most that are allowed.
    static STEPS: Cell<Option<(u64, u64)>> = const { Cell::new(None) };
}

/// `total` is 0 if it is not known.
pub fn report(done: u64, total: u64) -> Result<()> {
    let goes_on = match STEPS.get() {
        None => current().report_progress(done, total),
        Some((taken, most)) => {
            let taken = taken + if total == 0 { SEARCH_STEPS } else { TABLE_STEPS };
            STEPS.set(Some((taken, most)));
            taken <= most
        }
    };
    if goes_on { Ok(()) } else { Err(Error::Cancelled) }
}

/// The result of the work and the steps that it took, which are the same on every machine. None if it was stopped
/// after `most`. Its progress is not shown.
pub fn within_steps<T>(most: u64, work: impl FnOnce() -> Result<T>) -> Result<Option<(T, u64)>> {
    let outer = STEPS.replace(Some((0, most)));
    let result = work();
    let (taken, _) = STEPS.replace(outer).unwrap_or_default();
    match result {
        Err(Error::Cancelled) if taken > most => Ok(None),
        result => Ok(Some((result?, taken))),
    }
}
