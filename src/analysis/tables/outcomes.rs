//! Who wins at each size, for a game without Grundy values.

use super::{Sizes, row, worked};
use crate::{
    analysis::Position,
    document::{Chart, Data, ValueTable, Values},
    error::Result,
};

/// The largest size in such a table.
pub const OUTCOME_SIZES: u64 = 1_000;

struct Outcomes {
    first: u64,
    positions: Vec<Position>,
    has_chart: bool,
}

/// From the size `first` on.
pub fn outcomes(first: u64, sizes: Sizes, position: &dyn Fn(u64) -> Position) -> Result<ValueTable> {
    let positions: Vec<Position> = (first..=sizes.last(10, OUTCOME_SIZES)?.max(first)).map(position).collect();
    let table = worked("n".into(), &positions, sizes.columns)?;
    // The chart would show the Grundy values that are to be hidden.
    let has_chart = first == 0 && (sizes.columns.grundy || !positions[0].kind().has_grundy_values());
    Ok(ValueTable::new(vec![table.into()], Outcomes { first, positions, has_chart }))
}

impl Values for Outcomes {
    fn data(&self) -> Result<Data> {
        let mut rows = Vec::new();
        for (n, position) in (self.first..).zip(&self.positions) {
            rows.push(fields![n, position.value()?.key(), position.length()?]);
        }
        Ok(Data::of(&["n", "outcome", "steps"], rows))
    }

    fn charts(&self) -> Result<Vec<Chart>> {
        let chart = if self.has_chart { row::chart(self.positions.len() as u64 - 1, &self.positions)? } else { None };
        Ok(chart.into_iter().collect())
    }
}
