//! A row for each position: its successors, their values, and what follows from them.

use crate::{
    analysis::{Patience, Position, tables::Columns},
    document::{Data, Role, Span, Spot, Table, TableStep, Text, Values},
    error::Result,
    host::monitor,
    language::words::{self, count},
    limits,
    search::{Kind, LengthRule, Nimber, Outcome, State, Value},
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// Successors in one table, each counted by its weight.
const SUCCESSORS: usize = 1_000_000;
const LISTED: usize = 8;

fn too_large() -> crate::error::Error {
    error!("working-too-large", rows = count(limits::TABLE_ROWS), moves = count(SUCCESSORS))
}

fn successors(position: &Position, spent: &mut usize) -> Result<Vec<Position>> {
    *spent += position.rules().count_moves(SUCCESSORS + 1)? * position.weight();
    if *spent > SUCCESSORS {
        return Err(too_large());
    }
    monitor::report(*spent as u64, 0)?;
    Ok(position.moves()?.map(|successor| successor.after.notation().in_table()).collect())
}

fn short_name(position: &Position) -> String {
    words::clip(&position.notation().write_in_list(), 30)
}

/// Every position that can follow `root`, each after all of its successors.
pub fn reachable(root: &Position) -> Result<Vec<Position>> {
    let (root, mut order, mut spent) = (&root.notation().in_table(), Vec::new(), 0);
    let mut seen = FxHashSet::from_iter([root.clone()]);
    let mut path = vec![(root.clone(), successors(root, &mut spent)?.into_iter())];
    while let Some((_, rest)) = path.last_mut() {
        match rest.find(|next| seen.insert(next.clone())) {
            Some(_) if seen.len() > limits::TABLE_ROWS => return Err(too_large()),
            Some(next) => path.push((next.clone(), successors(&next, &mut spent)?.into_iter())),
            None => order.extend(path.pop().map(|(done, _)| done)),
        }
    }
    if root.rules().has_cycles() { nearest_first(order) } else { Ok(order) }
}

/// With cycles no order puts all successors first. This is the one in which a retrograde search decides them.
pub fn nearest_first(positions: Vec<Position>) -> Result<Vec<Position>> {
    let mut measured = Vec::new();
    // The last is likely to reach the most, and one search then serves them all.
    for position in positions.into_iter().rev() {
        measured.push((position.length()?.unwrap_or(u64::MAX), position));
    }
    measured.reverse();
    measured.sort_by_key(|&(distance, _)| distance);
    Ok(measured.into_iter().map(|(_, position)| position).collect())
}

/// How a row's value follows from those of its successors.
pub fn reasoning(name: &str, value: Value, values: &[Value]) -> String {
    let losing = values.iter().filter(|value| value.outcome() == Some(Outcome::Loss)).count();
    match value {
        _ if values.is_empty() => t!("row-end", name, value),
        Value::Grundy(grundy) => {
            let set = words::set(values.iter().filter_map(|value| value.grundy()));
            t!("row-mex", name, set, grundy)
        }
        Value::Solutions(_) => t!("row-count", name, value),
        Value::Score(score) if values.iter().all(|other| other.number() == score) => t!("row-equal", name, score),
        Value::Score(score) if values.iter().any(|other| other.number() > score) => t!("row-min", name, score),
        Value::Score(score) => t!("row-max", name, score),
        _ if losing > 0 => t!("row-win", name, losing, value),
        _ => t!("row-other", name, value),
    }
}

/// One position, with what its value is worked out from.
struct Working<'a> {
    position: &'a Position,
    next: Vec<Position>,
    values: Vec<Value>,
    /// The successors' Grundy values, if all of them have one.
    set: Option<Vec<Nimber>>,
    length: Option<u64>,
    columns: Columns,
}

impl<'a> Working<'a> {
    fn measure(position: &Position, columns: Columns) -> fn(&Position) -> Result<Value> {
        match position.kind() {
            Kind::Impartial if columns.grundy => Position::grundy_or_value,
            Kind::Outcome if columns.lengths => Position::full_value,
            _ => Position::value,
        }
    }

    /// A successor's value. One that is no row of the table, but falls into parts that are, shows their xor.
    fn value_text(&self, index: usize, row_of: &FxHashMap<&Position, usize>) -> Result<String> {
        let (next, value) = (&self.next[index], self.values[index]);
        if value.outcome().is_none() {
            return Ok(value.returned());
        }
        if self.set.is_none() {
            return Ok(value.to_string());
        }
        let parts = if row_of.contains_key(next) { Vec::new() } else { next.rules().parts() };
        Ok(match parts.iter().map(|part| part.grundy()).collect::<Result<Option<Vec<Nimber>>>>()? {
            Some(parts) if parts.len() > 1 => format!("{} = {}", words::join(parts, " xor "), value.returned()),
            _ => value.returned(),
        })
    }

    fn of(position: &'a Position, next: Vec<Position>, columns: Columns, patience: Patience) -> Result<Self> {
        let is_impartial = position.kind().has_grundy_values() && columns.grundy;
        let measure = Self::measure(position, columns);
        let values = next.iter().map(measure).collect::<Result<Vec<_>>>()?;
        let set = if is_impartial { values.iter().map(|value| value.grundy()).collect() } else { None };
        let length = if columns.lengths { position.length_within(patience)? } else { None };
        Ok(Working { position, next, values, set, length, columns })
    }

