//! The calls of a recursion and their steps, whether it is a search of ours or a function of the user's.

use crate::{
    document::{Jump, Landmark, LineKind},
    search::{Player, Value},
};
use serde_json::{Value as Json, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepKind {
    Call,
    End,
    MemoHit,
    Try,
    Reject,
    ChildReturned,
    Undo,
    Cutoff,
    Return,
}

impl StepKind {
    /// The name that programs know it by, and that its line of a listing is tagged with.
    pub fn key(self) -> &'static str {
        match self {
            StepKind::Call => "call",
            StepKind::End => "end",
            StepKind::MemoHit => "memo",
            StepKind::Try => "try",
            StepKind::Reject => "reject",
            StepKind::ChildReturned => "take",
            StepKind::Undo => "undo",
            StepKind::Cutoff => "cutoff",
            StepKind::Return => "return",
        }
    }

    pub fn returns(self) -> bool {
        matches!(self, StepKind::End | StepKind::MemoHit | StepKind::Return)
    }

    fn is(self, landmark: Landmark) -> bool {
        match landmark {
            Landmark::Cutoff => self == StepKind::Cutoff,
            Landmark::Rejection => self == StepKind::Reject,
            Landmark::MemoHit => self == StepKind::MemoHit,
            Landmark::Return => self.returns(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Step {
    pub kind: StepKind,
    pub call: u32,
    /// The call's latest child.
    pub child: Option<u32>,
    /// The call's own position as it now stands, as an index into `texts`.
    pub position: u32,
    /// The best so far, or on a return the result.
    pub value: Option<Value>,
}

pub struct Call {
    /// Its place among all the calls that ran, on record or not. The root is the first.
    pub number: u32,
    pub parent: Option<u32>,
    pub earlier_sibling: Option<u32>,
    pub depth: u32,
    /// Indices into `texts`.
    pub position: u32,
    pub mv: u32,
    /// In a game with a score: the first player at a MAX node, and the second at a MIN node.
    pub side: Option<Player>,
    /// The steps at which it began and returned.
    pub entered: u32,
    pub left: Option<u32>,
}

#[derive(Default)]
pub struct CallLog {
    pub steps: Vec<Step>,
    /// In the order made, so a call's descendants follow it.
    pub calls: Vec<Call>,
    pub texts: Vec<String>,
    /// The move of the last `Try` step, as an index into `texts`. The record may end before its call.
    pub last_move: u32,
}

impl CallLog {
    pub fn text(&self, index: u32) -> &str {
        &self.texts[index as usize]
    }

    pub fn call(&self, index: u32) -> &Call {
        &self.calls[index as usize]
    }

    /// What a call was made with.
    pub fn position(&self, call: u32) -> &str {
        self.text(self.call(call).position)
    }

    /// The call that a `Try` step is about to make, if that is on record.
    pub fn tried(&self, at: usize) -> Option<u32> {
        self.steps.get(at + 1).filter(|_| self.steps[at].kind == StepKind::Try).map(|next| next.call)
    }

    /// The step on which a call returned, if that is no later than step `by`.
    pub fn exit(&self, call: u32, by: usize) -> Option<usize> {
        self.call(call).left.map(|left| left as usize).filter(|&left| left <= by)
    }

    /// What a call returns, if that is on record.
    pub fn result(&self, call: u32) -> Option<Value> {
        self.steps[self.call(call).left? as usize].value
    }

    /// A call and its earlier siblings, latest first.
    pub fn siblings(&self, latest: Option<u32>) -> impl Iterator<Item = u32> {
        std::iter::successors(latest, |&call| self.call(call).earlier_sibling)
    }

    /// What a finished call did with each move that it came to: the call that it made, or none if it rejected it.
    pub fn children(&self, call: u32) -> Vec<Option<u32>> {
        let (mut children, mut at) = (Vec::new(), self.call(call).entered as usize + 1);
        while at < self.call(call).left.unwrap_or(0) as usize {
            let step = &self.steps[at];
            if step.kind == StepKind::Reject {
                children.push(None);
            } else if step.kind == StepKind::Call {
                children.push(Some(step.call));
                at = self.call(step.call).left.map_or(at, |left| left as usize);
            }
            at += 1;
        }
        children
    }

    /// For each open call, innermost first, the last step that it took.
    pub fn stack(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(at), |&at| (self.call(self.steps[at].call).entered as usize).checked_sub(1))
    }

    /// For a memo hit, the earlier call that worked the value out.
    pub fn memo_source(&self, call: u32) -> Option<u32> {
        let position = self.call(call).position;
        (0..call).find(|&earlier| self.call(earlier).position == position)
    }

    /// How many calls have begun by step `at`.
    pub fn calls_begun(&self, at: usize) -> usize {
        self.calls.partition_point(|call| call.entered as usize <= at)
    }

    /// The kind and the depth of a step's printed line. A call has none, since it shares that of the move to it.
    pub fn line_layout(&self, at: usize) -> Option<(LineKind, usize)> {
        let step = &self.steps[at];
        let kind = match step.kind {
            StepKind::Call if at > 0 => return None,
            StepKind::Call => LineKind::Root,
            StepKind::Try => LineKind::Call,
            kind if kind.returns() => LineKind::Return,
            _ => LineKind::Work,
        };
        Some((kind, self.call(step.call).depth as usize))
    }

    /// The fields that every step has as data.
    pub fn event(&self, at: usize, position: &str) -> Json {
        let step = &self.steps[at];
        json!({ "event": step.kind.key(), "depth": self.call(step.call).depth, "position": position })
    }

    pub fn jump(&self, at: usize, jump: Jump) -> Option<usize> {
        let (step, last) = (&self.steps[at], self.steps.len() - 1);
        let end_of = |call: u32| self.exit(call, last).unwrap_or(last);
        match jump {
            Jump::Over if step.kind == StepKind::Call => Some(end_of(step.call)),
            Jump::Over => Some(last.min(self.tried(at).map_or(at, end_of) + 1)),
            Jump::Out => Some(last.min(end_of(step.call) + 1)),
            Jump::Next(landmark) => (at + 1..=last).find(|&at| self.steps[at].kind.is(landmark)),
            Jump::Previous(landmark) => (0..at).rfind(|&at| self.steps[at].kind.is(landmark)),
            Jump::Deepest => self.calls.iter().rev().max_by_key(|call| call.depth).map(|call| call.entered as usize),
        }
    }
}
