//! The cost of a built-in game's search, counted in steps, so that the same cases are skipped on every machine.

use crate::{
    error::{Error, Result},
    system::monitor,
};
use std::{cell::Cell, rc::Rc};

/// The steps between two reports of progress: from a search, which has no total, and from a table of values.
const SEARCH_STEPS: u64 = 12_000;
const TABLE_STEPS: u64 = 2000;

/// The result of the work and the steps that it took. None if it was stopped after `most`.
/// Its progress is not shown.
pub fn within_steps<T>(most: u64, work: impl FnOnce() -> Result<T>) -> Result<Option<(T, u64)>> {
    let steps = Rc::new(Cell::new(0));
    let counted = steps.clone();
    let watcher = move |_, total| {
        counted.set(counted.get() + if total == 0 { SEARCH_STEPS } else { TABLE_STEPS });
        counted.get() <= most
    };
    match monitor::watch(Box::new(watcher), work) {
        Err(Error::Cancelled) if steps.get() > most => Ok(None),
        result => Ok(Some((result?, steps.get()))),
    }
}
