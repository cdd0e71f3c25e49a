//! Cells in one line, with their marks under them.

use crate::document::{Role, Text, figure::Cell};
use unicode_width::UnicodeWidthStr;

/// `text` at the right of so many columns. Unlike `format!`, it knows that some letters are wide.
pub fn right_aligned(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width())) + text
}

/// The line, and a line of `^` under its marked spans if it has any.
pub fn underlined(line: Text) -> Vec<Text> {
    let mut marks = String::new();
    for span in &line {
        let marked = if span.role == Role::Mark { span.text.trim_start().width() } else { 0 };
        marks += &right_aligned(&"^".repeat(marked), span.text.width());
    }
    if marks.contains('^') { vec![line, spans![Role::Mark.span(marks.trim_end())]] } else { vec![line] }
}

/// Cells under their labels, as many as fit from a little before `focus` on.
pub fn labelled(len: usize, item: impl Fn(usize) -> (String, Cell), focus: usize, columns: usize) -> Vec<Text> {
    let item_width = |(label, cell): &(String, Cell)| label.width().max(cell.face.text.width()) + 1;
    let fitting_from = |start: usize| {
        let mut used = 0;
        let fits = |&index: &usize| {
            used += item_width(&item(index));
            used <= columns.saturating_sub(4)
        };
        (start..len).take_while(fits).count().max(1)
    };
    let mut start = 0;
    if focus + 2 > fitting_from(0) && fitting_from(0) < len {
        start = focus.saturating_sub(fitting_from(focus).min(4) / 2);
    }
    let end = len.min(start + fitting_from(start));
    let (mut labels, mut cells) = (Text::new(), Text::new());
    if start > 0 {
        labels.push(" ".into());
        cells.push(Role::Faint.span("…"));
    }
    for item in (start..end).map(&item) {
        let (columns, (label, cell)) = (item_width(&item), item);
        labels.push(Role::Faint.span(right_aligned(&label, columns)));
        cells.push(cell.span(right_aligned(&cell.face.text, columns)));
    }
    if end < len {
        cells.push(Role::Faint.span(" …"));
    }
    [vec![labels], underlined(cells)].concat()
}
