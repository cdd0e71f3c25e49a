//! What the nodes of a search's tree say.

use super::{
    call_log::{CallLog, StepKind},
    call_tree::{CallTree, GivenTree},
    search_log::{SearchTrace, changed_figure},
};
use crate::{
    analysis::{Position, Successor},
    document::{
        EdgeLabel, EdgeStyle, Extra, NodeLabel, NodeState, NodeStyle, NodeValue, Note, Role, Span, figure::ScoreTree,
    },
    language::words::tight_set,
    search::Value,
};
use petgraph::graph::{DiGraph, NodeIndex};

impl SearchTrace {
    pub fn is_given_tree(&self) -> bool {
        self.start.given_tree().is_some()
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
        let has_skipped = !self.skipped(step.call, latest).moves.is_empty();
        let is_cut = has_skipped || self.window(latest).and(self.cutoff(step.call, latest)).is_some();
        let is_over = log.exit(step.call, usize::MAX).is_some_and(|exit| log.steps[exit].kind == StepKind::End);
        let text = match (step.kind, step.value, self.window(latest)) {
            (StepKind::MemoHit, ..) => t!("animation-memo"),
            (_, _, Some(window)) if window.alpha >= window.beta => window.closed(),
            // A result is exact or a bound by the window that its call was given.
            (StepKind::Return, _, Some(_)) => self.window(log.call(step.call).entered as usize)?.to_string(),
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

    /// Adds a node of a given tree, with all that is below it and no deeper than the record goes.
    fn add_given(&self, position: &Position, depth: usize, given: &mut GivenTree) -> NodeIndex {
        let successors: Vec<Successor> = position.moves().into_iter().flatten().collect();
        let node = given.graph.add_node(unvisited_label(position, NodeState::Ahead, depth == self.depth));
        for successor in successors.iter().filter(|_| depth < self.depth) {
            let child = self.add_given(&successor.after, depth + 1, given);
            given.graph.add_edge(node, child, EdgeLabel { style: EdgeStyle::Ahead, ..successor.edge() });
        }
        node
    }
}

/// The score of a given tree's leaf, which is in sight whether or not the search has seen it.
fn leaf_score(position: &Position) -> Option<NodeValue> {
    Some(NodeValue::Number(position.given_tree()?.tree.score?.to_string()))
}

fn unvisited_label(position: &Position, state: NodeState, hides_children: bool) -> NodeLabel {
    let (value, style) = match leaf_score(position) {
        Some(score) => (score, NodeStyle::Leaf),
        None => {
            let goes_on = hides_children && position.given_tree().is_some();
            let value = if goes_on { NodeValue::Number("…".into()) } else { NodeValue::None };
            (value, NodeStyle::of(None, position.side().unwrap_or_default()))
        }
    };
    let (figure, given_name) = (changed_figure(position, position), position.given_name());
    NodeLabel { given_name, figure, value, style, state, ..NodeLabel::new(position.text()) }
}

impl CallTree for SearchTrace {
    fn log(&self) -> &CallLog {
        &self.log
    }

    fn label(&self, latest: usize, state: NodeState) -> NodeLabel {
        let step = &self.log.steps[latest];
        let call = self.log.call(step.call);
        let shows_change = state == NodeState::Current && matches!(step.kind, StepKind::Undo | StepKind::Reject);
        let leaf_score = leaf_score(self.position(step.call));
        let style = match leaf_score {
            Some(_) => NodeStyle::SeenLeaf,
            None => NodeStyle::of(step.value.filter(|_| step.kind.returns()), call.side),
        };
        NodeLabel {
            figure: self.figure(if shows_change { latest } else { call.entered as usize }),
            given_name: self.position(step.call).given_name(),
            value: leaf_score.unwrap_or_else(|| self.value(latest)),
            caption: self.caption(latest),
            notes: self.note(latest).into_iter().collect(),
            style,
            state,
            ..NodeLabel::new(self.log.position(step.call))
        }
    }

    fn edge(&self, call: u32) -> EdgeLabel {
        let Some(parent) = self.log.call(call).parent else { return EdgeLabel::default() };
        let repeats_position = self.position(parent).notation().names_moves_by_result();
        EdgeLabel { name: self.log.text(self.log.call(call).mv).into(), repeats_position, ..EdgeLabel::default() }
    }

    fn given_tree(&self) -> Option<GivenTree> {
        self.start.given_tree().filter(|root| root.tree.leaves <= ScoreTree::DRAWN)?;
        let mut given = GivenTree { graph: DiGraph::new(), order: self.start.setup().order };
        self.add_given(&self.start, 0, &mut given);
        Some(given)
    }

    fn skipped_nodes(&self, call: u32, by: usize) -> Vec<(EdgeLabel, NodeLabel)> {
        let (skipped, mut nodes) = (self.skipped(call, by), Vec::new());
        for successor in &skipped.moves {
            let edge = EdgeLabel { style: EdgeStyle::Skipped, ..successor.edge() };
            let label = NodeLabel {
                figure: changed_figure(&successor.after, self.position(call)),
                caption: Role::Faint.span(t!("edge-cut")),
                ..unvisited_label(&successor.after, NodeState::Skipped, true)
            };
            nodes.push((edge, label));
        }
        if let Some(rest) = skipped.rest() {
            let edge = EdgeLabel { style: EdgeStyle::Skipped, ..EdgeLabel::default() };
            nodes.push((edge, NodeLabel { state: NodeState::Skipped, ..NodeLabel::new(rest) }));
        }
        nodes
    }
}
