//! Tables, laid out by comfy-table.
//!
//! It works on plain text, so it draws its inner borders with two private characters. They show
//! which cell each piece of a line came from, and the cell's role is put back on it.

use super::{TextOptions, truncate};
use crate::document::{Role, Span, Table, Text, plain_text};
use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, ContentLineStyle, LineStyle, TableStyle, Width,
};
use pulldown_cmark::Alignment;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const COLUMN: char = '\u{e000}';
const ROW: char = '\u{e001}';
const STYLE: TableStyle = TableStyle::new()
    .header_lines(ContentLineStyle::none().junction(COLUMN))
    .content_lines(ContentLineStyle::none().junction(COLUMN))
    .header_separator(LineStyle::none().fill(ROW).junction(COLUMN))
    .row_separator(LineStyle::none().fill(ROW).junction(COLUMN));

/// Stands for a space at which a line must not be broken.
const NO_BREAK: &str = "\u{e002}";
/// A cell's padding, and the rule beside it.
const CELL_MARGIN: usize = 3;

/// Each line, with the row that it belongs to.
pub type TableLines = Vec<(Option<usize>, Text)>;

pub fn table_lines(table: &Table, options: TextOptions) -> TableLines {
    let cleaned = |row: &Text| options.clean(&row.iter().map(|cell| with_no_breaks(cell, options)).collect::<Text>());
    let mut rows: Vec<Text> = [&table.header].into_iter().chain(&table.rows).map(cleaned).collect();
    for cell in rows[0].iter_mut().filter(|cell| cell.role == Role::Plain) {
        cell.role = Role::Strong;
    }
    let mut lines = if table.grid { grid_lines(&rows, options) } else { row_lines(&rows, &table.align, options) };
    for span in lines.iter_mut().flat_map(|(_, line)| line) {
        span.text = span.text.replace(NO_BREAK, " ");
    }
    lines
}

fn with_no_breaks(cell: &Span, options: TextOptions) -> Span {
    if cell.inline.is_some() {
        let text = options.flatten(std::slice::from_ref(cell));
        let role = if let [only] = &text[..] { only.role } else { Role::Plain };
        return role.span(plain_text(&text));
    }
    let piece = |(text, unbroken): (&str, bool)| if unbroken { text.replace(' ', NO_BREAK) } else { text.into() };
    cell.role.span(cell.pieces().into_iter().map(piece).collect::<String>())
}

fn column_cells(rows: &[Text], column: usize) -> impl Iterator<Item = &Span> {
    rows.iter().filter_map(move |row| row.get(column))
}

fn has_no_break(rows: &[Text], column: usize) -> bool {
    column_cells(rows, column).any(|cell| cell.text.trim_start_matches(NO_BREAK).contains(NO_BREAK))
}

/// The narrowest that a column can be with no word broken. Chinese may break between any two characters.
fn longest_word(rows: &[Text], column: usize) -> usize {
    let words = column_cells(rows, column).flat_map(|cell| cell.text.split(' '));
    let unbreakable = words.filter(|word| word.contains(NO_BREAK) || word.chars().all(|c| c.width() != Some(2)));
    unbreakable.map(UnicodeWidthStr::width).max().unwrap_or(0).max(2)
}

/// Where positions are too long to stand side by side, a column of them goes under each row instead.
fn row_lines(rows: &[Text], align: &[Alignment], options: TextOptions) -> TableLines {
    let least = |&column: &usize| longest_word(rows, column) + CELL_MARGIN;
    let mut under: Vec<usize> = Vec::new();
    loop {
        let beside = (0..rows[0].len()).filter(|column| !under.contains(column));
        let needed: usize = beside.clone().map(|column| least(&column)).sum();
        let widest = beside.skip(1).filter(|&column| has_no_break(rows, column)).max_by_key(least);
        let Some(column) = widest.filter(|_| needed > options.width + 1) else { break };
        under.push(column);
    }
    let beside = |row: &Text| (0..row.len()).filter(|at| !under.contains(at)).map(|at| row[at].clone()).collect();
    let laid_out = lay_out(&rows.iter().map(beside).collect::<Vec<_>>(), align, false, options);
    let mut lines = TableLines::new();
    for of_row in laid_out.chunk_by(|(one, _), (other, _)| one == other) {
        lines.extend_from_slice(of_row);
        let (Some(row), _) = of_row[0] else { continue };
        for (column, cell) in rows[row + 1].iter().enumerate() {
            if under.contains(&column) && !cell.text.is_empty() {
                let title = Role::Faint.span(format!("   {}: ", rows[0][column].text));
                let wrapped = options.wrap_hanging(&[title], &spans!["     "], std::slice::from_ref(cell));
                lines.extend(wrapped.into_iter().map(|line| (Some(row), line)));
            }
        }
    }
    lines
}

