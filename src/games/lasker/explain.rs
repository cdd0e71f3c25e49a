//! Each pile's value by its remainder, then their xor.

use super::{Lasker, grundy};
use crate::{
    analysis::{tables::Formula, xor},
    games::{piles::Piles, prelude::*},
};

pub fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let lasker = spec.load(Lasker)?;
    let largest_at = |to: u64| (to.saturating_sub(1)..=to).max_by_key(|&n| grundy(n)).unwrap_or(to);
    let formula = Formula { grundy: Rc::new(grundy), largest_at: &largest_at, period: None, usual: 12 };
    formula.table(sizes, &|n| lasker.position(Piles::from_slice(&[n])))
}

fn reason(stones: u64) -> String {
    let remainder = stones % 4;
    match grundy(stones) {
        _ if stones == 0 => t!("lasker-empty"),
        value if value > stones => t!("lasker-more", remainder),
        value if value < stones => t!("lasker-less", remainder),
        _ => t!("lasker-same", remainder),
    }
}

impl Teach for Lasker {
    fn explain(&self, piles: &Piles, _: &Position, report: &mut Report) -> Result<()> {
        report.say(t!("lasker-values"));
        let values: Vec<u64> = piles.iter().map(|&pile| grundy(pile)).collect();
        let part = |index: usize| [piles[index].to_string(), reason(piles[index])];
        xor::explain_parts(t!("head-pile"), &values, &part, report);
        if piles.len() > 1 && xor::total(values) != 0 {
            report.say(t!("lasker-reach"));
        }
        Ok(())
    }
}
