//! The tree of a `CallLog`, step by step. A search and a user's recursion differ only in their labels.

use super::call_log::{CallLog, StepKind};
use crate::analysis::Order;
use crate::document::{
    Animation, EdgeLabel, EdgeStyle, Folding, NodeLabel, NodeState, NodeStyle, NodeValue, Note, OutlineRow, Timeline,
    tree::{children, root},
};
use petgraph::{
    graph::{DiGraph, EdgeIndex, NodeIndex},
    visit::Dfs,
};

pub trait CallTree {
    fn log(&self) -> &CallLog;

    /// The label of a call whose latest step is `latest`.
    fn label(&self, latest: usize, state: NodeState) -> NodeLabel;

    /// The edge from a call's parent.
    fn edge(&self, _call: u32) -> EdgeLabel {
        EdgeLabel::default()
    }

    /// The game, if it is a tree that is shown whole from the first step.
    fn given_tree(&self) -> Option<GivenTree> {
        None
    }

    /// The moves that a call has skipped by step `by`.
    fn skipped_nodes(&self, _call: u32, _by: usize) -> Vec<(EdgeLabel, NodeLabel)> {
        Vec::new()
    }
}

/// Its labels are those from before the search.
pub struct GivenTree {
    pub graph: DiGraph<NodeLabel, EdgeLabel>,
    pub order: Order,
}

type Timelines = DiGraph<Timeline<NodeLabel>, Timeline<EdgeLabel>>;

impl GivenTree {
    /// In the order of the search.
    fn children(&self, node: NodeIndex) -> Vec<NodeIndex> {
        let mut nodes: Vec<NodeIndex> = children(&self.graph, node).into_iter().map(|(_, child)| child).collect();
        if self.order == Order::Right {
            nodes.reverse();
        }
        nodes
    }

    /// From step `at`, a node and all below it are shown as skipped.
    fn skip(&self, top: NodeIndex, at: usize, timelines: &mut Timelines) {
        let mut walk = Dfs::new(&self.graph, top);
        while let Some(node) = walk.next(&self.graph) {
            timelines[node].push(at, NodeLabel { state: NodeState::Skipped, ..self.graph[node].clone() });
            if let Some(edge) = self.graph.first_edge(node, petgraph::Incoming) {
                timelines[edge].push(at, EdgeLabel { style: EdgeStyle::Skipped, ..self.graph[edge].clone() });
            }
        }
    }
}

/// A call as an animation has it so far.
struct Animated {
    node: NodeIndex,
    edge: Option<EdgeIndex>,
    /// Its latest step, once it has begun.
    latest: Option<usize>,
    /// The step and the state of its last keyframe.
    shown: Option<(Option<usize>, NodeState)>,
}

fn state(log: &CallLog, latest: Option<usize>, at: usize, is_consulted: bool) -> NodeState {
    match latest {
        None => NodeState::Tried,
        Some(latest) if latest == at => NodeState::Current,
        Some(latest) if !log.steps[latest].kind.returns() => NodeState::Waiting,
        Some(_) if is_consulted => NodeState::Consulted,
        Some(_) => NodeState::Idle,
    }
}

fn edge_style(log: &CallLog, call: u32, state: NodeState, at: usize) -> EdgeStyle {
    let step = &log.steps[at];
    match (step.kind, state) {
        (StepKind::ChildReturned, _) if step.child == Some(call) => EdgeStyle::Value,
        (StepKind::Undo, _) if step.child == Some(call) => EdgeStyle::Undo,
        (_, NodeState::Tried) => EdgeStyle::Move,
        (_, NodeState::Current | NodeState::Waiting) => EdgeStyle::Active,
        _ => EdgeStyle::Plain,
    }
}

/// A call that is about to begin shows only its position.
fn label_before_call(tree: &dyn CallTree, call: u32) -> NodeLabel {
    let label = tree.label(tree.log().call(call).entered as usize, NodeState::Tried);
    if label.style == NodeStyle::SeenLeaf {
        return NodeLabel { style: NodeStyle::Leaf, ..label };
    }
    NodeLabel { value: NodeValue::Pending, notes: Vec::new(), ..label }
}

