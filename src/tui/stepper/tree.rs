//! The tree so far: the whole search where that fits, else the open calls with their children, else a list.

use crate::{
    document::{
        Animation, Folding, Jump, NodeLabel, NodeState, NodeStyle, NodeValue, OutlineRow, Role, Span, Text, Trace,
        TraceShape,
    },
    language::words::clip,
    render::text::{
        TextOptions,
        branches::{self, Branch},
        width,
    },
};

/// No window holds the tree of a longer search.
const STEPS: usize = 2000;
const NODES: usize = 200;
/// Enough for "loss in 12", so that the columns stay still.
const CAPTION_COLUMNS: usize = 11;

pub struct TreePane {
    shape: TraceShape,
    /// Its edges have names to show.
    has_moves: bool,
    /// None for a search that is too long to be drawn whole.
    whole: Option<Animation>,
    /// The open calls where the stack is deepest, unless they are too many.
    deepest: Option<Vec<NodeText>>,
}

pub fn cursor(current: bool) -> Span {
    Role::Mark.span(if current { "▶" } else { " " })
}

/// A node's name or position, with MAX or MIN where that applies.
fn subject(node: &NodeLabel) -> String {
    let name = node.given_name.as_ref().unwrap_or(&node.position);
    match node.style.side() {
        Some(side) if node.state != NodeState::Skipped => format!("{name} ({side})"),
        _ => name.clone(),
    }
}

/// What follows a node's name: its caption, and a `+` for the calls that are folded below it.
fn result(node: &NodeLabel) -> Text {
    let hidden = node.hidden.iter().map(|note| Role::Faint.span(&note.in_text));
    let spans = [node.caption.clone()].into_iter().chain(hidden).filter(|span| !span.text.is_empty());
    spans.map(|span| span.role.span(format!(" {}", span.text))).collect()
}

/// What a node says, in its longest form and as it stands.
struct NodeText {
    parent: Option<usize>,
    is_shown: bool,
    /// The sign before its name.
    cursor: Span,
    mv: String,
    position: Span,
    result: Text,
    /// The columns that its result will need.
    result_width: usize,
}

impl NodeText {
    /// `last` is the label that the node will end with.
    fn new(parent: Option<usize>, mv: &str, node: &NodeLabel, last: &NodeLabel, shape: TraceShape) -> NodeText {
        let (is_current, is_skipped) = (node.state == NodeState::Current, node.state == NodeState::Skipped);
        let role = if is_skipped { Role::Faint } else { Role::Mark.when(is_current) };
        let mv = clip(mv, 20);
        let result_width = width(&result(last));
        let (position, result) =
            (role.span(clip(&subject(node), if node.is_abridged { 60 } else { 30 })), result(node));
        let mut text =
            NodeText { parent, is_shown: true, cursor: cursor(is_current), mv, position, result, result_width };
        if shape == TraceShape::GivenTree {
            text.shorten_for_given_tree(node);
        }
        text
    }

    /// There a node is known by its place. It shows only its name, and who moves there or its score.
    fn shorten_for_given_tree(&mut self, node: &NodeLabel) {
        self.mv.clear();
        let (side, name) = (node.style.side(), node.given_name.as_deref());
        self.position.text = match (side, name, &node.value) {
            (Some(_), ..) => format!("{}{}", name.unwrap_or(""), if node.style == NodeStyle::Max { '▲' } else { '▼' }),
            (None, Some(name), NodeValue::Number(score)) => format!("{name}={score}"),
            (None, None, NodeValue::Number(score)) => score.clone(),
            (None, ..) => return,
        };
        if side.is_none() || node.state == NodeState::Skipped {
            self.result.clear();
        }
        if side.is_none() {
            self.result_width = 0;
        }
        match (node.state, node.style) {
            (NodeState::Skipped, _) => self.cursor = Role::Faint.span('×'),
            (NodeState::Idle, NodeStyle::SeenLeaf) => self.cursor = Role::Win.span('✓'),
            _ => {}
        }
    }
}

/// The open calls, each with the children that it has so far. None if they are too many.
fn open_calls(trace: &dyn Trace, at: usize, shape: TraceShape) -> Option<Vec<NodeText>> {
    let rows = trace.outline(at, NODES, Folding::Always);
    if rows[0].depth > 0 {
        return None;
    }
    // The latest row at each depth.
    let (mut path, mut nodes) = (Vec::new(), Vec::new());
    for OutlineRow { depth, edge, node, last } in &rows {
        path.truncate(*depth);
        nodes.push(NodeText::new(path.last().copied(), &edge.name, node, last.as_ref().unwrap_or(node), shape));
        path.push(nodes.len() - 1);
    }
    Some(nodes)
}

