//! A recursion of the user's own, as a `Trace`.

use super::{
    abridge::abridged,
    node::NodeOptions,
    recorded::Recursion,
    run::{CallId, Exit, Line, Point},
    steps::Steps,
};
use crate::{
    analysis::trace::{CallLog, CallTree, Recording, StepKind, call_tree},
    document::{
        Animation, Folding, Frame, Jump, Landmark, Listing, LogLine, NodeLabel, NodeState, OutlineRow, Overview, Role,
        StackFrame, Text, Totals, Trace, TraceShape, Variable,
    },
    error::Result,
    language::words::{clip, count, join, without_stray_spaces},
    search::Value,
};
use serde_json::{Value as Json, json};
use std::rc::Rc;

pub struct RecursionTrace {
    recursion: Rc<Recursion>,
    steps: Steps,
}

impl RecursionTrace {
    pub fn new(recursion: Rc<Recursion>, recording: Recording) -> RecursionTrace {
        RecursionTrace { steps: Steps::of(&recursion, recording), recursion }
    }

    fn kind(&self, at: usize) -> StepKind {
        self.steps.log.steps[at].kind
    }

    fn call(&self, at: usize) -> CallId {
        self.steps.calls[self.steps.log.steps[at].call as usize]
    }

    /// The call that step `at` is about to make, or has just had back.
    fn child(&self, at: usize) -> CallId {
        let log = &self.steps.log;
        self.steps.calls[log.tried(at).or(log.steps[at].child).unwrap_or_default() as usize]
    }

    fn point(&self, at: usize) -> Point {
        let (run, call) = (&self.recursion.run, self.call(at));
        let moment = match self.kind(at) {
            StepKind::Call => run.call(call).entry,
            StepKind::Try => run.call(self.child(at)).before,
            StepKind::ChildReturned => run.call(self.child(at)).after,
            _ => run.call(call).exit,
        };
        (call, moment)
    }

    /// What step `at` is compared with. A call is compared with its caller before the move that led to it.
    fn point_before(&self, at: usize) -> Option<Point> {
        at.checked_sub(if self.kind(at) == StepKind::Call { 2 } else { 1 }).map(|before| self.point(before))
    }

    /// The lines that run between step `at` and the next.
    fn lines(&self, at: usize) -> &[Line] {
        let (recursion, call) = (&self.recursion, self.call(at));
        let (last, next) = match self.kind(at) {
            StepKind::Call => (None, recursion.children(call).next()),
            StepKind::ChildReturned => (Some(self.child(at)), recursion.selection.next_sibling(self.child(at))),
            _ => return &[],
        };
        let lines = recursion.run.lines.get(&call).map_or(&[][..], Vec::as_slice);
        let before = |child: CallId| lines.partition_point(|line| line.calls_begun <= child);
        &lines[last.map_or(0, before)..next.map_or(lines.len(), before)]
    }

    fn totals(&self) -> Totals {
        let Recursion { totals, outcome, .. } = self.recursion.as_ref();
        let (value, events) = (outcome.number().map(Value::whole_score), self.steps.events);
        Totals { calls: totals.calls, memo_hits: totals.cache_hits, events, value, ..Totals::default() }
    }

    /// Step `at` in a few words, for one line of a call tree.
    fn brief(&self, at: usize) -> Text {
        let (call, result) = (self.call(at), self.recursion.result(self.call(at)));
        let main = match (self.kind(at), result.exit) {
            (StepKind::Try, _) => return self.brief(at + 1),
            (StepKind::Call, Exit::Cached) => Role::Strong.span(self.recursion.name(call)),
            (StepKind::Call, _) => {
                Role::Strong.span(format!("{}  {}", self.recursion.name(call), result.remark_in_brackets()).trim_end())
            }
            (_, Exit::Cached) => Role::Mark.span(t!("call-brief-cached", result = result.shortened(100))),
            (_, Exit::Returned) => t!("brief-return", value = result.shortened(100)).trim_end().into(),
            _ => result.role().span(result.ending()),
        };
        let outputs = if self.kind(at).returns() { self.recursion.outputs(call) } else { Vec::new() };
        let collected = self.point_before(at).map(|before| self.recursion.collected_between(before, self.point(at)));
        let changes = outputs.into_iter().chain(collected.into_iter().flatten());
        [main].into_iter().chain(changes.map(|change| Role::Faint.span(format!("  {change}")))).collect()
    }