pub fn animation(tree: &dyn CallTree, steps: usize) -> Animation {
    let (log, given) = (tree.log(), tree.given_tree());
    let mut animation = Animation { is_tree: true, is_given: given.is_some(), ..Animation::default() };
    let graph = &mut animation.graph;
    match &given {
        Some(given) => {
            *graph =
                given.graph.map(|_, it| Timeline::starting(0, it.clone()), |_, it| Timeline::starting(0, it.clone()));
        }
        None => drop(graph.add_node(Timeline::default())),
    }
    let mut calls = vec![Animated { node: root(), edge: None, latest: None, shown: None }];
    let mut touched_before = Vec::new();
    for (at, step) in log.steps[..steps].iter().enumerate() {
        let current = calls[step.call as usize].node;
        animation.current.push(current);
        calls[step.call as usize].latest = Some(at);

        let tried = log.tried(at).filter(|_| at + 1 < steps);
        let untried = |given: &GivenTree| given.children(current).split_off(log.siblings(step.child).count());
        if tried.is_some() {
            let node = given.as_ref().map_or_else(|| graph.add_node(Timeline::default()), |given| untried(given)[0]);
            let edge = graph.first_edge(node, petgraph::Incoming);
            let edge = edge.or_else(|| Some(graph.add_edge(current, node, Timeline::default())));
            calls.push(Animated { node, edge, latest: None, shown: None });
        }
        match (step.kind, &given) {
            (StepKind::Cutoff | StepKind::MemoHit, Some(given)) => {
                untried(given).into_iter().for_each(|node| given.skip(node, at, graph));
            }
            (StepKind::Cutoff, None) => {
                for (edge, label) in tree.skipped_nodes(step.call, at) {
                    let node = graph.add_node(Timeline::starting(at, label));
                    graph.add_edge(current, node, Timeline::starting(at, edge));
                }
            }
            _ => {}
        }

        let consulted = if step.kind == StepKind::MemoHit { log.memo_source(step.call) } else { None };
        let touched: Vec<u32> = [Some(step.call), step.child, tried, consulted].into_iter().flatten().collect();
        for &index in touched.iter().chain(&touched_before) {
            let call = &mut calls[index as usize];
            let state = state(log, call.latest, at, consulted == Some(index));
            if call.shown.replace((call.latest, state)) != call.shown {
                let label = call.latest.map_or_else(|| label_before_call(tree, index), |it| tree.label(it, state));
                graph[call.node].push(at, label);
            }
            if let Some(edge) = call.edge {
                let style = edge_style(log, index, state, at);
                graph[edge].push_if_changed(at, EdgeLabel { style, ..tree.edge(index) });
            }
        }
        touched_before = touched;
    }
    animation
}

/// Unfolded, it has every call so far. Folded, it has the open calls and their latest children.
pub fn outline(tree: &dyn CallTree, at: usize, rows: usize, folding: Folding) -> Vec<OutlineRow> {
    let (log, step) = (tree.log(), &tree.log().steps[at]);
    let mut skipped = tree.skipped_nodes(step.call, at);
    skipped.truncate(rows / 2);
    let rows = rows - skipped.len();
    let is_folded = folding == Folding::Always || log.calls_begun(at) > rows;
    let mut calls: Vec<u32> = if is_folded {
        let earlier = |&call: &u32| log.call(call).earlier_sibling.or(log.call(call).parent);
        let upwards = std::iter::successors(Some(step.call), earlier);
        log.siblings(step.child).take(rows.saturating_sub(1)).chain(upwards).take(rows).collect()
    } else {
        (0..log.calls_begun(at) as u32).collect()
    };
    calls.sort_unstable();

    let (stack, depth): (Vec<usize>, _) = (log.stack(at).take(rows).collect(), log.call(step.call).depth as usize);
    let mut outline = Vec::new();
    for call in calls {
        let own_depth = log.call(call).depth as usize;
        let latest = log.exit(call, at).unwrap_or_else(|| stack[depth - own_depth]);
        let mut node = tree.label(latest, state(log, Some(latest), at, false));
        if is_folded && node.state == NodeState::Idle && log.steps[latest].child.is_some() {
            node.hidden = Some(Note::new("+", ""));
        }
        let last = log.exit(call, usize::MAX).filter(|&exit| exit > at).map(|exit| tree.label(exit, NodeState::Idle));
        outline.push(OutlineRow { depth: own_depth, edge: tree.edge(call), node, last });
    }
    outline.extend(skipped.into_iter().map(|(edge, node)| OutlineRow { depth: depth + 1, edge, node, last: None }));
    outline
}
