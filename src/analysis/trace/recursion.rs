//! A recursive function of the user's own, as a `Trace`.

use super::{
    call_log::{CallLog, StepKind},
    call_result::{CallResult, Exit},
    call_tree::{self, CallTree},
};
use crate::{
    document::{
        Animation, Folding, Frame, Jump, Landmark, Listing, LogLine, NodeLabel, NodeState, OutlineRow, Overview, Role,
        Span, StackFrame, Totals, Trace, TraceShape,
    },
    error::Result,
    language::words::{clip, count, without_stray_spaces},
    search::Value,
};
use serde_json::{Value as Json, json};
use std::rc::Rc;

#[derive(Default)]
pub struct RecursionTrace {
    pub title: String,
    pub file: String,
    pub listing: Rc<Listing>,
    pub log: CallLog,
    pub totals: Totals,
    /// By step: its line in the file, or 0 if it is in none.
    pub lines: Vec<u32>,
    /// By call.
    pub results: Vec<CallResult>,
    /// What the whole expression came to.
    pub outcome: CallResult,
    /// The calls that had the arguments of an earlier one.
    pub repeats: u64,
    /// Why it did not run to its end.
    pub stop: Option<String>,
}

impl RecursionTrace {
    fn result_at(&self, at: usize) -> &CallResult {
        &self.results[self.log.steps[at].call as usize]
    }

    /// The line of the listing that step `at` runs.
    fn line(&self, at: usize) -> Option<usize> {
        let line = (self.lines[at] as usize).checked_sub(self.listing.lines_above + 1)?;
        if line < self.listing.lines.len() { Some(line) } else { None }
    }

    /// Step `at` in a few words, for one line of a call tree.
    fn brief(&self, at: usize) -> Span {
        let (step, call) = (&self.log.steps[at], self.result_at(at));
        let name = self.log.position(step.call);
        match (step.kind, call.exit) {
            (StepKind::Try, _) => self.brief(at + 1),
            (StepKind::Call, Exit::Cached) => Role::Strong.span(name),
            (StepKind::Call, _) => Role::Strong.span(format!("{name}  {}", call.remark_in_brackets()).trim_end()),
            (_, Exit::Cached) => Role::Mark.span(t!("call-brief-cached", result = call.result)),
            (_, Exit::Returned) => t!("brief-return", value = call.result).into(),
            _ => call.role().span(call.ending()),
        }
    }

    fn sentence(&self, at: usize) -> String {
        let (step, line, call) = (&self.log.steps[at], self.lines[at], self.result_at(at));
        let name = |call: u32| clip(self.log.position(call), 80);
        let (this, result) = (name(step.call), clip(&call.result, 80));
        match (step.kind, call.exit, call.same_as) {
            (StepKind::Try, ..) if line == 0 => t!("call-step-first", other = name(self.log.steps[at + 1].call)),
            (StepKind::Try, ..) => t!("call-step-calls", this, line, other = name(self.log.steps[at + 1].call)),
            (StepKind::Call, _, Some(first)) => t!("call-step-again", this, first = count(first)),
            (StepKind::Call, ..) => t!("call-step-begins", this),
            (StepKind::ChildReturned, ..) => {
                let child = step.child.unwrap_or_default();
                t!("call-step-back", this, other = name(child), ending = self.results[child as usize].ending())
            }
            (_, Exit::Cached, _) => t!("call-step-cached", this, result),
            (_, Exit::Yielded, _) => t!("call-step-yields", this, result),
            (_, Exit::Raised, _) => t!("call-step-raises", this, result),
            _ => t!("call-step-returns", this, result),
        }
    }

