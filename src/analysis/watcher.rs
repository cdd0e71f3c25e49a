//! The observer of a search that is traced.

use crate::{
    document::Totals,
    error::Result,
    search::{Budget, Event, Observer, State},
};
use std::any::Any;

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
