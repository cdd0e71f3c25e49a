//! The binary columns with their ones counted, and the table of lost positions.

use super::{
    Moore,
    theory::{bits, ones},
};
use crate::games::prelude::*;
use itertools::Itertools;

const DRAWN_PILES: usize = 16;
/// More columns than these do not fit on a line.
const DRAWN_COLUMNS: u32 = 14;
/// The positions that one table looks at.
const POSITIONS: usize = 100_000;
const LOSSES_SHOWN: usize = 200;

fn counts(piles: &[u64], columns: u32) -> impl Iterator<Item = u64> {
    (0..columns).rev().map(|bit| ones(piles, bit))
}

/// With K + 1 piles only equal ones lose, so the pattern takes K + 2 to show.
pub fn table(moore: &Rc<LoadedGame<Moore>>, sizes: Sizes) -> Result<ValueTable> {
    let to = sizes.last(5, limits::NUMBER)?;
    let count = moore.game.most.min(POSITIONS as u64) as usize + 2;
    let lists = (0..=to).combinations_with_replacement(count);
    if count > DRAWN_PILES || lists.clone().nth(POSITIONS).is_some() {
        bail!("moore-table-large", piles = DRAWN_PILES, positions = words::count(POSITIONS));
    }
    let columns = bits(&[to]);
    let mut table = Table::new(spans![t!("head-lost"), t!("head-binary"), t!("head-ones")], []);
    let mut rows = Vec::new();
    for piles in lists {
        let position = moore.position(Piles::from_slice(&piles));
        if position.value()? == Value::LOSS {
            let binary = piles.iter().map(|pile| format!("{pile:00$b}", columns as usize));
            let ones = words::join(counts(&piles, columns), " ");
            table.rows.push(spans![position.text(), words::join(binary, " "), ones]);
        }
        rows.push(fields![position.text(), position.value()?.key()]);
    }
    let (mut report, losses) = (Report::default(), table.rows.len());
    report.say(t!("moore-table", piles = count, to, positions = words::count(rows.len()), losses));
    table.rows.truncate(LOSSES_SHOWN);
    report.add(table);
    if losses > LOSSES_SHOWN {
        report.note(t!("rows-cut", n = LOSSES_SHOWN));
    }
    report.fact("positions", rows.len());
    report.fact("losses", losses);
    Ok(ValueTable::new(report, Data::of(&["position", "outcome"], rows)))
}

impl Moore {
    fn columns(&self, piles: &[u64], report: &mut Report) {
        let deciding = self.deciding_bit(piles);
        // Of too many columns, those from the deciding one down matter most.
        let all = bits(piles);
        let top = deciding.map_or(all, |bit| (bit + 1).max(DRAWN_COLUMNS)).min(all);
        let drawn = top.saturating_sub(DRAWN_COLUMNS)..top;
        let row = |name: String, digit: &dyn Fn(u32) -> u64| -> Text {
            let column = |bit| Role::Mark.when(deciding == Some(bit) && digit(bit) > 0).span(digit(bit));
            std::iter::once(name.into()).chain(drawn.clone().rev().map(column)).collect()
        };
        let mut rows: Vec<Text> =
            piles.iter().take(DRAWN_PILES).map(|&pile| row(pile.to_string(), &|bit| pile >> bit & 1)).collect();
        rows.push(row(t!("moore-ones"), &|bit| ones(piles, bit)));
        rows.push(row(format!("mod {}", self.modulus()), &|bit| ones(piles, bit) % self.modulus()));
        let header = match all {
            ..=8 => row(t!("head-pile"), &|bit| 1 << bit),
            _ => row(t!("moore-bit"), &|bit| bit.into()),
        };
        report.add(Table { grid: true, ..Table::new(header, rows) });
        if piles.len() > DRAWN_PILES {
            report.note(t!("moore-piles-cut", shown = DRAWN_PILES, piles = words::count(piles.len())));
        }
        if all > DRAWN_COLUMNS {
            report.note(t!("moore-columns-cut", shown = DRAWN_COLUMNS, columns = all));
        }
    }
}

impl Teach for Moore {
    fn explain(&self, piles: &Piles, _: &Position, report: &mut Report) -> Result<()> {
        let modulus = self.modulus();
        report.say(t!("moore-columns", modulus));
        self.columns(piles, report);
        report.say(match self.deciding_bit(piles) {
            Some(bit) => t!("moore-uneven", column = 1u64 << bit, ones = ones(piles, bit), modulus),
            None => t!("moore-even", modulus),
        });
        report.fact("ones", words::join(counts(piles, bits(piles)), ","));
        Ok(())
    }
}
