//! The table of one pile, and the pattern in it.

use super::{
    lasker,
    pile_rule::{Rule, Theorem},
    rules::Heaps,
};
use crate::{
    analysis::tables::pattern::{self, Period},
    document::Repeat,
    games::prelude::*,
};

const ROWS: u64 = 20;
/// Without `--to`, the pattern is looked for this far.
const LOOK_AHEAD: u64 = 20_000;
const LOSSES_LISTED: usize = 20;

pub fn table(rule: Rule, spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    if spec.setup.is_misere() || !sizes.columns.grundy {
        let loaded = spec.load(Heaps::for_piles(rule, &[tables::OUTCOME_SIZES])?)?;
        return tables::outcomes(0, sizes, &|n| loaded.position(Piles::from_slice(&[n])));
    }
    let horizon = sizes.to.unwrap_or(LOOK_AHEAD);
    if !sizes.summary {
        tables::within(horizon, limits::TABLE_VALUES)?;
    }
    let loaded = spec.load(Heaps::new(rule, horizon)?)?;
    let (heaps, pile) = (&loaded.game, |n| loaded.position(Piles::from_slice(&[n])));
    if let Rule::Lasker = heaps.rule {
        return lasker::table(sizes, &pile);
    }
    let grundy = |n| heaps.values.of(n).0;
    if sizes.summary {
        let values = (0..).zip(heaps.values.table.iter().copied().map(u64::from));
        let largest = values.min_by_key(|&(_, value)| std::cmp::Reverse(value));
        let period = heaps.values.period.map(|Period { start, length }| Repeat { start, length, is_proved: true });
        return Ok(tables::summary(horizon, grundy(horizon), largest.unwrap_or_default(), period));
    }
    let to = sizes.to.unwrap_or(ROWS);
    let period = heaps.values.period.or_else(|| pattern::seen(&heaps.values.table));
    let is_proved = heaps.values.period.is_some();
    let repeat = period.map(|Period { start, length }| Repeat { start, length, is_proved });
    let shared = heaps.clone();
    let mut table = tables::pile_table(to, sizes, repeat, Rc::new(move |n| shared.values.of(n).0), pile)?;
    let report = &mut table.report;
    report.blocks.insert(0, Block::say(heaps.rule.in_words()));
    let losing = || (0..=to).filter(|&n| grundy(n) == 0);
    let losses = losing().count();
    report.say(t!("table-losing", to, count = losses, losing = words::first(losing(), LOSSES_LISTED, ", ")));
    report.fact("losing", words::first(losing(), LOSSES_LISTED, ","));
    if let Some(last) = losing().next_back() {
        pattern::last_loss(last, to, losses > LOSSES_LISTED, report);
    }
    if sizes.columns.period {
        report.add(Block::styled(Role::Strong, period_in_words(heaps, period, horizon)));
    }
    report.fact("period", period.map_or("none".into(), |period| period.length.to_string()));
    report.fact("period-start", period.map_or("none".into(), |period| period.start.to_string()));
    report.fact("proved", is_proved);
    Ok(table)
}

fn period_in_words(heaps: &Heaps, period: Option<Period>, horizon: u64) -> String {
    let Some(period @ Period { start, length }) = period else {
        return t!("period-none", horizon);
    };
    let Some(theorem) = heaps.rule.theorem() else {
        return t!("period-no-theorem", length, start, horizon);
    };
    let last = theorem.bound(period) - 1;
    match theorem {
        _ if heaps.values.period.is_none() => t!("period-seen", length, start, horizon, needed = last + length),
        Theorem::Window(most) => t!("period-window", length, start, most, last),
        Theorem::GuySmith(_) => t!("period-guy-smith", length, start, last),
    }
}
