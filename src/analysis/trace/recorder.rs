//! Writes a search down as it runs.

use super::{
    bounds::Bounds,
    call_log::StepKind,
    listing::CachedListing,
    search_log::SearchTrace,
    writer::{Recording, Writer},
};
use crate::{
    analysis::{Algorithm, Position, Variant, Watcher, budgets, puzzle::Pick},
    document::{Program, Totals},
    error::{Result, within_reach},
    search::{Event, Window},
};
use rustc_hash::FxHashMap;
use std::any::Any;

pub fn record(
    start: &Position,
    variant: Variant,
    title: String,
    program: Program,
    limits: Recording,
) -> Result<SearchTrace> {
    let mut recorder = Recorder {
        start: if variant.needs_scores() { start.scored() } else { start.clone() },
        writer: Writer::new(limits),
        bounds: (variant.algorithm == Algorithm::AlphaBeta).then(Bounds::default),
        calls: 0,
        wrote_last: false,
        indices: FxHashMap::default(),
        rejected: FxHashMap::default(),
        windows: Vec::new(),
    };
    let mut budget = budgets::recorded(limits.calls);
    let mut watcher = Watcher::new(&mut budget);
    watcher.recorder = Some(&mut recorder).filter(|_| limits.events > 0);
    let value = within_reach(start.search(variant, &mut watcher))?;
    let counted = watcher.totals;
    Ok(SearchTrace {
        title,
        listing: CachedListing::new(program),
        log: recorder.writer.log,
        totals: Totals { value, calls: budget.calls, ..counted },
        start: recorder.start,
        positions: recorder.indices.into_iter().map(|(position, index)| (index, position)).collect(),
        rejected: recorder.rejected,
        windows: recorder.windows,
    })
}

/// Turns the search's states and moves into indices, for the writer.
pub struct Recorder {
    start: Position,
    writer: Writer,
    /// Only for alpha-beta.
    bounds: Option<Bounds>,
    calls: u32,
    /// Whether the latest event is on record.
    wrote_last: bool,
    indices: FxHashMap<Position, u32>,
    rejected: FxHashMap<usize, Pick>,
    windows: Vec<(u32, Window)>,
}

impl Recorder {
    fn index(&mut self, position: &Position) -> u32 {
        if let Some(&index) = self.indices.get(position) {
            return index;
        }
        let index = self.writer.keep(position.text());
        self.writer.bytes += position.bytes();
        self.indices.insert(position.clone(), index);
        index
    }

    pub fn see(&mut self, event: Event<dyn Any, dyn Any>) -> Result<()> {
        if let Event::Window(window) = event {
            // A window belongs to the step that set it.
            if self.wrote_last {
                self.windows.push((self.writer.log.steps.len() as u32 - 1, window));
            }
            return Ok(());
        }
        let bound = match &mut self.bounds {
            Some(bounds) if !self.writer.is_full() => bounds.see(&self.start, &event)?,
            _ => None,
        };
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
            let index = state.map(|state| self.note(&self.start.with_state(state), &event)).transpose()?;
            self.writer.write(kind, index, value, bound);
        }
        if kind == StepKind::Call {
            self.writer.depth += 1;
        }
        Ok(())
    }

    /// Keeps what an event at this position has to tell besides its step, and returns the position's index.
    fn note(&mut self, position: &Position, event: &Event<dyn Any, dyn Any>) -> Result<u32> {
        let index = self.index(position);
        match *event {
            Event::Call(_) => self.writer.begin_call(self.calls, index, position.side()?),
            Event::Try(_, mv) => self.writer.name_move(position.name_move(mv)),
            Event::Reject(_, mv) => {
                let step = self.writer.log.steps.len();
                self.rejected.extend(mv.downcast_ref().map(|&pick| (step, pick)));
            }
            _ => {}
        }
        Ok(index)
    }
}
