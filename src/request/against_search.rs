//! `compare --study search`: a game's theory against plain search, on all that can follow a position.

use super::verdict::marked;
use crate::{
    analysis::{Position, tables},
    document::{Report, Table},
    error::Result,
    language::words::count,
    search::Value,
};

const SHOWN: usize = 5;
/// Most positions are won, so losses are picked out.
const LOSSES_SHOWN: usize = 2;

/// A Grundy value is shown only if the theory is about those. Otherwise it too would come from a search.
fn result(position: &Position, with_grundy: bool) -> Result<String> {
    let value = position.value()?;
    Ok(match position.grundy()?.filter(|_| with_grundy) {
        Some(grundy) => t!("against-both", outcome = value, grundy),
        None => value.to_string(),
    })
}

/// The last few, which are the largest.
fn examples(positions: &[Position]) -> Result<Vec<usize>> {
    let (mut losses, mut others) = (Vec::new(), Vec::new());
    for (index, position) in positions.iter().enumerate().rev() {
        if position.value()? == Value::LOSS && losses.len() < LOSSES_SHOWN {
            losses.push(index);
        } else {
            others.push(index);
        }
    }
    Ok(losses.into_iter().chain(others).take(SHOWN).collect())
}

pub fn study(position: &Position, report: &mut Report) -> Result<()> {
    let positions = tables::reachable(position)?;
    let searched = tables::reachable(&position.without_theory())?;
    let (examples, with_grundy) = (examples(&positions)?, position.setup().profile.explains_grundy_value);
    let mut table = Table::new(spans![t!("head-position"), t!("head-theory"), t!("head-by-search")], []);
    let mut differences = 0;
    for (index, (at, plain)) in positions.iter().zip(&searched).enumerate() {
        let agree = at.grundy()? == plain.grundy()? && at.value()? == plain.value()?;
        differences += usize::from(!agree);
        if !agree || examples.contains(&index) {
            let with_grundy = with_grundy || !agree;
            table.rows.push(spans![at.brief(), marked(result(at, with_grundy)?, agree), result(plain, with_grundy)?]);
        }
    }
    report.add(table);
    let (subject, all) = (position.title(40), count(positions.len()));
    report.say(match differences {
        0 if positions.len() > SHOWN => t!("against-agree-cut", subject, all, shown = SHOWN),
        0 => t!("against-agree", subject, all),
        _ => t!("against-differ", subject, all, differences),
    });
    report.fact("positions", positions.len());
    report.fact("differences", differences);
    Ok(())
}
