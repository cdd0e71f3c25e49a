//! Whether the values of one variable make a row or a grid, and the cells of each.

use super::value::{self, MORE, Value};
use indexmap::{IndexMap, IndexSet};

/// A map with more keys is no row.
const KEYS: usize = 16;
/// So many unused places at the end show an array that was made large enough for any input.
const UNUSED: usize = 3;

/// Rows of cells. A row has one, and a map has one for its values.
pub type Cells<'a> = Vec<Vec<&'a str>>;

#[derive(Clone, PartialEq)]
pub enum Kind {
    Row,
    Grid,
    /// Its keys, in the order in which they appear.
    Map(Vec<String>),
}

#[derive(Clone)]
pub struct Shape {
    pub kind: Kind,
    /// Its strings are rows of letters.
    has_letters: bool,
    /// The rows and columns that are ever used, if it has many more.
    pub used: Option<(usize, usize)>,
    /// It always has the same number of cells.
    pub is_fixed: bool,
    /// What its cells hold, the commonest at the start first.
    pub contents: Vec<String>,
    /// What its unused places hold.
    pub filler: Option<String>,
}

/// An object is drawn as its first field that is a grid, or else a list.
fn drawn_part(text: &str) -> &str {
    let fields = Value::fields(text);
    let starting = |start: &str| fields.iter().map(|(_, value)| *value).find(|value| value.starts_with(start));
    starting("[[").or(starting("[")).filter(|list| !list.contains('=')).unwrap_or(text)
}

fn is_cell(text: &str) -> bool {
    !text.starts_with(['[', '{']) && !text.contains('=') && text.chars().count() <= 14
}

fn row(text: &str, has_letters: bool) -> Option<Vec<&str>> {
    match Value::of(text) {
        Value::String(string) if has_letters => Some(value::letters(string)),
        Value::List(items) | Value::Set(items) => items.iter().all(|item| is_cell(item)).then_some(items),
        Value::Map(entries) if entries.is_empty() => Some(Vec::new()),
        _ => None,
    }
}

fn grid(text: &str, has_letters: bool) -> Option<Cells<'_>> {
    let Value::List(rows) = Value::of(text) else { return None };
    // A list of pairs is more often a path than a table.
    let is_pair = |row: &&str| row.starts_with('(') && row.matches(',').count() == 1;
    let rows = rows.into_iter().filter(|row| *row != MORE);
    rows.map(|text| row(text, has_letters).filter(|_| !is_pair(&text))).collect()
}

impl Shape {
    /// None if the values are not all of one shape that can be drawn. `may_be_larger` if the language's arrays are
    /// usually declared at the size of the largest input.
    pub fn of(samples: &[&str], may_be_larger: bool) -> Option<Shape> {
        let keys = |text| if let Value::Map(entries) = Value::of(text) { entries } else { Vec::new() };
        let keys: IndexSet<&str> =
            samples.iter().flat_map(|text| keys(text)).map(|(key, _)| key).take(100_000).collect();
        let map = Kind::Map(keys.iter().map(|key| key.to_string()).collect());
        let kinds = [(Kind::Grid, false), (Kind::Grid, true), (Kind::Row, false), (Kind::Row, true), (map, false)];
        kinds.into_iter().filter(|_| keys.len() <= KEYS).find_map(|(kind, has_letters)| {
            let shape = Shape { kind, has_letters, used: None, is_fixed: false, contents: Vec::new(), filler: None };
            let all: Vec<Cells> = samples.iter().map(|text| shape.cells(text)).collect::<Option<_>>()?;
            shape.fitted(&all, may_be_larger)
        })
    }

