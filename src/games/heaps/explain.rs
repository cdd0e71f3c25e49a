//! Each pile's value with its reason, then their xor.

use super::rules::Heaps;
use crate::games::{prelude::*, splits::piles_left};

/// A larger pile's value is explained by the period, if there is one.
const WORKED_PILE: u64 = 1000;

impl Heaps {
    fn reason(&self, pile: u64) -> String {
        match self.values.period {
            Some(period) if pile > WORKED_PILE && pile >= period.start => {
                let same = period.start + (pile - period.start) % period.length;
                t!("heaps-by-period", same, length = period.length, start = period.start)
            }
            _ => format!("mex {}", words::set(self.rule.options(pile).map(|parts| self.value_of(parts)))),
        }
    }
}

impl Teach for Heaps {
    fn explain(&self, piles: &Piles, _: &Position, report: &mut Report) -> Result<()> {
        report.say(self.rule.in_words());
        let values: Vec<u64> = piles.iter().map(|&pile| self.values.of(pile).0).collect();
        let part = |index: usize| [piles[index].to_string(), self.reason(piles[index])];
        xor::explain_parts(t!("head-pile"), &values, &part, report);
        Ok(())
    }

    fn study(&self, piles: &Piles, name: &str, _: u64, report: &mut Report) -> Result<()> {
        let largest = piles.iter().copied().max().unwrap_or(0);
        if name == "shift" {
            return super::shift::study(&self.rule, largest, report);
        }
        let options = |pile: u64| self.rule.options(pile).map(|parts| piles_left(&parts).to_vec()).collect();
        tables::marked_successors(largest, &options, report);
        Ok(())
    }
}
