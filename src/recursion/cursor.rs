//! The cell of a grid that a call is about, where the code reads `maze[r][c]` and the call is given `r` and `c`.

use super::{
    run::{CallId, Run},
    selection::Selection,
    shape::Kind,
    state::{State, Tracked},
    value,
};
use itertools::Itertools;

/// So many calls are enough to see which cells a search cannot pass.
const CALLS_TRIED: usize = 10_000;
const WALLS: [&str; 5] = ["0", "1", "#", "X", "*"];

/// Places in `State::tracked`.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub grid: usize,
    row: usize,
    column: usize,
}

/// Whether an index is a parameter or its neighbour: `r`, `r + 1`, `nr`, `new_r` or `rr`.
fn follows(index: &str, parameter: &str) -> bool {
    let word = index.split(['+', '-']).next().unwrap_or_default().to_lowercase();
    let prefix = word.strip_suffix(&parameter.to_lowercase()).map(|prefix| prefix.trim_end_matches('_'));
    prefix.is_some_and(|prefix| ["", "n", "t", "new", "next", parameter].contains(&prefix))
}

/// The two indices of each `grid[…][…]` in code that has no spaces.
fn indices<'a>(code: &'a str, grid: &str) -> Vec<(&'a str, &'a str)> {
    let pair = |rest: &'a str| {
        let (first, rest) = rest.split_once("][").filter(|(first, _)| !first.contains(']'))?;
        Some((first, rest.split_once(']')?.0))
    };
    code.match_indices(&format!("{grid}[")).filter_map(|(at, start)| pair(&code[at + start.len()..])).collect()
}

impl Cursor {
    pub fn all(state: &State, code: &str) -> Vec<Cursor> {
        let code: String = code.split_whitespace().collect();
        let numbers = state.tracked.iter().filter(|it| !it.is_variable() && it.changes && it.shape.is_none());
        let cursor = |grid: &Tracked| {
            grid.shape.as_ref().filter(|shape| shape.kind == Kind::Grid && shape.is_fixed)?;
            let uses = indices(&code, grid.name_in_code());
            let is_used = |(row, column): &(&Tracked, &Tracked)| {
                let is_it = |(first, second): &(&str, &str)| follows(first, &row.name) && follows(second, &column.name);
                row.index != column.index && uses.iter().any(is_it)
            };
            let (row, column) = numbers.clone().cartesian_product(numbers.clone()).find(is_used)?;
            Some(Cursor { grid: grid.index, row: row.index, column: column.index })
        };
        state.tracked.iter().filter_map(cursor).collect()
    }

    /// A call's row and column.
    pub fn of(self, run: &Run, state: &State, call: CallId) -> Option<(usize, usize)> {
        let number = |index: usize| run.text(state.tracked[index].at(run, call, run.call(call).entry)).parse().ok();
        number(self.row).zip(number(self.column))
    }

    /// In a grid that never changes: what the cells hold from which no call goes on.
    pub fn wall(self, run: &Run, selection: &Selection, state: &State) -> Option<String> {
        let grid = &state.tracked[self.grid];
        let shape = grid.shape.as_ref().filter(|shape| shape.contents.len() <= 4)?;
        let cells = shape.cells(run.text(*grid.samples.first()?))?;
        let callers = selection.calls().take(CALLS_TRIED).filter(|&call| selection.children(call).next().is_some());
        let cell = |(row, column): (usize, usize)| Some(value::unquoted(cells.get(row)?.get(column)?));
        let passed: Vec<&str> = callers.filter_map(|call| cell(self.of(run, state, call)?)).unique().collect();
        shape.contents.iter().find(|it| WALLS.contains(&it.as_str()) && !passed.contains(&it.as_str())).cloned()
    }
}
