//! Tables, laid out by comfy-table.
//!
//! It works on plain text, so it draws its inner borders with two private characters. They show
//! which cell each piece of a line came from, and the cell's role is put back on it.

use super::{Look, width};
use crate::document::{Role, Span, Table, Text};
use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, ContentLineStyle, LineStyle, TableStyle, Width,
};

const COLUMN: char = '\u{e000}';
const ROW: char = '\u{e001}';
const STYLE: TableStyle = TableStyle::new()
    .header_lines(ContentLineStyle::none().junction(COLUMN))
    .content_lines(ContentLineStyle::none().junction(COLUMN))
    .header_separator(LineStyle::none().fill(ROW).junction(COLUMN))
    .row_separator(LineStyle::none().fill(ROW).junction(COLUMN));

/// Each line, with the row that it belongs to.
pub fn table_lines(table: &Table, look: Look) -> Vec<(Option<usize>, Text)> {
    let header: Text = look
        .clean(&table.header)
        .into_iter()
        .map(|span| if span.role == Role::Plain { Role::Strong.span(span.text) } else { span })
        .collect();
    let rows: Vec<Text> = std::iter::once(header).chain(table.rows.iter().map(|row| look.clean(row))).collect();
    if !table.grid {
        return lay_out(&rows, false, look);
    }
    // A grid too wide for the screen goes on below, with its labels repeated.
    let cell = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|span| width(std::slice::from_ref(span))).max().unwrap_or(0)
    };
    let each = (1..table.header.len()).map(cell).max().unwrap_or(0) + 1;
    let columns: Vec<usize> = (1..table.header.len()).collect();
    let bands = columns.chunks((look.width.saturating_sub(cell(0) + 3) / each).max(1)).map(|band| {
        let pad = |span: &Span| span.role.span(format!("{:>1$}", span.text, each - 1));
        let part = |row: &Text| {
            row.first().cloned().into_iter().chain(band.iter().filter_map(|&column| row.get(column)).map(pad)).collect()
        };
        lay_out(&rows.iter().map(part).collect::<Vec<_>>(), true, look)
    });
    bands.collect::<Vec<_>>().join(&(None, Vec::new()))
}

fn lay_out(rows: &[Text], grid: bool, look: Look) -> Vec<(Option<usize>, Text)> {
    let mut layout = comfy_table::Table::new();
    let texts = |row: &Text| row.iter().map(|span| span.text.clone()).collect::<Vec<_>>();
    layout.load_style(STYLE).set_header(texts(&rows[0])).add_rows(rows[1..].iter().map(texts));
    if !grid {
        layout.set_content_arrangement(ContentArrangement::Dynamic).set_width(look.width.min(1000) as u16);
    }
    for (index, column) in layout.column_iter_mut().enumerate() {
        // A remark among numbers, such as "stalls", does not stop them lining up.
        let cells = rows[1..]
            .iter()
            .filter_map(|row| row.get(index))
            .filter(|span| ![Role::Faint, Role::Error].contains(&span.role));
        let mut cells = cells.map(|span| span.text.as_str());
        let is_number = |text: &str| {
            text.is_empty()
                || text == "-"
                || text.bytes().all(|byte| byte.is_ascii_digit() || byte == b',' || byte == b'-')
        };
        if grid || cells.all(is_number) {
            column.set_cell_alignment(CellAlignment::Right);
        }
        if grid {
            column.set_padding((0, u16::from(index == 0)));
        } else {
            column.set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(3)));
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
            lines.push((row.checked_sub(1), super::truncate(look.clean(&text), look.width, '>')));
        }
        row += usize::from(is_rule);
    }
    lines
}
