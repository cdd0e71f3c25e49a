//! What keeps a search from taking too long, too much memory or too much stack.

use super::{Event, Observer, State};
use crate::error::{Error, Limit, Result};

/// The work done between two calls of `on_progress`.
const REPORT_EVERY: u64 = 50_000;

/// A long position counts as several against each of these.
#[derive(Clone, Copy)]
pub struct Limits {
    pub calls: u64,
    pub depth: usize,
    pub states: usize,
}

/// The observer that stops a search at its limits.
#[derive(Clone)]
pub struct Budget {
    limits: Limits,
    /// Is told the number of calls at intervals, and may cancel the search.
    on_progress: fn(u64) -> Result<()>,
    pub calls: u64,
    work: u64,
    next_report: u64,
    depth: usize,
}

impl Budget {
    pub fn new(limits: Limits, on_progress: fn(u64) -> Result<()>) -> Self {
        Budget { limits, on_progress, calls: 0, work: 0, next_report: REPORT_EVERY, depth: 0 }
    }

    #[inline(always)]
    pub fn enter_call(&mut self, weight: usize) -> Result<()> {
        if self.work >= self.limits.calls {
            return Err(self.exhausted());
        }
        self.calls += 1;
        self.work += weight as u64;
        // Checked before this call counts, so that the root always runs and a trace is never empty.
        if self.depth * weight >= self.limits.depth {
            return Err(Error::OutOfReach(Limit::Depth(self.limits.depth)));
        }
        self.depth += 1;
        if self.work >= self.next_report {
            self.next_report = self.work + REPORT_EVERY;
            (self.on_progress)(self.calls)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn leave_call(&mut self) {
        self.depth -= 1;
    }

    /// Counts work that is no call. The next call fails if it was too much.
    pub fn spend(&mut self, work: usize) {
        self.work += work as u64;
    }

    /// The error for a search that has used up its calls.
    pub fn exhausted(&self) -> Error {
        Error::OutOfReach(Limit::Calls(self.limits.calls))
    }

    pub fn calls_left(&self) -> u64 {
        self.limits.calls.saturating_sub(self.work)
    }

    pub fn check_memo(&self, size: usize) -> Result<()> {
        if size > self.limits.states {
            return Err(Error::OutOfReach(Limit::States(self.limits.states)));
        }
        Ok(())
    }

    #[inline(always)]
    pub fn count<S: State, M>(&mut self, event: &Event<S, M>) -> Result<()> {
        match *event {
            Event::Call(state) => self.enter_call(state.weight())?,
            Event::End(_) | Event::MemoHit(_) | Event::Return(_) => self.leave_call(),
            Event::Store(size) => self.check_memo(size)?,
            _ => {}
        }
        Ok(())
    }
}

impl<S: State, M> Observer<S, M> for Budget {
    #[inline(always)]
    fn see(&mut self, event: Event<S, M>) -> Result<()> {
        self.count(&event)
    }
}

/// Makes a recursive call, on a fresh piece of stack if this one is nearly used up.
#[inline(always)]
pub fn recurse<T>(call: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 * 1024, 16 * 1024 * 1024, call)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{
        Memo, grundy,
        toys::{ROOMY, Take},
    };

    fn search_within(limits: Limits, on_progress: fn(u64) -> Result<()>) -> Error {
        grundy(&Take(&[1, 2]), &60_000, &mut Memo::exact(), &mut Budget::new(limits, on_progress)).unwrap_err()
    }

    #[test]
    fn each_limit_stops_a_search_by_name() {
        let stopped_by = |limits| search_within(limits, |_| Ok(()));
        assert_eq!(stopped_by(Limits { calls: 9, ..ROOMY }), Error::OutOfReach(Limit::Calls(9)));
        assert_eq!(stopped_by(Limits { depth: 9, ..ROOMY }), Error::OutOfReach(Limit::Depth(9)));
        assert_eq!(stopped_by(Limits { states: 9, ..ROOMY }), Error::OutOfReach(Limit::States(9)));
    }

    #[test]
    fn the_progress_callback_cancels_a_search() {
        assert_eq!(search_within(ROOMY, |_| Err(Error::Cancelled)), Error::Cancelled);
    }
}