/// What names a node.
#[derive(Clone, Copy, PartialEq)]
enum Naming {
    Both,
    Position,
    Move,
}

fn branch(node: &NodeText, naming: Naming, is_stacked: bool, options: TextOptions) -> Branch {
    let with_move = naming == Naming::Both;
    let mv = if with_move { node.mv.as_str() } else { "" };
    let name = match (naming, node.parent) {
        (Naming::Move, None) => node.position.role.span(t!("tree-root")),
        (Naming::Move, _) if !node.mv.is_empty() => node.position.role.span(&node.mv),
        _ => node.position.clone(),
    };
    // Where only moves fit, the root's result is left to the stack.
    let is_bare = naming == Naming::Move && node.parent.is_none();
    let (result, result_width) = if is_bare { (Text::new(), 0) } else { (node.result.clone(), node.result_width) };
    let mut lines = if is_stacked {
        // The blank on the right keeps the position in the middle.
        let position = spans![node.cursor.clone(), name, " "];
        let mut result = result;
        result.iter_mut().take(1).for_each(|span| span.text = span.text.trim_start().into());
        vec![spans![Role::Faint.span(mv)], position, result].split_off(usize::from(!with_move))
    } else {
        let mv = if mv.is_empty() { String::new() } else { format!("{mv}: ") };
        vec![spans![node.cursor.clone(), Role::Faint.span(mv), name], result]
    };
    lines.iter_mut().for_each(|line| *line = options.clean(line));
    // In ASCII, a sign such as ≤ takes one more column.
    let result_width = result_width + usize::from(options.ascii);
    let columns = if is_stacked {
        lines.iter().map(|line| width(line)).fold(result_width.saturating_sub(1), usize::max)
    } else {
        width(&lines[0]) + result_width
    };
    Branch { parent: node.parent, lines: if node.is_shown { Some(lines) } else { None }, width: columns }
}

/// What names a node, and whether its parts are on separate lines.
type Format = (Naming, bool);

/// The roomiest first.
const FORMATS: [Format; 5] = [
    (Naming::Both, true),
    (Naming::Position, true),
    (Naming::Both, false),
    (Naming::Position, false),
    (Naming::Move, false),
];

impl TreePane {
    pub fn new(trace: &dyn Trace, shape: TraceShape) -> TreePane {
        let is_short = shape != TraceShape::Graph && trace.len() <= STEPS;
        let whole = if is_short { trace.animation(trace.len()).ok() } else { None };
        let deepest = trace.jump(0, Jump::Deepest).and_then(|at| open_calls(trace, at, shape));
        let has_moves = deepest.iter().flatten().any(|node| !node.mv.is_empty());
        TreePane { shape, has_moves, whole: whole.filter(|it| it.graph.node_count() <= NODES), deepest }
    }

    /// None if it does not fit.
    fn drawn(&self, nodes: &[NodeText], format: Format, rows: usize, options: TextOptions) -> Option<Vec<Text>> {
        let (naming, is_stacked) = format;
        if !self.has_moves && naming != Naming::Position {
            return None;
        }
        let branches: Vec<Branch> = nodes.iter().map(|node| branch(node, naming, is_stacked, options)).collect();
        if is_stacked {
            branches::downwards(&branches, 2 + usize::from(naming == Naming::Both), 1, options.width, rows)
        } else if self.has_moves {
            branches::rightwards(&branches, options.width, rows)
        } else {
            // A tree with no moves to name keeps the shape that it has in a textbook, with one line to a node.
            let flat = |branch: &Branch| Branch { lines: branch.lines.as_ref().map(|it| vec![it.concat()]), ..*branch };
            let flat: Vec<Branch> = branches.iter().map(flat).collect();
            // In a given tree, the column of the cursor is gap enough.
            branches::downwards(&flat, 1, usize::from(self.shape != TraceShape::GivenTree), options.width, rows)
                .or_else(|| branches::rightwards(&branches, options.width, rows))
        }
    }

