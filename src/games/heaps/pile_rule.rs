//! The rule for a move in one pile, and the theorem that can prove a period of its values.

use super::{code::Code, subtraction::Set};
use crate::analysis::tables::pattern::Period;
use std::ops::RangeInclusive;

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
