//! A recursion that has run, with all that has been worked out about it. Its tree and its trace are views of this.

use super::{
    boards::Boards,
    call_result::CallResult,
    listing::Sources,
    repeats::Repeats,
    run::{CallId, Counts, Exit, Run},
    selection::Selection,
    state::State,
};
use crate::{
    document::{Role, Span},
    language::words::count,
};

pub struct Recursion {
    pub title: String,
    pub(super) run: Run,
    pub(super) selection: Selection,
    pub(super) state: State,
    pub(super) repeats: Repeats,
    pub(super) boards: Boards,
    pub(super) sources: Sources,
    /// By function: whether it never returns anything but None.
    pub(super) returns_nothing: Vec<bool>,
    /// What the whole expression came to, or a program's only outermost call.
    pub outcome: CallResult,
    pub totals: Counts,
    pub repeated: u64,
    /// Why it did not run to its end.
    pub stop: Option<String>,
    /// What a reader should know of how it was recorded.
    pub(super) remarks: Vec<String>,
}

impl Recursion {
    pub fn root(&self) -> CallId {
        self.selection.root
    }

    pub fn children(&self, call: CallId) -> impl Iterator<Item = CallId> {
        self.selection.children(call)
    }

    /// The first call that was made just as this one is, if that is another.
    pub fn earlier(&self, call: CallId) -> Option<CallId> {
        self.repeats.earlier[call as usize]
    }

    pub fn result(&self, call: CallId) -> CallResult {
        let made = self.run.call(call);
        CallResult {
            exit: made.ending,
            result: self.run.text(made.result).into(),
            is_repeat: self.earlier(call).is_some(),
        }
    }

    /// Says that only the first calls are on record, if so.
    pub fn left_out(&self) -> Option<String> {
        let recorded = count(self.totals.calls - self.run.unrecorded.calls);
        if self.run.unrecorded.calls > 0 { Some(t!("call-record-full", recorded)) } else { None }
    }

    /// Whether the program chose to end while calls were open.
    pub(super) fn has_exited(&self) -> bool {
        self.stop.is_none() && self.run.call(self.root()).ending == Exit::Unfinished
    }

    pub fn summary(&self) -> Span {
        let calls = count(self.totals.calls);
        let (role, mut sentences) = match &self.stop {
            Some(why) => (Role::Error, vec![t!("call-stopped", calls, why)]),
            None if self.has_exited() => (Role::Strong, vec![t!("call-exited"), t!("call-total", calls)]),
            None if self.outcome.result.is_empty() => (Role::Strong, vec![t!("call-total", calls)]),
            None => (Role::Strong, vec![t!("trace-totals", value = self.outcome.shortened(300), calls)]),
        };
        sentences.extend(self.left_out());
        sentences.extend(self.at_end());
        if self.repeated > 0 {
            sentences.push(t!("call-repeats", repeats = count(self.repeated)));
        }
        if self.totals.cache_hits > 0 {
            sentences.push(t!("call-hits", hits = count(self.totals.cache_hits)));
        }
        role.span(sentences.join(" "))
    }
}
