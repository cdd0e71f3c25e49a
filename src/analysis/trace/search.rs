//! A search as a `Trace`.

use super::{
    call_log::StepKind,
    call_tree::{self, CallTree},
    search_log::SearchTrace,
};
use crate::{
    document::{
        Animation, Extra, Folding, Frame, Jump, Landmark, Listing, LogLine, OutlineRow, Overview, Role, StackFrame,
        Trace, TraceShape,
    },
    error::Result,
    language::words::count,
    search::{Player, Value, Window},
};
use serde_json::{Value as Json, json};
use std::rc::Rc;

/// Null stands for an end that is still open.
pub fn add_window(object: &mut Json, window: Window) {
    object["alpha"] = if window.alpha == Window::OPEN.alpha { Json::Null } else { json!(window.alpha) };
    object["beta"] = if window.beta == Window::OPEN.beta { Json::Null } else { json!(window.beta) };
}

impl SearchTrace {
    /// The line of the listing that step `at` runs: one for its special case if there is one, or else for its kind.
    fn line(&self, at: usize) -> Option<usize> {
        let (step, listing) = (&self.log.steps[at], self.listing());
        let special = match step.kind {
            StepKind::End if step.value == Some(Value::DRAW) => listing.line_of("end-draw"),
            StepKind::ChildReturned if self.log.call(step.call).side == Some(Player::Second) => {
                listing.line_of("take-min")
            }
            StepKind::Return if self.log.steps[at - 1].kind == StepKind::Cutoff => listing.line_of("return-early"),
            _ => None,
        };
        special.or_else(|| listing.line_of(step.kind.key()))
    }

    fn is_named_by_its_move(&self, call: u32) -> bool {
        self.edge(call).repeats_position || self.position(call).given_name().is_some()
    }

    fn stack_frame(&self, at: usize) -> StackFrame {
        let call = self.log.steps[at].call;
        let (depth, position) = (self.log.call(call).depth, self.subject(call));
        StackFrame { depth, position, found: self.found(at), window: self.window(at) }
    }
}

impl Trace for SearchTrace {
    fn len(&self) -> usize {
        self.log.steps.len()
    }

    fn overview(&self) -> Overview {
        let has_returned = self.log.calls.first().is_some_and(|root| root.left.is_some());
        Overview {
            title: self.title.clone(),
            shape: if self.is_given_tree() { TraceShape::GivenTree } else { TraceShape::CallTree },
            source_file: None,
            stack_title: t!("pane-stack"),
            legend: self.legend(),
            notes: Vec::new(),
            landmarks: if self.is_puzzle() {
                &[Landmark::Rejection, Landmark::Return]
            } else {
                &[Landmark::Cutoff, Landmark::MemoHit, Landmark::Return]
            },
            totals: self.totals,
            summary: Role::Strong.span(self.summary()),
            left_out: self.totals.left_out(self.len()),
            unfinished: if has_returned { None } else { Some(t!("animation-unfinished")) },
        }
    }

    fn listing(&self) -> Rc<Listing> {
        self.listing.get()
    }

    fn frame(&self, at: usize, rows: usize) -> Frame {
        let step = &self.log.steps[at];
        let mut stack: Vec<StackFrame> = self.log.stack(at).take(rows).map(|step| self.stack_frame(step)).collect();
        stack.reverse();
        Frame {
            figure: Some(self.figure(at)()),
            variables: Vec::new(),
            line: self.line(at),
            current: stack.len().checked_sub(1),
            stack,
            sentence: self.sentence(at),
            tally: if self.is_puzzle() { Some(t!("stepper-found", found = count(self.solutions(at)))) } else { None },
            result_ahead: self.log.result(step.call).filter(|_| step.kind == StepKind::Call),
        }
    }

    fn log_line(&self, at: usize) -> Option<LogLine> {
        let (kind, depth) = self.log.line_layout(at)?;
        let mut text = vec![self.brief(at)];
        // A move that is named for its position need not say that twice.
        if let Some(call) = self.log.tried(at).filter(|&call| !self.is_named_by_its_move(call)) {
            text.push(Role::Strong.span(format!(": {}", self.subject(call))));
            if self.is_puzzle() {
                text.extend(self.figure(at)().remark().map(|remark| format!("  ({remark})").into()));
            }
        }
        Some(LogLine { depth, kind, text })
    }

    fn event(&self, at: usize) -> Json {
        let step = &self.log.steps[at];
        let mut event = self.log.event(at, self.log.text(step.position));
        match (step.kind, step.value) {
            (StepKind::Try, _) => event["move"] = self.tried_move(at).into(),
            (StepKind::Reject, _) => {
                if let Some(rejection) = self.rejection(at) {
                    event["move"] = rejection.name.into();
                    event["reason"] = rejection.reason.into();
                }
            }
            (StepKind::ChildReturned, best) => {
                event["child_value"] = json!(step.child.and_then(|child| self.log.result(child)).map(Value::number));
                event["best"] = json!(best.filter(|best| best.grundy().is_none()).map(Value::number));
            }
            (kind, Some(value)) if kind.returns() => {
                event["value"] = json!(value.number());
                event["outcome"] = json!(value.outcome());
            }
            _ => {}
        }
        if let Some(window) = self.window(at) {
            add_window(&mut event, window);
            if step.kind.returns() {
                event["bound"] = json!(self.bound(step.call));
            }
        }
        event
    }

    fn totals_event(&self) -> Json {
        let mut event = self.totals.event(self.len());
        if self.is_puzzle() {
            event["rejected"] = self.totals.rejections.into();
        }
        event
    }

    fn animation(&self, steps: usize) -> Result<Animation> {
        let mut animation = call_tree::animation(self, steps);
        // Only the board shows why a choice is rejected.
        animation.needs_figures = self.is_puzzle();
        animation.extras.required.push(Extra::Mex);
        // A figure with a remark is drawn without the move that changed it.
        if self.start.figure().remark().is_some() {
            animation.extras.required.push(Extra::Moves);
        } else if !self.is_given_tree() {
            animation.extras.optional.push(Extra::Moves);
        }
        Ok(animation)
    }

    fn outline(&self, at: usize, rows: usize, folding: Folding) -> Vec<OutlineRow> {
        call_tree::outline(self, at, rows, folding)
    }

    fn jump(&self, at: usize, jump: Jump) -> Option<usize> {
        self.log.jump(at, jump)
    }
}
