//! The binary columns, and the table of one pile.

use super::Nim;
use crate::{analysis::tables::Formula, games::prelude::*};

pub fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let nim = spec.load(Nim)?;
    let formula = Formula { grundy: Rc::new(|n| Nim::xor(&[n]).0), largest_at: &|to| to, period: None, usual: 10 };
    formula.table(sizes, &|n| nim.position(Piles::from_slice(&[n])))
}

impl Teach for Nim {
    fn explain(&self, piles: &Piles, _: &Position, report: &mut Report) -> Result<()> {
        report.say(t!("nim-columns"));
        xor::explain(piles, report);
        Ok(())
    }

    fn study(&self, piles: &Piles, _: &str, _: u64, report: &mut Report) -> Result<()> {
        let options = |pile: u64| (0..pile).map(|left| vec![left]).collect();
        tables::marked_successors(piles.iter().copied().max().unwrap_or(0), &options, report);
        Ok(())
    }

    fn case(&self, piles: &Piles) -> Option<Case> {
        Some(piles.to_vec())
    }
}