    /// The whole search on one layout, with what is still to come left blank. None if it does not fit.
    fn whole(&self, at: usize, rows: usize, options: TextOptions) -> Option<Vec<Text>> {
        let (animation, mut nodes) = (self.whole.as_ref()?, Vec::new());
        for index in animation.graph.node_indices() {
            let (timeline, parent) = (&animation.graph[index], animation.parent(index));
            let mv = parent.map_or("", |(_, edge)| &edge.first().name);
            let parent = parent.map(|(parent, _)| parent.index());
            let node = timeline.at(at).unwrap_or(timeline.first());
            let text = NodeText::new(parent, mv, node, timeline.last(), self.shape);
            nodes.push(NodeText { is_shown: timeline.at(at).is_some(), ..text });
        }
        FORMATS.into_iter().find_map(|format| self.drawn(&nodes, format, rows, options))
    }

    /// The open calls. A format that does not fit at the deepest step is used at none, so that the tree keeps its shape.
    fn folded(&self, trace: &dyn Trace, at: usize, rows: usize, options: TextOptions) -> Option<Vec<Text>> {
        let deepest = self.deepest.as_ref()?;
        let first = FORMATS.into_iter().position(|format| self.drawn(deepest, format, rows, options).is_some())?;
        let nodes = open_calls(trace, at, self.shape)?;
        FORMATS[first..].iter().find_map(|&format| self.drawn(&nodes, format, rows, options))
    }

    /// The pane's title and its lines.
    pub fn draw(&self, trace: &dyn Trace, at: usize, rows: usize, options: TextOptions) -> (String, Vec<Text>) {
        let outline = || trace.outline(at, rows, Folding::IfNeeded);
        if self.shape == TraceShape::Graph {
            return (t!("pane-positions"), list_positions(&outline()));
        }
        if let Some(lines) = self.whole(at, rows, options) {
            return (if self.shape == TraceShape::GivenTree { t!("pane-given-tree") } else { t!("pane-tree") }, lines);
        }
        let lines = self.folded(trace, at, rows, options).unwrap_or_else(|| list_calls(&outline(), options.width));
        (t!("pane-tree-folded"), lines)
    }
}

/// A list of calls, with indentation.
fn list_calls(rows: &[OutlineRow], columns: usize) -> Vec<Text> {
    let (shallowest, room) = (rows.iter().map(|row| row.depth).min().unwrap_or(0), columns / 3);
    let is_shallow = |row: &OutlineRow| row.node.state == NodeState::Skipped || 2 * (row.depth - shallowest) <= room;
    let per_level = if rows.iter().all(is_shallow) { 2 } else { 1 };
    let mut lines = Vec::new();
    for OutlineRow { depth, edge, node, .. } in rows {
        let indent = " ".repeat(room.min(per_level * (depth - shallowest)));
        let name = if edge.name.is_empty() { subject(node) } else { format!("{}: {}", edge.name, subject(node)) };
        if node.state == NodeState::Skipped {
            lines.push(spans![Role::Faint.span(format!(" {indent}{} {}", t!("edge-cut"), clip(&name, 60)))]);
            continue;
        }
        let (is_current, result) = (node.state == NodeState::Current, result(node));
        let name = clip(&name, columns.saturating_sub(1 + indent.len() + width(&result)).max(9));
        lines.push([spans![cursor(is_current), indent, Role::Mark.when(is_current).span(name)], result].concat());
    }
    lines
}

/// A list of a graph's positions, in columns.
fn list_positions(rows: &[OutlineRow]) -> Vec<Text> {
    let columns = |text: &str| width(&spans![text]);
    let widest = rows.iter().map(|row| columns(&row.node.position)).max().unwrap_or(0);
    let gap_after = |text: &str, to: usize| " ".repeat(1 + to.saturating_sub(columns(text)));
    let mut lines = Vec::new();
    for OutlineRow { node, .. } in rows {
        let is_current = node.state == NodeState::Current;
        let role = if is_current { Role::Mark } else { Role::Strong.when(node.state == NodeState::Dequeued) };
        let name = role.span(format!("{}:", node.position));
        let mut line = spans![cursor(is_current), name, gap_after(&node.position, widest), node.caption.clone()];
        if !node.working().is_empty() {
            line.push(Role::Faint.span(gap_after(&node.caption.text, CAPTION_COLUMNS) + &node.working()));
        }
        lines.push(line);
    }
    lines
}
