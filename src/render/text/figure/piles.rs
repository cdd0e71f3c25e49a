//! Piles, where a counter is an `o` and one that has just been taken an `x`. Many piles are only numbers.

use super::cells::labelled;
use crate::{
    document::{
        Role, Text,
        figure::{Cell, Pile, PileLayout, Piles},
    },
    render::text::wrap::{put, width},
};

/// More than these cannot be counted by eye.
const COUNTERS: u64 = 30;
const COUNTERS_ON_A_STEP: u64 = 6;
const LINES: usize = 10;

pub fn draw(figure: &Piles, columns: usize, rows: usize) -> Vec<Text> {
    let piles = &figure.piles;
    if figure.layout == PileLayout::Rising
        && let Some(lines) = rising(figure, columns, rows)
    {
        return lines;
    }
    if piles.len() <= LINES.min(rows) {
        return one_a_line(figure, columns);
    }
    let item = |index: usize| {
        (format!(" #{}", index + 1), Cell { marked: piles[index].marked, ..Cell::new(piles[index].size) })
    };
    labelled(piles.len(), item, figure.first_marked(), columns)
}

fn one_a_line(figure: &Piles, columns: usize) -> Vec<Text> {
    let largest = figure.largest();
    let has_counters = largest <= COUNTERS && 2 * largest as usize + 10 <= columns;
    let digits = (largest.to_string().len() + 1).max(3);
    let mut lines = Vec::new();
    for (pile, number) in figure.piles.iter().zip(1..) {
        let role = Role::Mark.when(pile.marked);
        let mut line = spans![role.span(format!("#{number:<2}{:>digits$}", pile.size))];
        if has_counters && pile.size + pile.taken > 0 {
            line.push(role.span(format!(" {}", " o".repeat(pile.size as usize))));
            line.push(Role::Faint.span(" x".repeat(pile.taken as usize)));
        } else if pile.taken > 0 {
            line.push(Role::Faint.span(format!("  (-{})", pile.taken)));
        }
        if pile.marked {
            line.push(Role::Mark.span(" ←"));
        }
        lines.push(line);
    }
    lines
}

fn on_a_step(pile: &Pile, has_counters: bool) -> Text {
    let role = if pile.marked { Role::Mark } else { Role::Strong };
    let mut text = match (has_counters, pile.taken) {
        (true, taken) => {
            spans![role.span("o".repeat(pile.size as usize)), Role::Faint.span("x".repeat(taken as usize))]
        }
        (false, 0) => spans![role.span(pile.size)],
        (false, taken) => spans![role.span(pile.size), Role::Faint.span(format!("(-{taken})"))],
    };
    if pile.marked {
        text.push(Role::Mark.span("←"));
    }
    text
}

/// Each step has three lines: its pile, its tread, and its number. None if they do not fit.
fn rising(figure: &Piles, columns: usize, rows: usize) -> Option<Vec<Text>> {
    let steps = figure.piles.len();
    if steps + 2 > rows {
        return None;
    }
    let (mut lines, mut left) = (vec![Text::new(); steps + 2], 0);
    for (index, pile) in figure.piles.iter().enumerate() {
        let (pile, top) = (on_a_step(pile, figure.largest() <= COUNTERS_ON_A_STEP), steps - 1 - index);
        let tread = (width(&pile) + 2).max(6);
        let riser = if top > 0 { "┘" } else { "" };
        put(&mut lines[top], left + 2, &pile);
        put(&mut lines[top + 1], left, &[Role::Faint.span(format!("┌{}{riser}", "─".repeat(tread)))]);
        put(&mut lines[top + 2], left + 2, &[Role::Faint.span(format!("#{}", index + 1))]);
        left += tread + 1;
    }
    if left <= columns { Some(lines) } else { None }
}
