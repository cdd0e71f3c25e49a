//! Each pile's value with its reason, then their xor; and the studies.

use super::{
    lasker,
    pile_rule::{Parts, Rule, Theorem, piles_left},
    rules::Heaps,
};
use crate::{analysis::tables::pattern::Period, games::prelude::*};
use std::collections::BTreeSet;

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
        if let Rule::Lasker = self.rule {
            lasker::explain(piles, report);
            return Ok(());
        }
        report.say(self.rule.in_words());
        let values: Vec<u64> = piles.iter().map(|&pile| self.values.of(pile).0).collect();
        let part = |index: usize| [piles[index].to_string(), self.reason(piles[index])];
        xor::explain_parts(t!("head-pile"), &values, &part, report);
        Ok(())
    }

    fn study(&self, piles: &Piles, _: &Position, name: &str, _: u64, report: &mut Report) -> Result<()> {
        let largest = piles.iter().copied().max().unwrap_or(0);
        if name == "shift" {
            return shift_study(&self.rule, largest, report);
        }
        let options = |pile: u64| self.rule.options(pile).map(|parts| piles_left(&parts).to_vec()).collect();
        tables::marked_successors(largest, &options, report);
        Ok(())
    }
}

/// A period is looked for this far, and the pile may be no larger.
const REACH: u64 = 20_000;
const BAR_COLUMNS: u64 = 56;
const ROWS: usize = 4;

/// The same move in a pile that is one period shorter: its larger part gives that up.
fn shortened([small, large]: Parts, period: Period) -> Parts {
    [small, large - period.length]
}

/// Both piles as bars, with a gap where the move takes its pins.
fn picture(pile: u64, [small, large]: Parts, period: Period) -> Block {
    let longer = pile + period.length;
    let columns = |size: u64| (size * BAR_COLUMNS).div_ceil(longer) as usize;
    let (left, kept, dropped) = (columns(small), columns(large - period.length), columns(period.length));
    let taken = "x".repeat((longer - small - large).min(8) as usize);
    let bar = |size: u64| spans![format!("{size:>6}  {} {taken} {}", "■".repeat(left), "■".repeat(kept))];
    let sizes = format!("{:8}{small:^left$} {} {:^kept$}", "", " ".repeat(taken.len()), large - period.length);
    Block::Picture(vec![
        [bar(longer), spans![Role::Mark.span("░".repeat(dropped))]].concat(),
        bar(pile),
        spans![Role::Faint.span(sizes), Role::Mark.span(format!("{:^dropped$}", period.length))],
    ])
}

/// The step of Guy and Smith's proof, with numbers: a pile one period longer has moves to the same values.
fn shift_study(rule: &Rule, pile: u64, report: &mut Report) -> Result<()> {
    let (Rule::Octal(code), Some(theorem @ Theorem::GuySmith(_))) = (rule, rule.theorem()) else {
        bail!("shift-no-period");
    };
    let heaps = Heaps::new(Rule::Octal(code.clone()), 2 * REACH)?;
    let Some(period) = heaps.values.period.filter(|&period| theorem.bound(period) <= REACH) else {
        bail!("shift-no-period");
    };
    if !(theorem.bound(period)..=REACH).contains(&pile) {
        return Err(over_limit!("shift-pile", least = theorem.bound(period), most = words::count(REACH)));
    }
    let longer = pile + period.length;
    let mut moves: Vec<Parts> = heaps.rule.options(longer).collect();
    // The most even split is the hardest case: its larger part is the shortest.
    moves.sort_by_key(|&[_, large]| large);
    let Some(&evenest) = moves.first() else { bail!("shift-no-period") };
    report.say(t!("shift-moves", longer, pile, period = period.length, start = period.start));
    report.add(picture(pile, evenest, period));
    let worked = |parts: Parts| {
        let values = words::join(piles_left(&parts).iter().map(|&part| heaps.values.of(part)), " xor ");
        let value = if parts[0] == 0 { values } else { format!("{values} = {}", heaps.value_of(parts)) };
        spans![Role::Plain.unbroken(words::join(piles_left(&parts), " + ")), Role::Plain.unbroken(value)]
    };
    let rows = moves
        .iter()
        .step_by(moves.len().div_ceil(ROWS))
        .map(|&parts| [worked(parts), worked(shortened(parts, period))].concat());
    report.add(Table::new(spans![t!("shift-from", pile = longer), "SG", t!("shift-from", pile), "SG"], rows));
    let set = |pile: u64| heaps.rule.options(pile).map(|parts| heaps.value_of(parts)).collect::<BTreeSet<Nimber>>();
    for pile in [longer, pile] {
        report.say(format!("SG({pile}) = mex {} = {}", words::set(set(pile)), heaps.values.of(pile)));
    }
    report.fact("period", period.length);
    report.fact("same", set(longer) == set(pile));
    Ok(())
}
