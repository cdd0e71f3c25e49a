//! How much each kind of search may spend, and the watcher that holds a traced one to that.
//!
//! Every one of them shows progress and can be cancelled.

use crate::{
    document::Totals,
    error::Result,
    host::{self, monitor},
    limits,
    search::{Budget, Event, Limits, Observer, State},
};
use std::any::Any;

const UNLIMITED: Limits = Limits { calls: u64::MAX, depth: usize::MAX, states: usize::MAX };

pub fn most() -> Limits {
    host::current().search_limits()
}

/// No search goes past the limits of the host.
pub fn within(limits: Limits) -> Budget {
    let most = most();
    let limits = Limits {
        calls: limits.calls.min(most.calls),
        depth: limits.depth.min(most.depth),
        states: limits.states.min(most.states),
    };
    Budget::new(limits, |calls| monitor::report(calls, 0))
}

pub fn full() -> Budget {
    within(UNLIMITED)
}

pub fn of_calls(calls: u64) -> Budget {
    within(Limits { calls, ..UNLIMITED })
}

/// For a search that is recorded, and so must leave memory for the record.
pub fn recorded(calls: u64) -> Budget {
    within(Limits { calls, depth: limits::TRACE_DEPTH, ..UNLIMITED })
}

/// An event of any game. Its states are positions, unless the game runs the search itself on states of its own.
pub type AnyEvent<'a> = Event<'a, dyn Any, dyn Any>;

type Listener<'a> = &'a mut dyn FnMut(AnyEvent) -> Result<()>;

/// Holds a search to its budget, counts what it does, and tells the recorder if there is one.
pub struct Watcher<'a> {
    pub budget: Budget,
    pub totals: Totals,
    pub recorder: Option<Listener<'a>>,
}

impl<S: State, M: 'static> Observer<S, M> for Watcher<'_> {
    #[inline(always)]
    fn see(&mut self, event: Event<S, M>) -> Result<()> {
        self.budget.count(&event)?;
        match event {
            Event::Cutoff(_) => self.totals.cutoffs += 1,
            Event::Reject(..) => self.totals.rejections += 1,
            Event::MemoHit(_) => self.totals.memo_hits += 1,
            _ => {}
        }
        if !matches!(event, Event::Store(_) | Event::Window(_)) {
            self.totals.events += 1;
        }
        match &mut self.recorder {
            Some(recorder) => recorder(event.without_types()),
            None => Ok(()),
        }
    }
}
