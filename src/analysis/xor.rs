//! The xor of several values, in binary columns.

use crate::{
    document::{Block, Report, Role, Table, Text},
    language::words,
    search::Nimber,
};
use itertools::Itertools;

const ROWS: usize = 16;
const PARTS: usize = 8;

pub fn total(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().map(Nimber).sum::<Nimber>().0
}

/// A table of the first parts, each with the reason for its value, and then the xor of all the values.
pub fn explain_parts(head: String, values: &[u64], part: &dyn Fn(usize) -> [String; 2], report: &mut Report) {
    let row = |index: usize| {
        let [name, reason] = part(index);
        spans![name, reason, Role::Strong.span(values[index])]
    };
    report.add(Table::new(spans![head, t!("head-why"), "SG"], (0..values.len().min(PARTS)).map(row)));
    if values.len() > PARTS {
        report.note(t!("parts-cut", shown = PARTS, parts = words::count(values.len())));
    }
    if values.len() > 1 {
        explain(values, report);
    }
}

/// Draws the columns with the deciding bit marked, and says what they mean.
pub fn explain(values: &[u64], report: &mut Report) {
    let sum = total(values.iter().copied());
    let bits = values.iter().fold(1, |all, value| all | value).ilog2() + 1;
    let top = sum.checked_ilog2();
    let decides = |value: u64| top.is_some_and(|top| value >> top & 1 == 1);
    let gap = if bits <= 20 { " " } else { "" };
    let digits = values.iter().chain([&sum]).map(|value| value.to_string().len()).max().unwrap_or(0).max(3);
    // Sixty bits leave no room for the decimal beside them.
    let margin = if bits as usize + digits > 70 { 3 } else { digits };
    let row = |name: String, value: u64| -> Text {
        let name = if name.len() > margin { "…" } else { &name };
        let column =
            |bit| Role::Mark.when(top == Some(bit) && decides(value)).span(format!("{gap}{}", value >> bit & 1));
        std::iter::once(format!("{name:>margin$} ").into()).chain((0..bits).rev().map(column)).collect()
    };
    let mut lines: Vec<Text> = values.iter().take(ROWS).map(|&value| row(value.to_string(), value)).collect();
    if values.len() > ROWS {
        lines.push(spans![Role::Faint.span(t!("xor-more", n = words::count(values.len() - ROWS)))]);
    }
    let width = gap.len() + 1;
    lines.push(spans![Role::Faint.span("─".repeat(margin + 1 + bits as usize * width))]);
    lines.push(row("xor".into(), sum));
    lines.extend(top.map(|top| spans![" ".repeat(margin + (bits - top) as usize * width), Role::Mark.span("^")]));
    report.add(Block::Picture(lines));
    if let Some(top) = top {
        report.say(t!("xor-nonzero", sum, bit = 1u64 << top));
        let deciding = values.iter().filter(|&&value| decides(value)).unique();
        let width = deciding.clone().map(|value| value.to_string().len()).max().unwrap_or(0);
        let reductions = deciding.map(|value| format!("  {value:>width$} xor {sum} = {}", value ^ sum));
        report.add(Block::verbatim(&words::first(reductions, 4, "\n")));
    } else {
        report.say(t!("xor-zero"));
    }
    report.fact("xor", sum);
}
