//! Cells in rows, lists and grids.

use crate::{
    document::{
        Role, Text,
        figure::{Cell, Grid, Lines, List, Row, window},
    },
    language::words::is_chinese_stop,
    render::text::wrap::width,
};
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// Up to this many cells, each gets its number above it.
const NUMBERED: u64 = 24;
const WINDOW: u64 = 60;
/// A line has room for about so many cells that are far apart.
const SPARSE_CELLS: usize = 16;
const LIST_GAP: &str = "   ";
/// Lists that need more lines are shortened.
const LIST_LINES: usize = 3;

/// `text` at the right of so many columns. Unlike `format!`, it knows that some letters are wide.
pub fn right_aligned(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width())) + text
}

/// The line, and a line of `^` under its marked spans if it has any.
fn underlined(line: Text) -> Vec<Text> {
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

/// A row with its cells numbered. A long one is shown through windows, or by its filled cells alone.
pub fn row(row: &Row, columns: usize) -> Vec<Text> {
    if row.len <= NUMBERED && 3 * (row.len as usize) < columns {
        numbered(row)
    } else if row.sparse && (row.len > WINDOW || (1..=SPARSE_CELLS).contains(&row.filled.len())) {
        landmarks(row, columns)
    } else {
        let window = |places: Range<u64>| {
            [vec![spans![Role::Faint.span(row.heading(&places))]], underlined(cells(row, places, 1))].concat()
        };
        row.windows(WINDOW.min(columns as u64)).into_iter().flat_map(window).collect()
    }
}

fn cells(row: &Row, places: Range<u64>, columns: usize) -> Text {
    places.map(|place| row.cell(place)).map(|cell| cell.span(right_aligned(&cell.face.text, columns))).collect()
}

fn numbered(row: &Row) -> Vec<Text> {
    let mut numbers = spans![Role::Faint.span((1..=row.len).map(|cell| format!("{cell:>3}")).collect::<String>())];
    let mut cells = cells(row, 0..row.len, 3);
    if row.wall {
        numbers.insert(0, " ".into());
        cells.insert(0, "│".into());
    }
    [vec![numbers], underlined(cells)].concat()
}

fn landmarks(row: &Row, columns: usize) -> Vec<Text> {
    let places = row.landmarks();
    let item = |index: usize| {
        let (place, cell) = (places[index], row.cell(places[index]));
        let follows_closely = if index == 0 { place == 0 } else { places[index - 1] + 1 == place };
        let gap = if follows_closely { "" } else { "… " };
        ((place + 1).to_string(), Cell { marked: cell.marked, ..Cell::new(format!("{gap}{}", cell.face.text)) })
    };
    labelled(places.len(), item, places.iter().position(|&place| row.cell(place).marked).unwrap_or(0), columns)
}

fn spans(list: &List, most: usize) -> Text {
    let mut line = spans![list.label.as_str()];
    for cell in list.excerpt(most) {
        line.push(cell.map_or(Role::Faint.span(" …"), |(_, cell)| cell.span(format!(" {}", cell.face.text))));
    }
    if list.cells.is_empty() {
        line.push(Role::Faint.span(" -"));
    }
    if list.label.ends_with(is_chinese_stop) {
        line[1].text.remove(0);
    }
    line
}

/// A list starts a new line if it would not fit whole, and a long one goes on over several.
fn wrapped(lists: &[List], most: usize, columns: usize) -> Vec<Text> {
    let (mut lines, mut line) = (Vec::new(), Text::new());
    for list in lists.iter().map(|list| spans(list, most)) {
        if !line.is_empty() && width(&line) + LIST_GAP.len() + width(&list) > columns {
            lines.push(std::mem::take(&mut line));
        } else if !line.is_empty() {
            line.push(LIST_GAP.into());
        }
        for span in list {
            if width(&line) > 0 && width(&line) + width(std::slice::from_ref(&span)) > columns {
                lines.push(std::mem::take(&mut line));
            }
            line.push(span);
        }
    }
    lines.push(line);
    lines
}

/// Lists after one another, each behind its label. A cell that has just left is in parentheses.
pub fn lists(lists: &[List], columns: usize, rows: usize) -> Vec<Text> {
    // Each line may need another for its marks.
    let fits = |lines: &Vec<Text>| lines.len() <= LIST_LINES.min(rows / 2).max(1);
    let fitting = [List::WHOLE, 12, 6].into_iter().map(|most| wrapped(lists, most, columns)).find(fits);
    fitting.unwrap_or_else(|| wrapped(lists, 3, columns)).into_iter().flat_map(underlined).collect()
}

/// A board with its rows and columns numbered. A marked cell is in brackets.
pub fn grid(grid: &Grid, columns: usize, rows: usize) -> Vec<Text> {
    let cells = || grid.rows.iter().flatten();
    let (height, breadth) = (grid.rows.len(), grid.columns().max(1));
    let focus = cells().position(|cell| cell.marked).unwrap_or(0);
    let widest = cells().map(|cell| cell.face.text.width()).max().unwrap_or(1);
    let pitch = (widest + 2).max(breadth.to_string().len() + 1);
    let shown_columns = window(grid.columns(), focus % breadth, (columns.saturating_sub(6) / pitch).max(1));
    // One line is for the numbers, and one for the note if rows are left out.
    let shown_rows =
        window(height, focus / breadth, if height < rows { height } else { rows.saturating_sub(2).max(1) });
    let before = if shown_columns.start > 0 { "…" } else { " " };
    let after = if shown_columns.end < grid.columns() { " …" } else { "" };

    let across = |divider: &str, text: &dyn Fn(usize) -> String| -> String {
        let with_divider =
            |column| if grid.begins_box(column) { divider.to_string() + &text(column) } else { text(column) };
        shown_columns.clone().map(with_divider).collect()
    };
    let dividers = (0..height).filter(|&row| grid.begins_box(row)).count();
    let numbers = across(" ", &|column| right_aligned(&format!("{} ", column + grid.first_number), pitch));
    let mut lines = vec![spans![Role::Faint.span(format!("  {before} {numbers}{after}").trim_end())]];
    for row in shown_rows.clone() {
        if grid.begins_box(row) && height + dividers < rows {
            lines.push(spans![Role::Faint.span(format!("    {}", across("┼", &|_| "─".repeat(pitch))))]);
        }
        let mut line = spans![Role::Faint.span(format!("{:>3} ", row + grid.first_number))];
        for (column, cell) in shown_columns.clone().zip(&grid.rows[row][shown_columns.clone()]) {
            line.extend(grid.begins_box(column).then(|| Role::Faint.span("│")));
            let text = if cell.marked { format!("[{}]", cell.face.text) } else { format!("{} ", cell.face.text) };
            line.push(cell.span(right_aligned(&text, pitch)));
        }
        lines.push(line);
    }
    if shown_rows.len() < height {
        let from = shown_rows.start + grid.first_number;
        let note = t!("figure-rows", from, to = from + shown_rows.len() - 1, rows = height);
        lines.push(spans![Role::Faint.span(note)]);
    }
    lines
}

pub fn lines(text: &Lines, rows: usize) -> Vec<Text> {
    let letters = |cells: &[Cell]| cells.iter().map(|cell| cell.span(&cell.face.text)).collect::<Text>();
    // A line of signs inside a board would tear it apart, so there the sign is at the end of the line.
    let with_sign = |cells: &Vec<Cell>| {
        let mut line = letters(cells);
        if cells.iter().any(|cell| cell.marked) {
            line.push(Role::Mark.span(right_aligned("<", text.columns() - cells.len() + 2)));
        }
        line
    };
    let mut lines = match &text.0[..] {
        [only] => underlined(letters(only)),
        several => several.iter().map(with_sign).collect(),
    };
    if lines.len() > rows {
        lines.truncate(rows.saturating_sub(1));
        lines.push(spans![Role::Faint.span("…")]);
    }
    lines
}
