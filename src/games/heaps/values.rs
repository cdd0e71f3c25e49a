//! The Grundy values of one pile, as far as they are needed.

use super::{
    pile_rule::{Rule, Theorem},
    sparse::Sparse,
    subtraction::Subtractor,
};
use crate::{
    analysis::tables::pattern::{Period, candidates},
    games::prelude::*,
    host::monitor,
};

/// Work spent looking for a period before a pile that is out of reach is refused.
const PROBE: u64 = limits::TABLE_WORK / 20;

#[derive(Default)]
pub struct Values {
    /// From 0 up to the pile asked for, or until the period was proved.
    pub table: Vec<u32>,
    pub period: Option<Period>,
}

enum Engine {
    Subtraction(Subtractor),
    Octal(Sparse),
}

impl Values {
    /// Works out the values of piles up to `reach`, or a period that covers them.
    pub fn new(rule: &mut Rule, reach: u64) -> Result<Values> {
        let out_of_reach = |known: usize| {
            error!(
                "pile-out-of-reach",
                reach = words::count(reach),
                known = words::count(known),
                values = words::count(limits::TABLE_VALUES),
                work = words::count(limits::TABLE_WORK)
            )
        };
        let len = reach.min(limits::TABLE_VALUES) as usize + 1;
        let mut engine = match rule {
            Rule::Subtraction(set) => {
                set.extend_to(len as u64);
                Engine::Subtraction(Subtractor::new(set))
            }
            Rule::Octal(code) => Engine::Octal(Sparse::new(code)),
            // Their formulas need no table.
            Rule::Lasker | Rule::UpTo(_) => return Ok(Values::default()),
        };
        let theorem = rule.theorem();
        if theorem.is_none() && reach > limits::TABLE_VALUES {
            return Err(over_limit!("pile-no-theorem", most = words::count(limits::TABLE_VALUES)));
        }
        let (mut values, mut period, mut spent) = (Vec::new(), None, 0);
        // Looking for a period takes a pass over the table, so it waits until one could be proved.
        let mut next_period_check = theorem.map_or(len, |_| len.min(64));
        while values.len() < len && period.is_none() {
            let (from, to) = (values.len(), next_period_check.min(values.len() + values.len() / 4 + 64));
            let work = engine.extend(&mut values, to, len as u64)?;
            spent += work;
            match theorem.filter(|_| to == next_period_check).map(|theorem| proved_period(&values, theorem)) {
                Some(Ok(proved)) => period = Some(proved),
                Some(Err(needed)) => next_period_check = needed.max(to + to / 8).min(len),
                None => {}
            }
            let estimated_rest = (work / (to - from) as u64).saturating_mul(reach + 1 - to as u64);
            let exceeds_limits = reach >= len as u64 || spent.saturating_add(estimated_rest) > limits::TABLE_WORK;
            if period.is_none() && exceeds_limits && (spent > PROBE && to < len || reach >= to as u64 && to == len) {
                return Err(out_of_reach(to));
            }
        }
        Ok(Values { table: values, period })
    }

    pub fn of(&self, pile: u64) -> Nimber {
        let index = match self.period {
            Some(Period { start, length }) if pile >= start => start + (pile - start) % length,
            _ => pile,
        };
        Nimber(self.table[index as usize].into())
    }
}

/// The period, if its bound is met. Otherwise, how many values the nearest candidate would need.
fn proved_period(values: &[u32], theorem: Theorem) -> std::result::Result<Period, usize> {
    let mut nearest = 2 * values.len();
    for period in candidates(values) {
        nearest = nearest.min((theorem.bound(period) + period.length) as usize);
        if nearest <= values.len() {
            return Ok(period);
        }
    }
    Err(nearest)
}

impl Engine {
    /// Returns the work done.
    fn extend(&mut self, values: &mut Vec<u32>, to: usize, goal: u64) -> Result<u64> {
        if let Engine::Octal(sparse) = self {
            sparse.prepare(to);
        }
        let mut work = 0;
        while values.len() < to {
            let next = match self {
                Engine::Subtraction(subtractor) => Some(subtractor.next(values)),
                Engine::Octal(sparse) => sparse.next(),
            };
            let Some((value, cost)) = next else {
                bail!("octal-value", pile = values.len());
            };
            values.push(value);
            work += cost;
            if values.len().is_multiple_of(1024) {
                monitor::report(values.len() as u64, goal)?;
            }
        }
        Ok(work)
    }
}
