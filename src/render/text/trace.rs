//! A trace as an indented call tree.

use super::options::{INDENT_LEVELS, Sink, TextOptions};
use crate::{
    document::{Block, LineKind, LogLine, Role, Trace},
    language::words::clip,
};

pub fn emit(trace: &dyn Trace, options: TextOptions, sink: Sink) -> bool {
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
        text.iter_mut().for_each(|span| span.text = clip(&span.text, 120));
        let (first, rest) = (Role::Faint.span(format!("{indent}{branch}")), Role::Faint.span(indent + hanging));
        options.wrap_hanging(&[first], &[rest], &text).into_iter().all(&mut *sink)
    });
    let overview = trace.overview();
    let mut ending: Vec<Block> = overview.left_out.map(Block::Note).into_iter().collect();
    ending.push(Block::Paragraph(vec![overview.summary]));
    steps && sink(Vec::new()) && options.emit(&ending, sink)
}
