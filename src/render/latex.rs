//! A report's tables as LaTeX, to `\input` into a document. They need no package.

use super::{
    escape,
    text::{FIGURE_ROWS, TextOptions, ascii},
};
use crate::{
    document::{Block, Role, Span, Table, Text, plain_text},
    language::words::{join, without_control_characters},
};

fn cell(span: &Span, is_header: bool) -> String {
    let text = escape::latex(span.text.trim());
    let is_bold = is_header || matches!(span.role, Role::Strong | Role::Loss | Role::Mark);
    if is_bold && !text.is_empty() { format!("\\textbf{{{text}}}") } else { text }
}

/// A column with a longer cell is given a width, so that its cells wrap.
const LONG_CELL: usize = 22;

fn column(table: &Table, column: usize) -> &'static str {
    let cells = || table.rows.iter().filter_map(|row| row.get(column));
    if table.grid {
        if column == 0 { "r|" } else { "r" }
    } else if cells().all(|cell| cell.text.parse::<i64>().is_ok()) {
        "r"
    } else if cells().any(|cell| cell.text.chars().count() > LONG_CELL) {
        r"p{0.22\linewidth}"
    } else {
        "l"
    }
}

fn tabular(table: &Table) -> String {
    let columns: String = (0..table.header.len()).map(|index| column(table, index)).collect();
    let row = |cells: &[Span], is_header: bool| {
        format!("  {} \\\\\n", join(cells.iter().map(|span| cell(span, is_header)), " & "))
    };
    let (header, body) = (row(&table.header, true), join(table.rows.iter().map(|cells| row(cells, false)), ""));
    format!(
        "\\begin{{tabular}}{{{columns}}}\n  \\hline\n{header}  \\hline\n{body}  \\hline\n\\end{{tabular}}\n\\medskip\n\n"
    )
}

/// Lines whose columns matter, in typewriter letters.
fn preformatted(lines: &[Text]) -> String {
    let row = |line: &Text| {
        let text = plain_text(line);
        if !text.is_empty() && text.chars().all(|sign| sign == '─') {
            return "  \\hline\n".into();
        }
        format!("  \\texttt{{{}}} \\\\\n", escape::latex(&ascii(&text)).replace(' ', "~"))
    };
    format!("\\begin{{tabular}}{{l}}\n{}\\end{{tabular}}\n\\medskip\n\n", join(lines.iter().map(row), ""))
}

/// Whether the block is worth a LaTeX file. A figure is typeset only beside one that is.
pub fn is_set(block: &Block) -> bool {
    matches!(block, Block::Table(_) | Block::Picture(_))
}

/// The sentences around the tables become comments, to be used or not.
pub fn latex(blocks: &[Block], title: &str) -> String {
    let comment = |text: &str| format!("% {}\n", without_control_characters(text));
    let mut latex = comment(title);
    for block in blocks {
        latex += &match block {
            Block::Table(table) => tabular(table),
            Block::Picture(lines) => preformatted(lines),
            Block::Figure(figure) => preformatted(&TextOptions::PAPER.figure(figure, FIGURE_ROWS)),
            Block::Paragraph(text) | Block::Heading(_, text) => comment(&plain_text(text)),
            Block::Note(text) => comment(text),
            _ => continue,
        };
    }
    latex
}
