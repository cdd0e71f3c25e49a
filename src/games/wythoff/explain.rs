//! The losing pairs near a position, and the grid that shows them all.

use super::{
    rules::{Pair, Wythoff},
    theory,
};
use crate::{analysis::tables::Grid, games::prelude::*};

pub fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let (game, to) = (spec.load(Wythoff::default())?, sizes.last(10, Grid::SIDE)?);
    let grid = Grid::new(["x", "y"], 0..=to, 0..=to, &|x, y| game.position([x, y]));
    let mut report = Report::default();
    grid.show_values(sizes.columns, &mut report)?;
    let losing = grid.losses()?.into_iter().filter(|[x, y]| x <= y).map(|[x, y]| format!("({x}, {y})"));
    report.say(t!("wythoff-losing", losing = words::or_none(words::join(losing, ", "))));
    Ok(ValueTable::new(report, grid))
}

impl Teach for Wythoff {
    fn explain(&self, pair: &Pair, _: &Position, report: &mut Report) -> Result<()> {
        let [small, large] = self.canonical(pair);
        let k = large - small;
        report.say(t!("wythoff-theory", k));
        let row = |other: u64| {
            let [smaller, larger] = theory::losing_pair(other);
            [other, smaller, larger].map(|n| Role::Mark.when(other == k).span(n)).into()
        };
        let header = spans!["k", t!("head-smaller"), t!("head-larger")];
        report.add(Table::new(header, (k.saturating_sub(2)..=k + 2).map(row)));
        report.say(if theory::losing_pair(k) == [small, large] {
            t!("wythoff-is", small, large)
        } else {
            t!("wythoff-is-not", small, large)
        });
        Ok(())
    }
}
