//! Any table, as it is: as many of its first rows as its page holds.

use crate::{
    document::{Role, Span, Table},
    language::words::{clip, count},
    render::picture::{
        font::Label,
        geometry::{Size, point, size},
        page::Drawing,
        palette::{self, Pen},
        scene::{Align, Mark, Shape},
    },
};

const ROW: f64 = 24.0;
const PADDING: f64 = 9.0;
/// A long cell is cut, but to no less than this.
const NARROWEST: f64 = 60.0;

fn label(cell: &Span, is_header: bool) -> Label {
    let label = Label::small(&cell.text);
    match cell.role {
        Role::Loss => label.bold().coloured(palette::LOSS.1),
        Role::Win => label.coloured(palette::WIN.1),
        _ if is_header || matches!(cell.role, Role::Strong | Role::Mark) => label.bold(),
        _ => label,
    }
}

/// A list keeps its first items. A name keeps both ends, since names often differ only at the end.
fn shortened(label: &Label, width: f64, is_name: bool) -> Label {
    if label.extent().width <= width {
        return label.clone();
    }
    if is_name {
        let clipped = |most: usize| Label { text: clip(&label.text, most), ..*label };
        return (2..60).rev().map(clipped).find(|name| name.extent().width <= width).unwrap_or_else(|| clipped(1));
    }
    let first = label.wrap(width - 1.2 * label.size).swap_remove(0);
    Label { text: first.text + "…", ..first }
}

fn total(widths: &[f64]) -> f64 {
    widths.iter().map(|width| width + 2.0 * PADDING).sum()
}

/// The widest columns are narrowed until all fit. If that is not enough, the last ones are left out.
fn column_widths(rows: &[Vec<Label>], room: f64) -> Vec<f64> {
    let widest = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.extent().width).fold(0.0, f64::max)
    };
    let mut widths: Vec<f64> = (0..rows[0].len()).map(widest).collect();
    let mut most = room;
    while most > NARROWEST && total(&widths) > room {
        most -= 4.0;
        widths.iter_mut().for_each(|width| *width = width.min(most));
    }
    while widths.len() > 1 && total(&widths) > room {
        widths.pop();
    }
    widths
}

pub fn draw(table: &Table, room: Size) -> Drawing {
    let shown = table.rows.len().min(((room.height / ROW) as usize).saturating_sub(1));
    let mut rows: Vec<Vec<Label>> = vec![table.header.iter().map(|cell| label(cell, true)).collect()];
    rows.extend(table.rows[..shown].iter().map(|row| row.iter().map(|cell| label(cell, false)).collect()));
    let widths = column_widths(&rows, room.width);
    let extent = size(total(&widths), ROW * rows.len() as f64);
    let mut marks = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let (mut left, top) = (0.0, ROW * index as f64);
        if index > 0 && index % 2 == 0 {
            marks.push(Mark::filled(Shape::Box, size(extent.width, ROW).at(0.0, top), palette::SHADE));
        }
        for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
            if !cell.text.is_empty() {
                let label = shortened(cell, width, left == 0.0);
                if index > 0 && table.rows[index - 1][column].role == Role::Mark {
                    let area = size(label.extent().width + 8.0, ROW - 2.0).at(left + PADDING - 4.0, top + 1.0);
                    marks.push(Mark::filled(Shape::Box, area, palette::MARK));
                }
                marks.push(Mark::text(label, point(left + PADDING, top + ROW / 2.0), Align::Left));
            }
            left += width + 2.0 * PADDING;
        }
    }
    for y in [0.0, ROW, extent.height] {
        marks.push(Mark::rule(point(0.0, y), point(extent.width, y), Pen::new(palette::INK, 1.2)));
    }
    let mut left_out = Vec::new();
    if shown < table.rows.len() {
        left_out.push(t!("chart-some-rows", shown, all = count(table.rows.len())));
    }
    if widths.len() < table.header.len() {
        left_out.push(t!("chart-some-columns", shown = widths.len(), all = table.header.len()));
    }
    Drawing { extent, marks, caveats: left_out, legend: Vec::new() }
}
