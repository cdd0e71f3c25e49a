//! How a puzzle's count comes about: choice by choice, and size by size.

use crate::{
    analysis::{Position, Recording, tables::Sizes},
    document::{Data, Report, Role, Span, Table, ValueTable},
    error::Result,
    language::words::{self, count},
    search::Value,
};

pub fn by_choices(at: &Position, report: &mut Report) -> Result<()> {
    report.add(at.figure_after(None));
    if let Some(fault) = at.fault() {
        report.say(t!("puzzle-fault", mv = fault.name, reason = fault.reason));
        return Ok(());
    }
    let choices: Vec<_> = at.with_rejected().moves()?.collect();
    if choices.is_empty() {
        report.say(if at.value()? == Value::Solutions(1) { t!("puzzle-solved") } else { t!("puzzle-unsolved") });
        return Ok(());
    }
    let mut table = Table::new(spans![t!("head-choice"), t!("head-solutions"), t!("head-why-rejected")], []);
    let (mut allowed, mut counts) = (at.moves()?, Vec::new());
    for choice in choices {
        let result = match choice.after.fault() {
            Some(fault) => spans!["-", fault.reason],
            None => {
                // The same position, with the solver that has counted it already.
                let solutions = allowed.next().as_ref().unwrap_or(&choice).after.value()?.solutions().unwrap_or(0);
                counts.push(solutions);
                spans![Role::Strong.when(solutions > 0).span(count(solutions)), ""]
            }
        };
        table.rows.push([spans![Role::Plain.unbroken(choice.name())], result].concat());
    }
    if counts.len() == table.rows.len() {
        table.rows.iter_mut().chain([&mut table.header]).for_each(|row| row.truncate(2));
    }
    report.add(table);
    let total = count(at.value()?.number());
    report.say(match counts.len() {
        0 => t!("puzzle-dead-end"),
        1 => t!("puzzle-one-choice", total),
        _ => t!("puzzle-sum", counts = words::join(counts.into_iter().map(count), " + "), total),
    });
    Ok(())
}

/// For each size from 1: the solutions, and the calls with pruning and without.
pub fn table_of_sizes(sizes: Sizes, usual: u64, most: u64, board: impl Fn(usize) -> Position) -> Result<ValueTable> {
    let mut table = Table::new(spans!["n", t!("head-solutions"), t!("head-calls-prune"), t!("head-calls-plain")], []);
    let (mut data, mut values, mut has_stopped) = (Vec::new(), Vec::new(), [false; 2]);
    for n in 1..=sizes.last(usual, most)?.max(1) {
        let at = board(n as usize);
        let mut calls = [None; 2];
        for (index, variant) in ["prune", "plain"].into_iter().enumerate() {
            // A search that was too long for a smaller board is not tried again.
            if !has_stopped[index] {
                let totals = at.record(Some(variant), Recording::first(0))?.totals;
                has_stopped[index] = totals.value.is_none();
                calls[index] = totals.value.map(|_| totals.calls);
            }
        }
        let cell = |calls: Option<u64>| match calls {
            Some(calls) => Span::from(count(calls)),
            None => Role::Faint.span(format!("> {}", count(Recording::CALLS))),
        };
        let solutions = at.value()?.number();
        table.rows.push(spans![n, Role::Strong.span(count(solutions)), cell(calls[0]), cell(calls[1])]);
        data.push(fields![n, solutions, calls[0], calls[1]]);
        values.push(solutions);
    }
    let mut report = Report::from(vec![table.into()]);
    report.fact("values", words::join(&values, ","));
    report.fact("last", values[values.len() - 1]);
    Ok(ValueTable::new(report, Data::of(&["n", "solutions", "calls_prune", "calls_plain"], data)))
}