fn grid_lines(rows: &[Text], options: TextOptions) -> TableLines {
    // A grid too wide for the screen goes on below, with its labels repeated.
    let widest = |column: usize| column_cells(rows, column).map(|cell| cell.text.width()).max().unwrap_or(0);
    let each = (1..rows[0].len()).map(widest).max().unwrap_or(0) + 1;
    let columns: Vec<usize> = (1..rows[0].len()).collect();
    let bands = columns.chunks((options.width.saturating_sub(widest(0) + 3) / each).max(1)).map(|band| {
        let pad = |span: &Span| span.role.span(format!("{:>1$}", span.text, each - 1));
        let part = |row: &Text| {
            row.first().cloned().into_iter().chain(band.iter().filter_map(|&column| row.get(column)).map(pad)).collect()
        };
        lay_out(&rows.iter().map(part).collect::<Vec<_>>(), &[], true, options)
    });
    bands.collect::<Vec<_>>().join(&(None, Vec::new()))
}

fn lay_out(rows: &[Text], align: &[Alignment], grid: bool, options: TextOptions) -> TableLines {
    let keeps_words = !grid && (0..rows[0].len()).any(|column| has_no_break(rows, column));
    let mut layout = comfy_table::Table::new();
    let texts = |row: &Text| row.iter().map(|span| span.text.clone()).collect::<Vec<_>>();
    layout.load_style(STYLE).set_header(texts(&rows[0])).add_rows(rows[1..].iter().map(texts));
    if !grid {
        layout.set_content_arrangement(ContentArrangement::Dynamic).set_width(options.width.min(1000) as u16);
    }
    for (index, column) in layout.column_iter_mut().enumerate() {
        // A remark among numbers, such as "stalls", does not stop them lining up.
        let is_remark = |cell: &Span| [Role::Faint, Role::Error].contains(&cell.role);
        let is_number = |cell: &Span| cell.text.chars().all(|c| c.is_ascii_digit() || c == ',' || c == '-');
        let is_numeric = column_cells(&rows[1..], index).all(|cell| is_remark(cell) || is_number(cell));
        column.set_cell_alignment(match align.get(index).unwrap_or(&Alignment::None) {
            Alignment::Center => CellAlignment::Center,
            Alignment::Right => CellAlignment::Right,
            Alignment::None if grid || is_numeric => CellAlignment::Right,
            _ => CellAlignment::Left,
        });
        if grid {
            column.set_padding((u16::from(index == 1), u16::from(index == 0)));
        } else {
            let least = if keeps_words { longest_word(rows, index).min(options.width * 2 / 3) + 2 } else { 3 };
            column.set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(least.min(1000) as u16)));
        }
    }
    let (mut lines, mut row) = (Vec::new(), 0);
    for line in layout.lines() {
        let is_rule = line.contains(ROW);
        let mut text = Text::new();
        for (index, piece) in line.split(COLUMN).enumerate() {
            let border = match (is_rule, grid && index > 1) {
                (true, true) => "─",
                (true, false) => "┼",
                (false, true) => " ",
                (false, false) => "│",
            };
            text.extend((index > 0).then(|| Role::Faint.span(border)));
            let role = rows[row].get(index).map_or(Role::Plain, |cell| cell.role);
            text.push(if is_rule { Role::Faint.span(piece.replace(ROW, "─")) } else { role.span(piece) });
        }
        if !is_rule || row == 0 {
            lines.push((row.checked_sub(1), truncate(options.clean(&text), options.width, '>')));
        }
        row += usize::from(is_rule);
    }
    lines
}
