//! Positions of two numbers, in rows and columns.

use super::{Columns, worked::reasoning};
use crate::{
    analysis::Position,
    document::{Chart, Data, Report, Role, Span, Spot, Table, TableStep, ValueGrid, ValueTable, Values},
    error::Result,
    host::monitor,
    language::OutcomeNotation,
    limits,
    search::{Outcome, Score, Value},
};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

/// Larger grids are not filled in cell by cell.
const STEPPED: usize = 1000;

type Measure = fn(&Position) -> Result<Value>;

pub struct Grid {
    /// What its two numbers are called: in data, and in the heading.
    names: [&'static str; 2],
    heads: [String; 2],
    columns: Vec<u64>,
    rows: Vec<(u64, Vec<Position>)>,
    /// Its data has each game's length too.
    pub has_lengths: bool,
}

impl Grid {
    /// The largest `--to` that keeps a grid within the limit.
    pub const SIDE: u64 = limits::TABLE_ROWS.isqrt() as u64 - 1;

    /// Stepping through it points out only those successors that come earlier in reading order.
    pub fn new(
        names: [&'static str; 2],
        rows: RangeInclusive<u64>,
        columns: RangeInclusive<u64>,
        position: &dyn Fn(u64, u64) -> Position,
    ) -> Self {
        let rows = rows.map(|row| (row, columns.clone().map(|column| position(row, column)).collect()));
        Grid {
            names,
            heads: names.map(String::from),
            rows: rows.collect(),
            columns: columns.collect(),
            has_lengths: false,
        }
    }

    pub fn with_heads(self, heads: [String; 2]) -> Self {
        Grid { heads, ..self }
    }

    /// Each cell's place in the table, its two numbers, and its position.
    fn cells(&self) -> Vec<(Spot, [u64; 2], &Position)> {
        let mut cells = Vec::new();
        for (row, (first, positions)) in self.rows.iter().enumerate() {
            for (column, position) in positions.iter().enumerate() {
                cells.push((Spot::cell(row, column + 1), [*first, self.columns[column]], position));
            }
        }
        cells
    }

    /// The two numbers of each lost position.
    pub fn losses(&self) -> Result<Vec<[u64; 2]>> {
        let mut losses = Vec::new();
        for (_, numbers, position) in self.cells() {
            if position.value()? == Value::LOSS {
                losses.push(numbers);
            }
        }
        Ok(losses)
    }

    /// Adds the grid of one measure under a caption. Losses are in brackets.
    pub fn show(&self, caption: String, measure: Measure, report: &mut Report) -> Result<()> {
        let mut header = spans![self.heads.join(" \\ ")];
        header.extend(self.columns.iter().map(|&column| Span::from(column)));
        let mut table = Table { grid: true, ..Table::new(header, self.rows.iter().map(|(row, _)| spans![*row])) };
        for (spot, _, position) in self.cells() {
            let value = measure(position)?;
            let sign = match value {
                Value::Outcome(outcome) if OutcomeNotation::is_pn() => outcome.to_string(),
                _ if value.outcome().is_some() => value.number().max(Score::ZERO).to_string(),
                _ => value.returned(),
            };
            table.rows[spot.row].push(match value.outcome() {
                Some(Outcome::Loss) => Role::Loss.span(format!("[{sign}]")),
                Some(Outcome::Draw) => Role::Draw.span("="),
                _ => Role::Plain.span(sign),
            });
        }
        // The successors of a score carry what was scored on the way, so they are no cells of the grid.
        if self.rows.len() * self.columns.len() <= STEPPED && !self.rows[0].1[0].kind().has_score() {
            table.steps = self.steps(measure)?;
        }
        report.say(caption);
        report.add(table);
        Ok(())
    }

    fn steps(&self, measure: Measure) -> Result<Vec<TableStep>> {
        let (mut steps, mut spots) = (Vec::new(), FxHashMap::default());
        for (at, _, position) in self.cells() {
            let (mut successors, mut values) = (Vec::new(), Vec::new());
            for successor in position.moves()? {
                successors.extend(spots.get(&successor.after).copied());
                values.push(measure(&successor.after)?);
            }
            let (name, value) = (position.text(), measure(position)?);
            let sentence = reasoning(&name, value, &values);
            steps.push(TableStep { at, name, value, successors, sentence });
            spots.entry(position.clone()).or_insert(at);
        }
        Ok(steps)
    }

    pub fn has_grundy_values(&self) -> bool {
        self.cells().iter().all(|(_, _, position)| position.kind().has_grundy_values())
    }

    pub fn show_outcomes(&self, report: &mut Report) -> Result<()> {
        let caption = match &self.rows[0].1[0] {
            position if position.kind().has_score() => t!("grid-scores"),
            _ if OutcomeNotation::is_pn() => t!("sign-pn"),
            position if position.has_draws() => t!("grid-draws"),
            _ => t!("grid-outcomes"),
        };
        self.show(caption, Position::value, report)
    }

    /// Grundy values, or outcomes where there are none.
    pub fn show_values(&self, columns: Columns, report: &mut Report) -> Result<()> {
        if self.has_grundy_values() && columns.grundy {
            let caption = if self.losses()?.is_empty() { t!("grid-no-loss") } else { t!("grid-grundy") };
            self.show(caption, Position::grundy_or_value, report)
        } else {
            self.show_outcomes(report)
        }
    }

    /// The grid as the whole answer to `table`, after a sentence that says what its two numbers are.
    pub fn table(self, meaning: String, columns: Columns) -> Result<ValueTable> {
        let mut report = Report::default();
        report.say(meaning);
        self.show_values(columns, &mut report)?;
        Ok(ValueTable::new(report, self))
    }
}

impl Values for Grid {
    fn charts(&self) -> Result<Vec<Chart>> {
        let mut rows = Vec::new();
        for (_, positions) in &self.rows {
            rows.push(positions.iter().map(Position::grundy_or_value).collect::<Result<_>>()?);
        }
        Ok(vec![Chart::Grid(ValueGrid { names: self.heads.clone(), first: [self.rows[0].0, self.columns[0]], rows })])
    }

    fn data(&self) -> Result<Data> {
        let mut columns = vec![self.names[0], self.names[1], "grundy", "outcome"];
        if self.has_lengths {
            columns.push("steps");
        }
        let mut rows = Vec::new();
        for (spot, [first, second], position) in self.cells() {
            monitor::report(spot.row as u64, self.rows.len() as u64)?;
            let mut row = fields![first, second, position.grundy()?, position.value()?.key()];
            if self.has_lengths {
                row.push(position.length()?.into());
            }
            rows.push(row);
        }
        Ok(Data::of(&columns, rows))
    }
}
