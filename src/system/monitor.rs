//! Long computations report here, so that a front end can show progress and cancel them.

use super::signals;
use crate::error::{Error, Result};
use std::cell::RefCell;

/// Takes the work done and the total (0 if unknown), and says whether to go on.
pub type Watcher = Box<dyn FnMut(u64, u64) -> bool>;

thread_local!(static WATCHER: RefCell<Option<Watcher>> = const { RefCell::new(None) });

/// Runs `work` with `watcher` hearing its reports.
pub fn watch<T>(watcher: Watcher, work: impl FnOnce() -> T) -> T {
    let before = WATCHER.replace(Some(watcher));
    let result = work();
    WATCHER.set(before);
    result
}

/// Fails if the watcher or a signal has cancelled the work.
pub fn report(done: u64, total: u64) -> Result<()> {
    let go_on = WATCHER.with_borrow_mut(|watcher| watcher.as_mut().is_none_or(|watcher| watcher(done, total)));
    if go_on { signals::check() } else { Err(Error::Cancelled) }
}
