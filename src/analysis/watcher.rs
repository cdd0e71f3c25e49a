//! The observer of every search that a position runs. There is only one, so that each search is compiled once a game.

use super::trace::Recorder;
use crate::{
    document::Totals,
    error::Result,
    search::{Budget, Event, Observer, State},
};

/// Holds a search to its budget, counts what it does, and tells the recorder if there is one.
pub struct Watcher<'a> {
    budget: &'a mut Budget,
    pub totals: Totals,
    pub recorder: Option<&'a mut Recorder>,
}

impl<'a> Watcher<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Watcher { budget, totals: Totals::default(), recorder: None }
    }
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
            Some(recorder) => recorder.see(event.without_types()),
            None => Ok(()),
        }
    }
}
