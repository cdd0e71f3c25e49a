//! Moore's Nim: take from as many as K piles at once.
//!
//! Moore's theorem: a position is lost if each binary column holds a multiple of K + 1 ones.
//!
//! It says who wins, but gives no Grundy values.

use super::{
    multi_pile::{Changes, MultiPile},
    nim::Move,
};
use crate::games::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashSet;

pub static ENTRY: Entry = Entry {
    aliases: &["moores-nim", "moore-nim", "nim-k", "k-nim"],
    parameter: Some("2"),
    lesson: "disguises",
    table: Some(|spec, sizes| table(&load(spec)?, sizes)),
    ..Entry::new("moore", "3 5 6", || t!("moore-rules", most = "K"), open)
};

fn load(spec: &Spec) -> Result<Rc<LoadedGame<MultiPile>>> {
    let (mut spec, most) = spec.with_number(|most| t!("moore-rules", most))?;
    spec.setup.hint = t!("moore-columns", modulus = Moore { most }.modulus());
    spec.load_with(Rc::new(MultiPile { most_piles: most, most_stones: u64::MAX }), Rc::new(Moore { most }))
}

fn open(spec: &Spec) -> Result<Position> {
    Ok(load(spec)?.position(spec.numbers()?.into()))
}

pub struct Moore {
    /// The most piles that a move takes from.
    pub most: u64,
}

/// The binary digits of the largest pile.
pub fn bits(piles: &[u64]) -> u32 {
    piles.iter().fold(1, |all, pile| all | pile).ilog2() + 1
}

pub fn ones(piles: &[u64], bit: u32) -> u64 {
    piles.iter().map(|pile| pile >> bit & 1).sum()
}

impl Moore {
    fn modulus(&self) -> u64 {
        self.most + 1
    }

    /// The highest column whose ones are no multiple of K + 1.
    fn deciding_bit(&self, piles: &[u64]) -> Option<u32> {
        (0..bits(piles)).rev().find(|&bit| !ones(piles, bit).is_multiple_of(self.modulus()))
    }

    /// Every way to leave a multiple of K + 1 ones in each of the lowest `columns`, once the `chosen` piles have been
    /// lowered in the columns above.
    ///
    /// A chosen pile is smaller already, so it may have any digit from here on. Another may only give up a 1, and is
    /// then chosen too. The theorem's proof shows that there is always a way to go on.
    fn balance_columns<'a>(&'a self, piles: &'a Piles, columns: u32, mut chosen: Changes) -> Moves<'a, MultiPile> {
        let Some(bit) = columns.checked_sub(1) else {
            chosen.sort_by_key(|change| change.pile);
            return Box::new(std::iter::once(chosen));
        };
        let is_chosen: FxHashSet<usize> = chosen.iter().map(|change| change.pile).collect();
        let holders: Rc<[usize]> =
            (0..piles.len()).filter(|pile| piles[*pile] >> bit & 1 == 1 && !is_chosen.contains(pile)).collect();
        let (holding, free) = (holders.len(), chosen.len());
        let may_give_up = (self.most - free as u64).min(holding as u64) as usize;
        let counts = (0..=may_give_up).filter_map(move |given_up| {
            let missing = (self.modulus() - (holding - given_up) as u64 % self.modulus()) % self.modulus();
            if missing <= free as u64 { Some((given_up, missing as usize)) } else { None }
        });
        let ways = counts.flat_map(move |(given_up, missing)| {
            (0..holding).combinations(given_up).cartesian_product((0..free).combinations(missing))
        });
        Box::new(ways.flat_map(move |(giving_up, gaining)| {
            let mut chosen = chosen.clone();
            for index in gaining {
                chosen[index].left |= 1 << bit;
            }
            for index in giving_up {
                let pile = holders[index];
                chosen.push(Move { pile, left: piles[pile] >> (bit + 1) << (bit + 1) });
            }
            self.balance_columns(piles, bit, chosen)
        }))
    }
}

impl Theory<MultiPile> for Moore {
    fn value(&self, piles: &Piles) -> Option<Value> {
        Some(Value::Outcome(Outcome::win_if(self.deciding_bit(piles).is_some())))
    }

    fn effort(&self, piles: &Piles) -> Effort {
        piles::effort(piles)
    }

    fn good_moves<'a>(&'a self, piles: &'a Piles) -> Option<Moves<'a, MultiPile>> {
        Some(self.balance_columns(piles, self.deciding_bit(piles)? + 1, Changes::new()))
    }
}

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
pub fn table(moore: &Rc<LoadedGame<MultiPile>>, sizes: Sizes) -> Result<ValueTable> {
    let to = sizes.last(5, limits::NUMBER)?;
    let count = moore.game.most_piles.min(POSITIONS as u64) as usize + 2;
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

impl Teach<MultiPile> for Moore {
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
