//! Euclid's algorithm as a table, to be read from the bottom up.

use super::{Euclid, Pair};
use crate::{analysis::tables::Grid, games::prelude::*};

pub fn chain(pair: Pair, report: &mut Report) {
    let pairs = std::iter::successors(Some(pair), |pair| pair.divide().map(|(_, r)| Pair([r, pair.small()])));
    let rows = pairs.map(|pair| {
        let measures = pair.measures();
        let (k, r) = pair.divide().map_or(("-".into(), "-".into()), |(k, r)| (Span::from(k), Span::from(r)));
        let flag = Role::of(Value::Outcome(pair.outcome())).span(u8::from(measures.grundy != 0));
        spans![pair.small(), pair.large(), k, r, flag, measures.step, measures.grundy]
    });
    report.add(Table::new(spans!["x", "y", "k", "r", t!("head-flag"), t!("head-step"), "SG"], rows));
    report.fact("flag", u8::from(pair.outcome() == Outcome::Win));
}

pub fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let (euclid, to) = (spec.load(Euclid)?, sizes.last(9, Grid::SIDE)?.max(1));
    let mut grid = Grid::new(["x", "y"], 0..=to, 0..=to, &|x, y| euclid.position(Pair([x, y])));
    let mut report = Report::default();
    grid.show_outcomes(&mut report)?;
    if grid.has_grundy_values() && sizes.columns.grundy {
        grid.show_values(sizes.columns, &mut report)?;
    }
    if grid.has_grundy_values() && sizes.columns.lengths {
        grid.show(t!("grid-steps"), Position::full_value, &mut report)?;
    }
    grid.has_lengths = true;
    Ok(ValueTable::new(report, grid))
}

impl Teach for Euclid {
    fn explain(&self, pair: &Pair, _: &Position, report: &mut Report) -> Result<()> {
        report.say(t!("euclid-chain"));
        chain(*pair, report);
        Ok(())
    }

    fn case(&self, pair: &Pair) -> Option<Case> {
        Some(pair.0.to_vec())
    }
}
