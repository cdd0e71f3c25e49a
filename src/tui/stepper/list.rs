//! An outline as a list: of calls with indentation, or of a graph's positions in columns.

use crate::{
    document::{NodeLabel, NodeState, OutlineRow, Role, Span, Text},
    language::words::clip,
    render::text::width,
};

/// Enough for "loss in 12", so that the columns stay still.
const CAPTION_COLUMNS: usize = 11;

pub fn cursor(current: bool) -> Span {
    Role::Mark.span(if current { "▶" } else { " " })
}

/// A node's position, with MAX or MIN where that applies.
pub fn subject(node: &NodeLabel) -> String {
    match node.style.side() {
        Some(side) if node.state != NodeState::Skipped => format!("{} ({side})", node.position),
        _ => node.position.clone(),
    }
}

/// What follows a node's name: its caption, and a `+` for the calls that are folded below it.
pub fn result(node: &NodeLabel) -> Text {
    let hidden = node.hidden.iter().map(|note| Role::Faint.span(&note.in_text));
    let spans = [node.caption.clone()].into_iter().chain(hidden).filter(|span| !span.text.is_empty());
    spans.map(|span| span.role.span(format!(" {}", span.text))).collect()
}

pub fn of_calls(rows: &[OutlineRow], columns: usize) -> Vec<Text> {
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

pub fn of_positions(rows: &[OutlineRow]) -> Vec<Text> {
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
