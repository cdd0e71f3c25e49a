//! Writes a search down as it runs.

use super::{
    call_log::StepKind,
    search_log::{CachedListing, SearchTrace},
    writer::{Recording, Writer},
};
use crate::{
    analysis::{AnyEvent, Pick, Position, Successor, Watcher, budgets},
    document::{Program, Totals},
    error::{Error, Result},
    search::{Event, State, Value, Window},
};
use rustc_hash::FxHashMap;
use std::any::Any;

type Search<'a> = &'a dyn Fn(&mut Watcher) -> Result<Value>;

pub fn record(
    start: &Position,
    search: Search,
    title: String,
    program: Program,
    limits: Recording,
) -> Result<SearchTrace> {
    let mut recorder = Recorder {
        start: start.clone(),
        writer: Writer::new(limits),
        calls: 0,
        wrote_last: false,
        indices: FxHashMap::default(),
        rejected: FxHashMap::default(),
        windows: Vec::new(),
    };
    let mut listener = |event: AnyEvent| recorder.see(event);
    let mut watcher = Watcher { budget: budgets::recorded(limits.calls), totals: Totals::default(), recorder: None };
    if limits.events > 0 {
        watcher.recorder = Some(&mut listener);
    }
    let (value, stopped_by) = match search(&mut watcher) {
        Err(Error::OutOfReach(limit)) => (None, Some(limit)),
        found => (Some(found?), None),
    };
    let totals = Totals { value, calls: watcher.budget.calls, ..watcher.totals };
    Ok(SearchTrace {
        title,
        listing: CachedListing::new(program),
        log: recorder.writer.log,
        totals,
        stopped_by,
        start: recorder.start,
        depth: limits.depth,
        positions: recorder.indices.into_iter().map(|(position, index)| (index, position)).collect(),
        rejected: recorder.rejected,
        windows: recorder.windows,
    })
}

/// Turns the search's states and moves into indices, for the writer.
struct Recorder {
    start: Position,
    writer: Writer,
    calls: u32,
    /// Whether the latest event is on record.
    wrote_last: bool,
    indices: FxHashMap<Position, u32>,
    rejected: FxHashMap<usize, Pick>,
    windows: Vec<(u32, Window)>,
}

impl Recorder {
    fn position(&self, state: &dyn Any) -> Position {
        state.downcast_ref().cloned().unwrap_or_else(|| self.start.with_state(state))
    }

    fn index(&mut self, position: &Position) -> u32 {
        if let Some(&index) = self.indices.get(position) {
            return index;
        }
        let index = self.writer.add_text(position.text());
        self.writer.bytes += position.bytes();
        self.indices.insert(position.clone(), index);
        index
    }

    fn see(&mut self, event: AnyEvent) -> Result<()> {
        if let Event::Window(window) = event {
            // A window belongs to the step that set it.
            if self.wrote_last {
                self.windows.push((self.writer.log.steps.len() as u32 - 1, window));
            }
            return Ok(());
        }
        let (kind, state, value) = match event {
            Event::Call(state) => (StepKind::Call, Some(state), None),
            Event::End(value) => (StepKind::End, None, Some(value)),
            Event::MemoHit(value) => (StepKind::MemoHit, None, Some(value)),
            Event::Try(state, _) => (StepKind::Try, Some(state), None),
            Event::Reject(state, _) => (StepKind::Reject, Some(state), None),
            Event::ChildReturned(value) => (StepKind::ChildReturned, None, Some(value)),
            Event::Undo(state) => (StepKind::Undo, Some(state), None),
            Event::Cutoff(_) => (StepKind::Cutoff, None, None),
            Event::Return(value) => (StepKind::Return, None, Some(value)),
            Event::Store(_) | Event::Window(_) => return Ok(()),
        };
        self.calls = self.calls.wrapping_add((kind == StepKind::Call).into());
        // A call at the deepest level kept shows its result, but none of its loop.
        if kind.returns() {
            self.writer.depth -= 1;
        }
        self.wrote_last = self.writer.is_recording();
        if self.wrote_last {
            let index = state.map(|state| self.record_details(&self.position(state), &event)).transpose()?;
            self.writer.write(kind, index, value);
        }
        if kind == StepKind::Call {
            self.writer.depth += 1;
        }
        Ok(())
    }

    /// Keeps what an event at this position has to tell besides its step, and returns the position's index.
    fn record_details(&mut self, position: &Position, event: &AnyEvent) -> Result<u32> {
        let index = self.index(position);
        match *event {
            Event::Call(_) => self.writer.begin_call(self.calls, index, position.side()?),
            Event::Try(_, mv) => self.writer.name_move(match mv.downcast_ref::<Successor>() {
                Some(successor) => successor.name(),
                None => position.notation().name_move(mv),
            }),
            Event::Reject(_, mv) => {
                let step = self.writer.log.steps.len();
                self.rejected.extend(mv.downcast_ref().map(|&pick| (step, pick)));
            }
            _ => {}
        }
        Ok(index)
    }
}
