//! The record of a retrograde search, and its steps in words. A position is known by its index, and the start is 0.

use crate::{
    document::{Role, Span, StackFrame},
    search::{Outcome, RetrogradeEvent, Verdict},
};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub struct RetrogradeStep {
    pub position: usize,
    pub event: RetrogradeEvent,
    /// The position that has left the queue, if this step is about a move to it.
    pub via: Option<usize>,
    /// How many positions have joined the queue by now, and how many have left it.
    joined: usize,
    left: usize,
}

/// What is known of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// So many of its moves are not yet known to lose.
    Open(u32),
    Decided(Verdict),
    Draw,
}

#[derive(Default)]
pub struct RetrogradeLog {
    pub steps: Vec<RetrogradeStep>,
    /// For each position, the steps that changed what is known of it.
    changes: FxHashMap<usize, Vec<(usize, Status)>>,
    queue: Vec<(usize, Verdict)>,
}

impl Status {
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Status::Open(_) => None,
            Status::Decided(verdict) => Some(verdict.outcome),
            Status::Draw => Some(Outcome::Draw),
        }
    }

    pub fn in_words(self) -> Span {
        match self {
            Status::Open(moves) => Role::Faint.span(t!("retrograde-open", moves)),
            Status::Decided(verdict) if verdict.outcome == Outcome::Win => Role::Win.span(verdict),
            Status::Decided(verdict) => Role::Loss.span(verdict),
            Status::Draw => Role::Draw.span(Outcome::Draw),
        }
    }
}

impl RetrogradeStep {
    /// The name that programs know it by, and that its line of the listing is tagged with.
    pub fn key(self) -> &'static str {
        match self.event {
            RetrogradeEvent::End(_) => "end",
            RetrogradeEvent::Next(_) => "next",
            RetrogradeEvent::Known => "known",
            RetrogradeEvent::Win(_) => "win",
            RetrogradeEvent::Open(_) => "open",
            RetrogradeEvent::Loss(_) => "loss",
            RetrogradeEvent::Draw => "draw",
        }
    }

    /// In a few words, for one line of a list. `position` and `via` are the names of its two positions.
    pub fn brief(self, position: &str, via: &str, status: Status) -> Span {
        let Span { role, text: status, .. } = status.in_words();
        match self.event {
            RetrogradeEvent::End(_) => role.span(t!("retrograde-brief-end", position, status)),
            RetrogradeEvent::Next(_) => Role::Strong.span(t!("retrograde-brief-next", position, status)),
            RetrogradeEvent::Known => Role::Faint.span(t!("retrograde-brief-known", position, via)),
            RetrogradeEvent::Draw => role.span(t!("retrograde-brief-draw", position)),
            _ => role.span(t!("retrograde-brief-move", position, via, status)),
        }
    }

    pub fn sentence(self, position: &str, via: &str, has_moves: bool) -> String {
        match self.event {
            RetrogradeEvent::End(verdict) => t!("retrograde-end", position, outcome = verdict.outcome),
            RetrogradeEvent::Next(verdict) => t!("retrograde-next", position, verdict),
            RetrogradeEvent::Known => t!("retrograde-known", position, via),
            RetrogradeEvent::Win(verdict) => t!("retrograde-win", position, via, verdict),
            RetrogradeEvent::Open(moves) => t!("retrograde-waits", position, via, moves),
            RetrogradeEvent::Loss(verdict) => t!("retrograde-loss", position, via, verdict),
            RetrogradeEvent::Draw if has_moves => t!("retrograde-draw", position),
            RetrogradeEvent::Draw => t!("retrograde-drawn-end", position),
        }
    }
}

impl RetrogradeLog {
    pub fn add(&mut self, position: usize, event: RetrogradeEvent) {
        let mut left = self.steps.last().map_or(0, |last| last.left);
        let status = match event {
            RetrogradeEvent::End(verdict) | RetrogradeEvent::Win(verdict) | RetrogradeEvent::Loss(verdict) => {
                self.queue.push((position, verdict));
                Some(Status::Decided(verdict))
            }
            RetrogradeEvent::Open(moves) => Some(Status::Open(moves)),
            RetrogradeEvent::Draw => Some(Status::Draw),
            RetrogradeEvent::Known => None,
            RetrogradeEvent::Next(_) => {
                left += 1;
                None
            }
        };
        if let Some(status) = status {
            self.changes.entry(position).or_default().push((self.steps.len(), status));
        }
        let via = match event {
            RetrogradeEvent::End(_) | RetrogradeEvent::Next(_) | RetrogradeEvent::Draw => None,
            _ => Some(self.queue[left - 1].0),
        };
        self.steps.push(RetrogradeStep { position, event, via, joined: self.queue.len(), left });
    }

    /// What is known of a position after step `at`. None if no step has touched it yet.
    pub fn status(&self, position: usize, at: usize) -> Option<Status> {
        let changes = self.changes.get(&position)?;
        let past = changes.partition_point(|&(step, _)| step <= at);
        Some(changes[past.checked_sub(1)?].1)
    }

    /// The queue after step `at`, and whether its first entry is a position that has just been dequeued.
    pub fn queue(&self, at: usize, rows: usize, name: impl Fn(usize) -> String) -> (Vec<StackFrame>, bool) {
        let step = self.steps[at];
        let is_working = !matches!(step.event, RetrogradeEvent::End(_) | RetrogradeEvent::Draw);
        let first = step.left - usize::from(is_working);
        let mut frames = Vec::new();
        for (place, &(position, verdict)) in self.queue[..step.joined].iter().enumerate().skip(first).take(rows) {
            let (position, found) = (name(position), verdict.to_string());
            frames.push(StackFrame { depth: place as u32 + 1, position, found, window: None });
        }
        (frames, is_working)
    }
}
