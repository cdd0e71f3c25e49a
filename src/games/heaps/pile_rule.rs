//! The rule for a move in one pile, and the theorem that can prove a period of its values.

use super::{
    code::{Code, TWO_PILES},
    subtraction::Set,
};
use crate::{analysis::tables::pattern::Period, games::piles};
use std::ops::RangeInclusive;

/// Of a larger pile, the ways to split only so many stones are counted.
const COUNTED_PILE: u64 = 1_000;

/// What a move leaves of a pile: two parts, the smaller first, and 0 for none.
pub type Parts = [u64; 2];

/// The piles that stand where the old one stood. One that was emptied stays, as 0.
pub fn piles_left(parts: &Parts) -> &[u64] {
    if parts[0] == 0 { &parts[1..] } else { parts }
}

pub enum Rule {
    Subtraction(Set),
    Octal(Code),
    /// Take any number of stones, or split the pile.
    Lasker,
    /// Take from one stone to so many, which may be too many for a `Set`.
    UpTo(u64),
}

impl Rule {
    pub fn theorem(&self) -> Option<Theorem> {
        match self {
            Rule::Subtraction(set) => set.largest().map(Theorem::Window),
            Rule::Octal(code) => (!code.unequal).then(|| Theorem::GuySmith(code.digits.len() as u64 - 1)),
            Rule::Lasker | Rule::UpTo(_) => None,
        }
    }

    pub fn in_words(&self) -> String {
        match self {
            Rule::Subtraction(set) => set.in_words(),
            Rule::Octal(code) => code.in_words(),
            Rule::Lasker => t!("lasker-rules"),
            Rule::UpTo(most) => t!("bash-rules", most),
        }
    }

    /// For each number of stones that may be taken: what is left in all, and the sizes that the smaller part may have.
    pub fn groups(&self, pile: u64) -> impl Iterator<Item = (u64, RangeInclusive<u64>)> {
        (0..).map_while(move |index: usize| match self {
            Rule::Subtraction(set) => Some((pile.checked_sub(*set.members.get(index)?)?, 0..=0)),
            Rule::Octal(code) => {
                let (digit, rest) = (*code.digits.get(index)?, pile.checked_sub(index as u64)?);
                let smallest = if Code::leaves_whole(digit, rest) { 0 } else { 1 };
                Some((rest, smallest..=code.splits(digit, rest)))
            }
            Rule::Lasker if (index as u64) < pile => Some((index as u64, 0..=0)),
            Rule::Lasker => (index as u64 == pile).then_some((pile, 1..=pile / 2)),
            Rule::UpTo(most) => ((index as u64) < pile.min(*most)).then(|| (pile - index as u64 - 1, 0..=0)),
        })
    }

    pub fn options(&self, pile: u64) -> impl Iterator<Item = Parts> {
        self.groups(pile).flat_map(|(rest, smaller)| smaller.map(move |part| [part, rest - part]))
    }

    /// How many sets of piles splitting alone can make of this one, at the least. None if no move splits a pile.
    pub fn ways_to_split(&self, pile: u64) -> Option<u64> {
        let taken = match self {
            Rule::Octal(code) => code.digits.iter().position(|digit| digit & TWO_PILES != 0)?,
            Rule::Lasker => 0,
            Rule::Subtraction(_) | Rule::UpTo(_) => return None,
        };
        // A smaller pile has no more ways. One stone is set aside for the largest part, so that no split is even.
        let stones = pile.min(COUNTED_PILE).saturating_sub(1) as usize;
        // At each index, the partitions of that number into at most `parts` parts.
        let (mut partitions, mut ways) = (vec![1_u64; stones + 1], 1_u64);
        for parts in 2.. {
            // Each split takes some stones, and each part keeps one.
            let Some(spare) = stones.checked_sub((parts - 1) * taken + parts).filter(|_| ways < piles::MANY) else {
                break;
            };
            for number in parts..=spare {
                partitions[number] += partitions[number - parts];
            }
            ways += partitions[spare];
        }
        Some(ways)
    }
}

/// The theorem that proves a period, with the most stones that a move takes.
#[derive(Clone, Copy)]
pub enum Theorem {
    /// A value depends only on the window before it, so one repeated window repeats for ever.
    Window(u64),
    GuySmith(u64),
}

impl Theorem {
    /// G(n + length) = G(n) must be checked from the start up to, but not including, this n.
    pub fn bound(self, period: Period) -> u64 {
        match self {
            Theorem::Window(most) => period.start + most,
            // Its proof shrinks one part of a split by a period, and that part must stay non-empty.
            Theorem::GuySmith(most) => 2 * period.start.max(1) + period.length + most,
        }
    }
}