    fn summary(&self) -> Span {
        let calls = count(self.totals.calls);
        let (role, mut sentences) = match &self.stop {
            Some(why) => (Role::Error, vec![t!("call-stopped", calls, why)]),
            None => (Role::Strong, vec![t!("trace-totals", value = self.outcome.result, calls)]),
        };
        if self.repeats > 0 {
            sentences.push(t!("call-repeats", repeats = count(self.repeats)));
        }
        if self.totals.memo_hits > 0 {
            sentences.push(t!("call-hits", hits = count(self.totals.memo_hits)));
        }
        role.span(sentences.join(" "))
    }

    fn stack_frame(&self, at: usize) -> StackFrame {
        let step = &self.log.steps[at];
        let found = if step.kind.returns() { self.result_at(at).ending() } else { String::new() };
        let (depth, position) = (self.log.call(step.call).depth, self.log.position(step.call).into());
        StackFrame { depth, position, found, window: None }
    }
}

impl CallTree for RecursionTrace {
    fn log(&self) -> &CallLog {
        &self.log
    }

    fn label(&self, latest: usize, state: NodeState) -> NodeLabel {
        let step = &self.log.steps[latest];
        NodeLabel { state, ..self.result_at(latest).label(self.log.position(step.call), step.kind.returns()) }
    }
}

impl Trace for RecursionTrace {
    fn len(&self) -> usize {
        self.log.steps.len()
    }

    fn overview(&self) -> Overview {
        let left_out = self.totals.left_out(self.len());
        let goes_on = left_out.is_some() && self.log.call(0).left.is_none();
        Overview {
            title: self.title.clone(),
            shape: TraceShape::CallTree,
            source_file: Some(self.file.clone()),
            stack_title: t!("pane-stack"),
            legend: without_stray_spaces(&format!("{} {}", t!("animation-current"), t!("sign-result"))),
            landmarks: &[Landmark::MemoHit, Landmark::Return],
            totals: self.totals,
            summary: self.summary(),
            left_out,
            unfinished: if goes_on { Some(t!("animation-unfinished")) } else { self.stop.clone() },
        }
    }

    fn listing(&self) -> Rc<Listing> {
        self.listing.clone()
    }

    fn frame(&self, at: usize, rows: usize) -> Frame {
        let mut stack: Vec<StackFrame> = self.log.stack(at).take(rows).map(|step| self.stack_frame(step)).collect();
        stack.reverse();
        let begins_call = self.log.steps[at].kind == StepKind::Call;
        Frame {
            figure: None,
            line: self.line(at),
            current: stack.len().checked_sub(1),
            stack,
            sentence: self.sentence(at),
            tally: None,
            result_ahead: self.result_at(at).number().map(Value::Score).filter(|_| begins_call),
        }
    }

    fn log_line(&self, at: usize) -> Option<LogLine> {
        // What a function does with a child's result cannot be seen from outside.
        let (kind, depth) = self.log.line_layout(at).filter(|_| self.log.steps[at].kind != StepKind::ChildReturned)?;
        Some(LogLine { depth, kind, text: vec![self.brief(at)] })
    }

    fn event(&self, at: usize) -> Json {
        let (kind, mut event) = (self.log.steps[at].kind, self.log.event(at));
        event["line"] = self.lines[at].into();
        if kind == StepKind::Call {
            event["repeated"] = self.result_at(at).same_as.is_some().into();
        } else if kind.returns() {
            self.result_at(at).add_to(&mut event);
        }
        event
    }

    fn totals_event(&self) -> Json {
        let mut event = self.totals.event(self.len());
        self.outcome.add_to(&mut event);
        event["repeated"] = self.repeats.into();
        event["finished"] = self.stop.is_none().into();
        event["error"] = json!(self.stop);
        event
    }

    fn animation(&self, steps: usize) -> Result<Animation> {
        Ok(call_tree::animation(self, steps))
    }

    fn outline(&self, at: usize, rows: usize, folding: Folding) -> Vec<OutlineRow> {
        call_tree::outline(self, at, rows, folding)
    }

    fn jump(&self, at: usize, jump: Jump) -> Option<usize> {
        self.log.jump(at, jump)
    }
}
