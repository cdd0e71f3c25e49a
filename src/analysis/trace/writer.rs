//! Adds steps and calls to a `CallLog`, up to a limit.

use super::call_log::{Call, CallLog, Step, StepKind};
use crate::search::{Player, Value};
use rustc_hash::FxHashMap;

/// Long positions end the record early, to keep its memory bounded.
const TEXT_BYTES: usize = 64_000_000;

/// How much of a search to run, and how much of that to keep.
#[derive(Clone, Copy)]
pub struct Recording {
    pub events: usize,
    pub depth: usize,
    pub calls: u64,
}

impl Recording {
    /// Enough to finish the classroom examples, and little enough to feel instant.
    pub const CALLS: u64 = 1_000_000;

    pub fn first(events: usize) -> Self {
        Recording { events, depth: usize::MAX, calls: Self::CALLS }
    }
}

pub struct Writer {
    pub log: CallLog,
    limits: Recording,
    /// The last step of each open call that is on record.
    open: Vec<Step>,
    pub depth: usize,
    moves: FxHashMap<String, u32>,
    pub bytes: usize,
}

impl Writer {
    pub fn new(limits: Recording) -> Self {
        let (log, moves) = Default::default();
        Writer { log, limits, open: Vec::new(), depth: 0, moves, bytes: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.log.steps.len() >= self.limits.events || self.bytes >= TEXT_BYTES
    }

    pub fn is_recording(&self) -> bool {
        !self.is_full() && self.depth <= self.limits.depth
    }

    pub fn add_text(&mut self, text: String) -> u32 {
        self.bytes += text.len() + 100;
        self.log.texts.push(text);
        self.log.texts.len() as u32 - 1
    }

    pub fn name_move(&mut self, name: String) {
        if let Some(&index) = self.moves.get(&name) {
            self.log.last_move = index;
        } else {
            self.log.last_move = self.add_text(name.clone());
            self.moves.insert(name, self.log.last_move);
        }
    }

    pub fn begin_call(&mut self, number: u32, position: u32, side: Option<Player>) {
        let call = self.log.calls.len() as u32;
        let parent = self.open.last().copied();
        self.log.calls.push(Call {
            number,
            parent: parent.map(|parent| parent.call),
            earlier_sibling: parent.and_then(|parent| parent.child),
            depth: self.open.len() as u32,
            position,
            mv: self.log.last_move,
            side,
            entered: self.log.steps.len() as u32,
            left: None,
        });
        if let Some(parent) = self.open.last_mut() {
            parent.child = Some(call);
        }
        self.open.push(Step { kind: StepKind::Call, call, child: None, position, value: None });
    }

    /// A step that has no position and no value of its own.
    pub fn write_if_recording(&mut self, kind: StepKind) {
        if self.is_recording() {
            self.write(kind, None, None);
        }
    }

    pub fn write(&mut self, kind: StepKind, position: Option<u32>, value: Option<Value>) {
        let Some(step) = self.open.last_mut() else { return };
        // A puzzle has one board, so a call finds it just as its child left it.
        if kind == StepKind::ChildReturned && matches!(value, Some(Value::Solutions(_))) {
            step.position = self.log.steps.last().map_or(step.position, |last| last.position);
        }
        *step = Step { kind, position: position.unwrap_or(step.position), value: value.or(step.value), ..*step };
        self.log.steps.push(*step);
        if kind.returns() {
            self.log.calls[step.call as usize].left = Some(self.log.steps.len() as u32 - 1);
            self.open.pop();
        }
    }
}