    fn fitted(mut self, all: &[Cells], may_be_larger: bool) -> Option<Shape> {
        let lengths = |cells: &Cells| cells.iter().map(Vec::len).collect::<Vec<_>>();
        let first = all.first()?;
        self.is_fixed = all.iter().all(|cells| lengths(cells) == lengths(first));
        let mut counts: IndexMap<&str, usize> = IndexMap::new();
        for (index, cells) in all.iter().enumerate() {
            let filled = cells.iter().flatten().filter(|cell| **cell != MORE);
            filled.for_each(|cell| *counts.entry(value::unquoted(cell)).or_default() += usize::from(index == 0));
        }
        counts.sort_by(|_, a, _, b| b.cmp(a));
        self.contents = counts.keys().map(|cell| cell.to_string()).collect();
        // One -1 in a row of numbers is one of them.
        let least = if self.kind == Kind::Grid { 1 } else { first.concat().len().div_ceil(2) };
        let filler = counts.iter().find(|(cell, count)| value::is_filler(cell) && **count >= least && self.is_fixed);
        self.filler = filler.map(|(cell, _)| cell.to_string());
        if may_be_larger && self.is_fixed && !matches!(self.kind, Kind::Map(_)) {
            self.used = self.used_corner(all);
        }
        // Words are rows of letters only if they stay in line, as those of a board do.
        let widths: IndexSet<usize> = lengths(first).into_iter().filter(|&width| width > 0).collect();
        let is_board = self.is_fixed && widths.len() == 1 && widths[0] > 1;
        (!self.contents.is_empty() && (is_board || !self.has_letters)).then_some(self)
    }

    fn used_corner(&self, all: &[Cells]) -> Option<(usize, usize)> {
        let unused = last_cell(&all[0])?;
        let (rows, columns) =
            all.iter().map(|cells| extent(cells, unused)).fold((1, 1), |a, b| (a.0.max(b.0), a.1.max(b.1)));
        let has_spare_rows = self.kind == Kind::Row || rows + UNUSED <= all[0].len();
        let has_spare_columns = self.has_letters && self.kind == Kind::Grid || columns + UNUSED <= all[0][0].len();
        (has_spare_rows && has_spare_columns && (value::is_filler(unused) || unused.len() > 6))
            .then_some((rows, columns))
    }

    pub fn cells<'a>(&self, text: &'a str) -> Option<Cells<'a>> {
        let text = drawn_part(text);
        let mut cells = match &self.kind {
            Kind::Row => vec![row(text, self.has_letters)?],
            Kind::Grid => grid(text, self.has_letters)?,
            Kind::Map(keys) => {
                let Value::Map(entries) = Value::of(text) else { return None };
                let value = |key: &String| entries.iter().find(|(other, _)| other == key).map_or("", |(_, it)| *it);
                let is_whole = entries.iter().all(|(key, it)| is_cell(it) && keys.iter().any(|known| known == key));
                is_whole.then(|| vec![keys.iter().map(value).collect()])?
            }
        };
        if let Some((rows, columns)) = self.used {
            // This value may reach further than those that the shape was taken from.
            let unused = last_cell(&cells)?;
            let own = extent(&cells, unused);
            cells.truncate(rows.max(own.0));
            cells.iter_mut().for_each(|row| row.truncate(columns.max(own.1)));
        }
        Some(cells)
    }

    /// Whether it only says yes or no of each place, as `used` and `visited` do.
    pub fn is_flags(&self) -> bool {
        self.contents.iter().all(|cell| ["0", "1", "True", "False", "true", "false"].contains(&cell.as_str()))
    }
}

/// The last cell that is shown, which an oversized array leaves unused. None if there are no rows.
fn last_cell<'a>(cells: &Cells<'a>) -> Option<&'a str> {
    Some(cells.last()?.iter().rev().find(|cell| **cell != MORE).copied().unwrap_or_default())
}

/// The rows and columns that hold anything but `unused`.
fn extent(cells: &Cells, unused: &str) -> (usize, usize) {
    let width =
        |row: &Vec<&str>| row.iter().rposition(|cell| *cell != unused && *cell != MORE).map_or(0, |last| last + 1);
    (
        cells.iter().rposition(|row| width(row) > 0).map_or(0, |last| last + 1),
        cells.iter().map(width).max().unwrap_or(0),
    )
}

/// A cell in as few letters as will do.
pub fn brief(cell: &str) -> String {
    match cell {
        "True" | "true" => "T".into(),
        "False" | "false" => "F".into(),
        "\\0" | "'\\0'" => "·".into(),
        pair if pair.starts_with('(') => pair.trim_matches(['(', ')']).replace(", ", ","),
        other => value::unquoted(other).into(),
    }
}