    fn grundy(&self) -> Option<Nimber> {
        self.set.as_deref().map(Nimber::mex)
    }

    fn cells(&self, row_of: &FxHashMap<&Position, usize>) -> Result<Text> {
        let names: Vec<String> = self.next.iter().take(LISTED + 1).map(short_name).collect();
        let values = (0..names.len()).map(|index| self.value_text(index, row_of)).collect::<Result<Vec<String>>>()?;
        // A comma would not stand out among items that have commas or spaces of their own.
        let crowded = self.position.rules().length_rule() == LengthRule::Suspense
            || names.iter().chain(&values).any(|item| item.contains(' '));
        let separator = if crowded { "; " } else { ", " };
        let mut cells = spans![
            Role::Plain.unbroken(short_name(self.position)),
            Role::Plain.list(&names, LISTED, separator),
            Role::Plain.list(&values, LISTED, separator)
        ];
        if let Some(set) = &self.set {
            cells.extend(spans![words::set(set.clone()), Role::Strong.span(Nimber::mex(set))]);
        } else if self.position.kind().has_grundy_values() && self.columns.grundy {
            cells.extend(spans!["?", "?"]);
        }
        cells.push(self.position.value()?.into());
        if self.columns.lengths {
            cells.push(self.length.map_or("-".into(), Span::from));
        }
        Ok(cells)
    }

    /// The earlier rows that it rests on: those of its successors, or else of their parts.
    fn step(&self, row: usize, row_of: &FxHashMap<&Position, usize>) -> Result<TableStep> {
        let mut rows = Vec::new();
        for next in &self.next {
            match row_of.get(next) {
                Some(&row) => rows.push(row),
                None => rows.extend(next.rules().parts().iter().filter_map(|part| row_of.get(part).copied())),
            }
        }
        let value = match self.grundy() {
            Some(grundy) => Value::Grundy(grundy),
            None => Self::measure(self.position, self.columns)(self.position)?,
        };
        let successors = rows.into_iter().filter(|&other| other < row).map(Spot::row).collect();
        let name = short_name(self.position);
        let sentence = reasoning(&name, value, &self.values);
        Ok(TableStep { at: Spot::row(row), name, value, successors, sentence })
    }

    fn fields(&self) -> Result<Vec<serde_json::Value>> {
        let texts: Vec<String> = self.next.iter().map(|next| next.text()).collect();
        let values: Vec<_> = self.values.iter().map(|value| value.number()).collect();
        let set = self.set.as_ref().map(BTreeSet::from_iter);
        let value = self.position.value()?;
        Ok(match value.outcome() {
            Some(outcome) => fields![self.position.text(), self.grundy(), outcome, self.length, texts, values, set],
            None => fields![self.position.text(), value.number(), texts, values],
        })
    }
}

/// `positions` come after their successors.
pub fn worked(first_column: String, positions: &[Position], columns: Columns) -> Result<Table> {
    if positions.len() > limits::TABLE_ROWS {
        return Err(too_large());
    }
    let has_winner = positions.first().is_none_or(|it| it.kind().has_outcomes());
    let columns = if has_winner { columns } else { columns.without_lengths() };
    let mut table = Table::new(spans![first_column, t!("head-successors"), t!("head-values")], []);
    if columns.grundy && positions.iter().any(|position| position.kind().has_grundy_values()) {
        table.header.extend(spans![t!("head-set"), "SG"]);
    }
    table.header.push(t!("head-result").into());
    if columns.lengths {
        let is_suspense = positions.iter().any(|position| position.rules().length_rule() == LengthRule::Suspense);
        table.header.push(if is_suspense { t!("head-step") } else { t!("head-steps") }.into());
    }
    let row_of: FxHashMap<&Position, usize> = positions.iter().zip(0..).collect();
    let mut spent = 0;
    for (row, position) in positions.iter().enumerate() {
        let working = Working::of(position, successors(position, &mut spent)?, columns, Patience::MOMENT.at_row(row))?;
        table.rows.push(working.cells(&row_of)?);
        table.steps.push(working.step(row, &row_of)?);
    }
    Ok(table)
}

/// The values of a table that `worked` has made.
pub struct WorkedRows {
    pub positions: Vec<Position>,
    pub columns: Columns,
}

impl Values for WorkedRows {
    fn data(&self) -> Result<Data> {
        let (mut rows, mut spent) = (Vec::new(), 0);
        for (row, position) in self.positions.iter().map(Position::for_programs).enumerate() {
            let next = successors(&position, &mut spent)?;
            rows.push(Working::of(&position, next, self.columns, Patience::FULL.at_row(row))?.fields()?);
        }
        let names: &[&str] = match self.positions.first().map_or(Kind::Impartial, Position::kind) {
            Kind::Score => &["position", "score", "successors", "values"],
            Kind::Puzzle => &["position", "solutions", "successors", "values"],
            Kind::Impartial | Kind::Outcome => {
                &["position", "grundy", "outcome", "steps", "successors", "values", "mex_set"]
            }
        };
        Ok(Data::of(names, rows))
    }
}
