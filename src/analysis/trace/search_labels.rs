//! What the nodes of a search's tree say.

use super::{
    call_log::{CallLog, StepKind},
    call_tree::CallTree,
    search_log::{SearchTrace, changed_figure},
};
use crate::{
    analysis::Successor,
    document::{EdgeLabel, EdgeStyle, Extra, Figure, NodeLabel, NodeState, NodeStyle, NodeValue, Note, Role, Span},
    language::words::tight_set,
    search::Value,
};

impl SearchTrace {
    /// Whether the game is a tree of scores.
    pub fn is_given_tree(&self) -> bool {
        matches!(self.start.figure(), Figure::Tree(..))
    }

    fn value(&self, latest: usize) -> NodeValue {
        let step = &self.log.steps[latest];
        match (step.value, self.bound(step.call)) {
            (Some(Value::Length(outcome, _)), _) if step.kind.returns() => NodeValue::Number(outcome.to_string()),
            (Some(_), Some(_)) if step.kind.returns() => NodeValue::Number(self.found(latest)),
            (Some(value), None) if step.kind.returns() => NodeValue::Number(value.returned()),
            (None | Some(Value::Grundy(_)), _) => NodeValue::Pending,
            (Some(Value::Length(best, _)), _) => NodeValue::SoFar(t!("frame-best", best)),
            (Some(best), _) => NodeValue::SoFar(best.so_far()),
        }
    }

    fn caption(&self, latest: usize) -> Span {
        let step = &self.log.steps[latest];
        match (step.kind, step.value) {
            (StepKind::MemoHit, Some(value)) => {
                Role::of(value).span(format!("{} {}", self.found(latest), t!("node-memo")))
            }
            (kind, Some(value)) if kind.returns() => Role::of(value).span(self.found(latest)),
            _ => Span::default(),
        }
    }

    /// The mex set, the window, or how the call ended.
    fn note(&self, latest: usize) -> Option<Note> {
        let (log, step) = (&self.log, &self.log.steps[latest]);
        let is_cut = !self.skipped(step.call, latest).moves.is_empty();
        let is_over = log.exit(step.call, usize::MAX).is_some_and(|exit| log.steps[exit].kind == StepKind::End);
        let text = match (step.kind, step.value, self.window(latest)) {
            (StepKind::MemoHit, ..) => t!("animation-memo"),
            (_, _, Some(window)) if window.alpha >= window.beta => window.closed(),
            (_, _, Some(window)) if !is_over => window.to_string(),
            _ if is_cut => t!("animation-cut"),
            (StepKind::Return, Some(Value::Grundy(_)), _) if step.child.is_some() => {
                format!("mex{}", tight_set(self.mex_set(latest)))
            }
            (_, Some(Value::Grundy(_)), _) if step.child.is_some() => tight_set(self.mex_set(latest)),
            (_, Some(Value::Length(_, steps)), _) => t!("step-short", steps),
            _ => return None,
        };
        let note = Note::new("", text).with_role(Role::Error.when(is_cut));
        Some(if let Some(Value::Grundy(_)) = step.value { note.shown_with(Extra::Mex) } else { note })
    }

    fn skipped_label(&self, call: u32, successor: &Successor) -> NodeLabel {
        let (after, before) = (&successor.after, &self.positions[&self.log.call(call).position]);
        let mut label = NodeLabel {
            figure: changed_figure(after, before),
            caption: Role::Faint.span(t!("edge-cut")),
            style: NodeStyle::of(None, after.side().unwrap_or_default()),
            state: NodeState::Skipped,
            ..NodeLabel::new(after.text())
        };
        // A node of a given tree has no figure, so a leaf shows its score and any other that it goes on.
        match after.figure() {
            leaf if leaf.is_leaf() => (label.value, label.style) = (NodeValue::Number(after.text()), NodeStyle::Leaf),
            Figure::Tree(..) => label.value = NodeValue::Number("…".into()),
            _ => {}
        }
        label
    }
}

impl CallTree for SearchTrace {
    fn log(&self) -> &CallLog {
        &self.log
    }

    fn label(&self, latest: usize, state: NodeState) -> NodeLabel {
        let step = &self.log.steps[latest];
        let call = self.log.call(step.call);
        let shows_change = state == NodeState::Current && matches!(step.kind, StepKind::Undo | StepKind::Reject);
        NodeLabel {
            figure: self.figure(if shows_change { latest } else { call.entered as usize }),
            value: self.value(latest),
            caption: self.caption(latest),
            notes: self.note(latest).into_iter().collect(),
            style: NodeStyle::of(step.value.filter(|_| step.kind.returns()), call.side),
            state,
            ..NodeLabel::new(self.log.position(step.call))
        }
    }

    fn edge(&self, call: u32) -> EdgeLabel {
        let Some(parent) = self.log.call(call).parent else { return EdgeLabel::default() };
        let repeats_position = self.positions[&self.log.call(parent).position].notation().names_moves_by_result();
        EdgeLabel { name: self.log.text(self.log.call(call).mv).into(), repeats_position, ..EdgeLabel::default() }
    }

    fn skipped_nodes(&self, call: u32, by: usize) -> Vec<(EdgeLabel, NodeLabel)> {
        let (skipped, mut nodes) = (self.skipped(call, by), Vec::new());
        for successor in &skipped.moves {
            let edge = EdgeLabel { style: EdgeStyle::Skipped, ..successor.edge() };
            nodes.push((edge, self.skipped_label(call, successor)));
        }
        if let Some(rest) = skipped.rest() {
            let edge = EdgeLabel { style: EdgeStyle::Skipped, ..EdgeLabel::default() };
            nodes.push((edge, NodeLabel { state: NodeState::Skipped, ..NodeLabel::new(rest) }));
        }
        nodes
    }
}