    fn sentence(&self, at: usize) -> String {
        let (recursion, call, line) = (&self.recursion, self.call(at), self.point(at).1.line);
        let name = |call: CallId| clip(&recursion.name(call), 80);
        let (this, ended) = (name(call), recursion.result(call));
        let result = ended.shortened(80);
        match (self.kind(at), ended.exit, self.number_of_earlier(at)) {
            (StepKind::Try, ..) if line == 0 => t!("call-step-makes", this, other = name(self.child(at))),
            (StepKind::Try, ..) => t!("call-step-calls", this, line, other = name(self.child(at))),
            (StepKind::Call, _, Some(first)) => t!("call-step-again", this, first = count(first)),
            (StepKind::Call, ..) => t!("call-step-begins", this),
            (StepKind::ChildReturned, ..) => match recursion.result(self.child(at)).ending() {
                ending if ending.is_empty() => t!("call-step-back-from", this, other = name(self.child(at))),
                ending => t!("call-step-back", this, other = name(self.child(at)), ending),
            },
            (_, Exit::Cached, _) => t!("call-step-cached", this, result),
            (_, Exit::Yielded, _) => t!("call-step-yields", this, result),
            (_, Exit::Raised, _) => t!("call-step-raises", this, result),
            _ if result.is_empty() => t!("call-step-ends", this),
            _ => t!("call-step-returns", this, result),
        }
    }

    /// If step `at` begins a call that was made before: the number of the first.
    fn number_of_earlier(&self, at: usize) -> Option<usize> {
        let first = self.recursion.earlier(self.call(at)).filter(|_| self.kind(at) == StepKind::Call)?;
        Some(self.recursion.selection.calls().take_while(|&call| call <= first).count())
    }

    fn stack_frame(&self, at: usize) -> StackFrame {
        let found = if self.kind(at).returns() { self.recursion.result(self.call(at)).ending() } else { String::new() };
        let depth = self.steps.log.call(self.steps.log.steps[at].call).depth;
        StackFrame { depth, position: self.recursion.name(self.call(at)), found, window: None }
    }

    /// The call's own variables and the watched ones, but for those that are drawn.
    fn variables(&self, (call, moment): Point, before: Option<Point>) -> Vec<Variable> {
        let (run, drawn) = (&self.recursion.run, &self.recursion.boards.in_stepper);
        let variable = |name: &str, text, old: Option<_>| Variable {
            name: name.into(),
            value: abridged(run.text(text), 40),
            has_changed: old.is_some_and(|old| old != text),
        };
        let (function, mut variables) = (run.function_of(call), Vec::new());
        for (place, &text) in run.lists.get(moment.locals).iter().enumerate().take(function.spellings.len()) {
            let is_told = self.recursion.parameter(call, place).is_some_and(|it| drawn.contains(&it.index))
                || self.recursion.is_receiver(call, place);
            let old = before.filter(|(other, _)| *other == call).map(|(_, old)| run.item(old.locals, place));
            variables.extend((text != 0 && !is_told).then(|| variable(function.local_name(place), text, old)));
        }
        for tracked in self.recursion.state.watched().filter(|it| it.is_variable() && !drawn.contains(&it.index)) {
            let (text, old) = (tracked.at(run, call, moment), before.map(|(other, old)| tracked.at(run, other, old)));
            variables.extend((text != 0).then(|| variable(&tracked.name, text, old)));
        }
        variables
    }

    fn frame_at(&self, at: usize, now: Point, before: Option<Point>, sentence: String, rows: usize) -> Frame {
        let mut stack: Vec<StackFrame> =
            self.steps.log.stack(at).take(rows).map(|step| self.stack_frame(step)).collect();
        stack.reverse();
        Frame {
            figure: self.recursion.step_figure(now, before),
            variables: self.variables(now, before),
            line: self.recursion.sources.place(self.recursion.run.function_of(now.0), now.1.line),
            current: stack.len().checked_sub(1),
            stack,
            sentence,
            tally: None,
            result_ahead: None,
        }
    }

