//! A game tree, or a trace's tree of calls, drawn with indentation.

use super::options::{INDENT_LEVELS, Sink, TextOptions};
use crate::{
    document::{Block, EdgeLabel, LineKind, LogLine, NodeLabel, Role, Text, Trace, Tree, tree},
    language::words::clip,
};

/// A node on one line: the move to it, its position, its value and its working.
pub fn node_line(edge: Option<&EdgeLabel>, node: &NodeLabel, names_moves: bool) -> Text {
    let faint_if_unvisited = |role: Role| if node.state.is_unvisited() { Role::Faint } else { role };
    let mut text = Vec::new();
    if let Some(edge) = edge {
        let signs = EdgeLabel { name: String::new(), ..*edge }.with_signs(node);
        let gap = if signs.is_empty() { "" } else { " " };
        let label = if names_moves { edge.with_signs(node) + ": " } else { signs + gap };
        text.push(faint_if_unvisited(Role::Mark.when(edge.is_best)).span(label));
    }
    text.push(faint_if_unvisited(Role::Strong).span(node.name(40)));
    text.extend(node.remark.iter().map(|remark| format!("  ({remark})").into()));
    if !node.caption.text.is_empty() {
        text.extend(spans!["  ", node.caption.clone()]);
    }
    if !node.working().is_empty() {
        text.push(faint_if_unvisited(Role::Plain).span(format!("  {}", node.working())));
    }
    text
}

pub fn emit_tree(tree: &Tree, options: TextOptions, sink: Sink) -> bool {
    let (mut drawn, names_moves) = (vec![false; tree.graph.node_count()], tree.names_moves());
    // A stack of our own, since a tree may be as deep as it is large.
    let mut stack = vec![(None, tree::root(), String::new(), true, 0)];
    while let Some((edge, index, indent, last, depth)) = stack.pop() {
        let node = &tree.graph[index];
        let mut text = Vec::new();
        text.extend((depth > INDENT_LEVELS).then(|| Role::Faint.span(format!("[{depth}] "))));
        text.extend(node_line(edge, node, names_moves));
        let repeated = std::mem::replace(&mut drawn[index.index()], true);
        let children = if repeated { Vec::new() } else { tree::children(&tree.graph, index) };
        let extra = if repeated && !tree.is_leaf(index) {
            Some(t!("tree-above"))
        } else {
            node.hidden.as_ref().map(|note| t!("in-brackets", text = note.in_text))
        };
        text.extend(extra.map(|extra| Role::Faint.span(format!("  {extra}"))));
        let (branch, below) = match (edge, last) {
            (None, _) => ("", ""),
            (_, true) => ("└─ ", "   "),
            (_, false) => ("├─ ", "│  "),
        };
        let first = Role::Faint.span(format!("{indent}{branch}"));
        let rest = Role::Faint.span(format!("{indent}{below}{}   ", if children.is_empty() { ' ' } else { '│' }));
        if !options.wrap_hanging(&[first], &[rest], &text).into_iter().all(&mut *sink) {
            return false;
        }
        let inner = if depth < INDENT_LEVELS { indent + below } else { indent };
        for (place, (edge, child)) in children.into_iter().rev().enumerate() {
            stack.push((Some(edge), child, inner.clone(), place == 0, depth + 1));
        }
    }
    tree.text_legend.is_empty() || (sink(Vec::new()) && options.emit(&[Block::Note(tree.text_legend.join(" "))], sink))
}

pub fn emit_trace(trace: &dyn Trace, options: TextOptions, sink: Sink) -> bool {
    let overview = trace.overview();
    let notes: Vec<Block> = overview.notes.into_iter().map(Block::Note).collect();
    let goes_on = notes.is_empty() || options.emit(&notes, sink) && sink(Vec::new());
    if !goes_on {
        return false;
    }
    let steps = (0..trace.len()).filter_map(|at| trace.log_line(at)).all(|LogLine { depth, kind, mut text }| {
        let indent = match depth {
            ..=INDENT_LEVELS => "│ ".repeat(depth),
            _ => format!("{}[{depth}] ", "│ ".repeat(INDENT_LEVELS - 2)),
        };
        let (branch, hanging) = match kind {
            LineKind::Root => ("", "│   "),
            LineKind::Call => ("├─", "│   "),
            LineKind::Work => ("│ ", "│   "),
            LineKind::Return => ("└─", "│   "),
            LineKind::Item => ("", "    "),
            LineKind::SubItem => ("  ", "    "),
        };
        text.iter_mut()
            .for_each(|span| span.text = clip(&span.text, if overview.source_file.is_some() { 400 } else { 120 }));
        let (first, rest) = (Role::Faint.span(format!("{indent}{branch}")), Role::Faint.span(indent + hanging));
        options.wrap_hanging(&[first], &[rest], &text).into_iter().all(&mut *sink)
    });
    let mut ending: Vec<Block> = overview.left_out.map(Block::Note).into_iter().collect();
    ending.push(Block::Paragraph(vec![overview.summary]));
    steps && sink(Vec::new()) && options.emit(&ending, sink)
}
