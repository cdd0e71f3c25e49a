//! A table's forms: cells for readers, rows for programs, and values to draw.

use super::Span;
use crate::search::Value;
use clap::ValueEnum;
use pulldown_cmark::Alignment;
use std::{ops::RangeInclusive, rc::Rc};

#[derive(Clone, Default)]
pub struct Table {
    pub header: Vec<Span>,
    pub rows: Vec<Vec<Span>>,
    /// The order in which the table is filled in, if that is worth watching.
    pub steps: Vec<TableStep>,
    /// Short cells under a row and a column of labels: drawn without rules, and never wrapped.
    pub grid: bool,
    /// Of each column, where a teacher chose it.
    pub align: Vec<Alignment>,
}

/// A whole row, or one cell of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub row: usize,
    pub column: Option<usize>,
}

#[derive(Clone)]
pub struct TableStep {
    pub at: Spot,
    /// What is being worked out, and what it comes to.
    pub name: String,
    pub value: Value,
    pub successors: Vec<Spot>,
    pub sentence: String,
}

impl Spot {
    pub fn row(row: usize) -> Self {
        Spot { row, column: None }
    }

    pub fn cell(row: usize, column: usize) -> Self {
        Spot { row, column: Some(column) }
    }
}

impl Table {
    pub fn align_of(&self, column: usize) -> Alignment {
        self.align.get(column).copied().unwrap_or(Alignment::None)
    }

    pub fn remove_column(&mut self, column: usize) {
        for row in self.rows.iter_mut().chain([&mut self.header]).filter(|row| column < row.len()) {
            row.remove(column);
        }
    }

    pub fn new(header: Vec<Span>, rows: impl IntoIterator<Item = Vec<Span>>) -> Self {
        Table { header, rows: rows.into_iter().collect(), ..Table::default() }
    }
}

/// Rows made on demand, since there may be millions.
#[derive(Clone)]
pub struct Data {
    pub columns: Vec<&'static str>,
    pub len: usize,
    pub row: Rc<dyn Fn(usize) -> Vec<serde_json::Value>>,
}

impl Data {
    pub fn is_ascii(&self) -> bool {
        fn is_ascii(field: &serde_json::Value) -> bool {
            field.as_str().is_none_or(str::is_ascii) && field.as_array().into_iter().flatten().all(is_ascii)
        }
        // A table of numbers may have millions of rows.
        let has_only_numbers = self.len > 0 && (self.row)(0).iter().all(|field| field.is_number());
        has_only_numbers || (0..self.len).all(|index| (self.row)(index).iter().all(is_ascii))
    }

    /// A row as an object, with a field for each column.
    pub fn object(&self, row: Vec<serde_json::Value>) -> serde_json::Value {
        self.columns.iter().map(|name| name.to_string()).zip(row).collect()
    }

    pub fn of(columns: &[&'static str], rows: Vec<Vec<serde_json::Value>>) -> Self {
        Data { columns: columns.to_vec(), len: rows.len(), row: Rc::new(move |index| rows[index].clone()) }
    }
}

/// One row of `Data`, from anything that serialises.
macro_rules! fields {
    ($($field:expr),* $(,)?) => { vec![$(serde_json::json!($field)),*] };
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum ChartKind {
    Row,
    Plot,
    Grid,
    Table,
}

#[derive(Clone)]
pub enum Chart {
    Row(PileRow),
    Plot(Series),
    Grid(ValueGrid),
    Table(Rc<Table>),
}

/// The first piles, from 0 up.
#[derive(Clone)]
pub struct PileRow {
    pub piles: Vec<RowPile>,
    /// The last pile of the table, which may lie far beyond these.
    pub last: u64,
}

#[derive(Clone)]
pub struct RowPile {
    pub value: Value,
    /// For each move, the one or two piles that it leaves.
    pub moves: Vec<Vec<usize>>,
}

/// Grundy values against a size.
#[derive(Clone)]
pub struct Series {
    pub sizes: RangeInclusive<u64>,
    pub grundy: Rc<dyn Fn(u64) -> u64>,
    pub period: Option<Repeat>,
}

#[derive(Clone, Copy)]
pub struct Repeat {
    pub start: u64,
    pub length: u64,
    pub is_proved: bool,
}

/// The values of a game of two numbers.
#[derive(Clone)]
pub struct ValueGrid {
    /// Of the number that goes down, and of the one that goes across.
    pub names: [String; 2],
    pub first: [u64; 2],
    pub rows: Vec<Vec<Value>>,
}

impl Chart {
    pub fn kind(&self) -> ChartKind {
        match self {
            Chart::Row(_) => ChartKind::Row,
            Chart::Plot(_) => ChartKind::Plot,
            Chart::Grid(_) => ChartKind::Grid,
            Chart::Table(_) => ChartKind::Table,
        }
    }
}
