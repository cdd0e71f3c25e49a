//! The steps of a recursion: a call is about to be made, begins, ends, and its caller goes on.

use super::{
    recorded::Recursion,
    run::{CallId, Exit},
    selection::Visit,
};
use crate::analysis::trace::{CallLog, Recording, StepKind, Writer};
use rustc_hash::FxHashMap;

pub struct Steps {
    pub log: CallLog,
    /// For each call of the log, the call of the run.
    pub calls: Vec<CallId>,
    /// All the steps of the run, on record or not.
    pub events: u64,
}

impl Steps {
    pub fn of(recursion: &Recursion, recording: Recording) -> Steps {
        let (run, selection) = (&recursion.run, &recursion.selection);
        let (mut writer, mut calls, mut events, mut number) = (Writer::new(recording), Vec::new(), 0, 0);
        // The log finds the call that a cache hit reads by their equal positions, which need no text here.
        let mut positions: FxHashMap<CallId, u32> = FxHashMap::default();
        for visit in selection.visits(run) {
            match visit {
                Visit::Entry(call) => {
                    number += u32::from(selection.is_real(call));
                    if call != selection.root {
                        writer.depth += 1;
                        writer.write_if_recording(StepKind::Try);
                        events += 1;
                    }
                    if writer.is_recording() {
                        let position = *positions.entry(recursion.earlier(call).unwrap_or(call)).or_insert(call);
                        writer.begin_call(number, position, None);
                        calls.push(call);
                    }
                    writer.write_if_recording(StepKind::Call);
                    events += 1;
                }
                Visit::Exit(call) => {
                    let made = run.call(call);
                    if made.ending == Exit::Unfinished || made.is_cut {
                        break;
                    }
                    writer.write_if_recording(if made.ending == Exit::Cached {
                        StepKind::MemoHit
                    } else {
                        StepKind::Return
                    });
                    events += 1;
                    // An exception that ends the run is never returned to a caller.
                    let is_last = made.ending == Exit::Raised && selection.next_sibling(call).is_none();
                    if made.parent.is_some_and(|parent| !is_last || run.call(parent).ending != Exit::Unfinished) {
                        writer.write_if_recording(StepKind::ChildReturned);
                        events += 1;
                    }
                    writer.depth = writer.depth.saturating_sub(1);
                }
            }
        }
        if run.unrecorded.calls > 0 {
            events = 4 * (recursion.totals.calls + u64::from(selection.has_own_root)) - 2;
        }
        // A call that is about to be made needs that call on record.
        writer.log.steps.pop_if(|last| last.kind == StepKind::Try);
        Steps { log: writer.log, calls, events }
    }
}