    fn with_changes(&self, sentence: String, now: Point, before: Option<Point>) -> String {
        let changes = before.map(|before| self.recursion.changes_between(before, now)).unwrap_or_default();
        if changes.is_empty() {
            sentence
        } else {
            without_stray_spaces(&format!("{} {sentence}", t!("call-step-changes", changes = join(changes, ", "))))
        }
    }
}

impl CallTree for RecursionTrace {
    fn log(&self) -> &CallLog {
        &self.steps.log
    }

    fn label(&self, latest: usize, state: NodeState) -> NodeLabel {
        let options = NodeOptions { has_ended: self.kind(latest).returns(), ..NodeOptions::default() };
        NodeLabel { state, ..self.recursion.node(self.call(latest), options) }
    }
}

impl Trace for RecursionTrace {
    fn len(&self) -> usize {
        self.steps.log.steps.len()
    }

    fn overview(&self) -> Overview {
        let (recursion, left_out) = (&self.recursion, self.totals().left_out(self.len()));
        let goes_on = left_out.is_some() && self.steps.log.call(0).left.is_none();
        let legend = [recursion.picture_legend(), vec![t!("animation-current")]].concat();
        Overview {
            title: recursion.title.clone(),
            shape: TraceShape::CallTree,
            source_file: Some(recursion.sources.file.clone()),
            stack_title: t!("pane-stack"),
            legend,
            notes: recursion.notes(),
            landmarks: &[Landmark::MemoHit, Landmark::Return],
            totals: self.totals(),
            summary: recursion.summary(),
            left_out,
            unfinished: if goes_on { Some(t!("animation-unfinished")) } else { recursion.stop.clone() },
        }
    }

    fn listing(&self) -> Rc<Listing> {
        self.recursion.sources.listing.clone()
    }

    fn frame(&self, at: usize, rows: usize) -> Frame {
        let (now, begins_call) = (self.point(at), self.kind(at) == StepKind::Call);
        let sentence = self.with_changes(self.sentence(at), now, at.checked_sub(1).map(|before| self.point(before)));
        let result_ahead = self.recursion.result(now.0).number().map(Value::whole_score).filter(|_| begins_call);
        Frame { result_ahead, ..self.frame_at(at, now, self.point_before(at), sentence, rows) }
    }

    fn lines_after(&self, at: usize) -> usize {
        self.lines(at).len()
    }

    fn line_frame(&self, at: usize, line: usize, rows: usize) -> Frame {
        let (call, lines) = (self.call(at), self.lines(at));
        let (now, before) =
            ((call, lines[line].moment), line.checked_sub(1).map_or(self.point(at), |it| (call, lines[it].moment)));
        let sentence = t!("call-step-line", line = now.1.line, this = clip(&self.recursion.name(call), 80));
        self.frame_at(at, now, Some(before), self.with_changes(sentence, now, Some(before)), rows)
    }

    fn log_line(&self, at: usize) -> Option<LogLine> {
        // What a function does with a child's result cannot be seen from outside.
        let (kind, depth) = self.steps.log.line_layout(at).filter(|_| self.kind(at) != StepKind::ChildReturned)?;
        Some(LogLine { depth, kind, text: self.brief(at) })
    }

    fn event(&self, at: usize) -> Json {
        let (call, moment) = self.point(at);
        let mut event = self.steps.log.event(at, &self.recursion.position(call));
        event["line"] = moment.line.into();
        if self.kind(at) == StepKind::Call {
            event["repeated"] = self.recursion.earlier(call).is_some().into();
            event["variables"] = self.recursion.variables(call);
        } else if self.kind(at).returns() {
            self.recursion.result(call).add_to(&mut event);
        }
        event
    }

    fn totals_event(&self) -> Json {
        let mut event = self.totals().event(self.len());
        self.recursion.outcome.add_to(&mut event);
        event["repeated"] = self.recursion.repeated.into();
        event["finished"] = self.recursion.stop.is_none().into();
        event["error"] = json!(self.recursion.stop);
        event
    }

    fn animation(&self, steps: usize) -> Result<Animation> {
        Ok(Animation { needs_figures: true, may_wrap: true, ..call_tree::animation(self, steps) })
    }

    fn outline(&self, at: usize, rows: usize, folding: Folding) -> Vec<OutlineRow> {
        call_tree::outline(self, at, rows, folding)
    }

    fn jump(&self, at: usize, jump: Jump) -> Option<usize> {
        self.steps.log.jump(at, jump)
    }
}
