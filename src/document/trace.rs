//! Anything that can be stepped through: a search, a retrograde analysis, or a recursion of the user's.

use super::{Animation, EdgeLabel, Figure, Listing, NodeLabel, Role, Span, Text};
use crate::{
    error::Result,
    language::words::count,
    search::{Value, Window},
};
use serde_json::Value as Json;
use std::rc::Rc;

/// Steps count from 0, and any of them is read without replaying those before it.
pub trait Trace {
    /// The steps on record. There is at least one.
    fn len(&self) -> usize;

    fn overview(&self) -> Overview;

    /// The code that runs.
    fn listing(&self) -> Rc<Listing>;

    /// A step as the stepper, a page and a slide show it, with at most `rows` of its stack.
    fn frame(&self, at: usize, rows: usize) -> Frame;

    /// How many lines of code are on record between step `at` and the next.
    fn lines_after(&self, _at: usize) -> usize {
        0
    }

    /// One of those lines, as it is about to run.
    fn line_frame(&self, at: usize, _line: usize, rows: usize) -> Frame {
        self.frame(at, rows)
    }

    /// A step as printed text has it. None if it adds nothing to the line before.
    fn log_line(&self, at: usize) -> Option<LogLine>;

    /// A step as data.
    fn event(&self, at: usize) -> Json;

    /// The event that follows the last step's.
    fn totals_event(&self) -> Json;

    /// The first `steps` steps on one tree or graph. Refused if that is too large to draw.
    fn animation(&self, steps: usize) -> Result<Animation>;

    /// At most `rows` nodes around that of a step, for a run that is too large to show whole.
    fn outline(&self, at: usize, rows: usize, folding: Folding) -> Vec<OutlineRow>;

    /// The step that a jump from `at` arrives at, if there is one.
    fn jump(&self, at: usize, jump: Jump) -> Option<usize>;
}

/// What holds for the whole of a trace.
pub struct Overview {
    pub title: String,
    pub shape: TraceShape,
    /// The user's file. None for our own programs, which come in the reader's programming language.
    pub source_file: Option<String>,
    pub stack_title: String,
    /// What the symbols in its pictures mean, the most needed first.
    pub legend: Vec<String>,
    /// What its steps leave out, since it is the same in all of them.
    pub notes: Vec<String>,
    /// The kinds of step that a jump can look for.
    pub landmarks: &'static [Landmark],
    pub totals: Totals,
    /// The result and the totals, in words.
    pub summary: Span,
    /// Says how much of the run is not on record.
    pub left_out: Option<String>,
    /// Says why the last step on record is not the end of the run.
    pub unfinished: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TraceShape {
    CallTree,
    /// The game is a tree of scores, so the tree of calls is also its figure.
    GivenTree,
    Graph,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub calls: u64,
    pub cutoffs: u64,
    pub memo_hits: u64,
    pub rejections: u64,
    pub events: u64,
    /// None if the run was stopped.
    pub value: Option<Value>,
}

pub struct Frame {
    /// The position, with a mark on what has just changed.
    pub figure: Option<Figure>,
    /// Those that the figure does not show.
    pub variables: Vec<Variable>,
    /// The line of the listing.
    pub line: Option<usize>,
    /// The innermost open calls, with the root's side first. Or a retrograde search's queue, from its front.
    pub stack: Vec<StackFrame>,
    /// Which of those the step is about.
    pub current: Option<usize>,
    pub sentence: String,
    /// A running count, such as that of the solutions found.
    pub tally: Option<String>,
    /// If a call begins here: what it will return, for a reader to predict.
    pub result_ahead: Option<Value>,
}

pub struct Variable {
    pub name: String,
    pub value: String,
    pub has_changed: bool,
}

pub struct StackFrame {
    pub depth: u32,
    pub position: String,
    /// What the call has found so far.
    pub found: String,
    pub window: Option<Window>,
}

pub struct LogLine {
    pub depth: usize,
    pub kind: LineKind,
    pub text: Text,
}

#[derive(Clone, Copy)]
pub enum LineKind {
    /// The first call, which no other has made.
    Root,
    Call,
    /// What a call does between two calls of its own.
    Work,
    Return,
    /// A line of a list with no calls, and a line that belongs to one of those.
    Item,
    SubItem,
}

pub struct OutlineRow {
    pub depth: usize,
    pub edge: EdgeLabel,
    pub node: NodeLabel,
    /// The label that an open call will end with, so that a view can keep room for it.
    pub last: Option<NodeLabel>,
}

/// When an outline hides the calls below one that has returned.
#[derive(Clone, Copy, PartialEq)]
pub enum Folding {
    Always,
    IfNeeded,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Landmark {
    Cutoff,
    Rejection,
    MemoHit,
    Return,
}

#[derive(Clone, Copy)]
pub enum Jump {
    /// Past the call that is about to be made or has just begun; else one step.
    Over,
    /// Past the return of the current call.
    Out,
    Next(Landmark),
    Previous(Landmark),
    /// To where the stack first is at its deepest.
    Deepest,
}

impl StackFrame {
    pub fn text(&self) -> Text {
        let window = self.window.map(|window| format!("{window} ")).unwrap_or_default();
        spans![self.position.as_str(), "  ", Role::Strong.span(window), Role::Source.span(&self.found)]
    }
}

impl Totals {
    /// Says how many of the events are not among the first `shown`.
    pub fn left_out(&self, shown: usize) -> Option<String> {
        if shown as u64 >= self.events {
            return None;
        }
        Some(t!("trace-left-out", shown = count(shown), events = count(self.events)))
    }

    /// The fields that the last event of every trace has.
    pub fn event(&self, shown: usize) -> Json {
        serde_json::json!({
            "event": "totals",
            "value": self.value.map(Value::number),
            "calls": self.calls,
            "cutoffs": self.cutoffs,
            "memo_hits": self.memo_hits,
            "finished": self.value.is_some(),
            "events_left_out": self.events - shown as u64,
        })
    }
}
