//! Several piles, and the rule for a move in one of them.

use super::{
    code::{Code, TWO_PILES},
    period::Theorem,
    subtraction::Set,
    values::Values,
};
use crate::{
    document::figure::{self, Counter, PileLayout},
    games::{
        piles::{self, Piles},
        prelude::*,
        splits::{Move, Parts},
    },
};
use std::ops::RangeInclusive;

/// Exercises use piles up to this, so every game knows its values that far.
const EXERCISE_PILE: u64 = 14;

pub enum Rule {
    Subtraction(Set),
    Octal(Code),
}

pub struct Heaps {
    pub rule: Rule,
    pub values: Values,
}

impl Heaps {
    /// The game, for piles of up to `reach` stones.
    pub fn new(mut rule: Rule, reach: u64) -> Result<Heaps> {
        let values = Values::new(&mut rule, reach)?;
        Ok(Heaps { rule, values })
    }

    /// The game, for these piles and for any exercise.
    pub fn for_piles(rule: Rule, piles: &[u64]) -> Result<Heaps> {
        Heaps::new(rule, piles.iter().copied().fold(EXERCISE_PILE, u64::max))
    }
}

impl Rule {
    pub fn theorem(&self) -> Option<Theorem> {
        match self {
            Rule::Subtraction(set) => set.largest().map(Theorem::Window),
            Rule::Octal(code) => (!code.unequal).then(|| Theorem::GuySmith(code.digits.len() as u64 - 1)),
        }
    }

    pub fn in_words(&self) -> String {
        match self {
            Rule::Subtraction(set) => set.in_words(),
            Rule::Octal(code) => code.in_words(),
        }
    }

    /// The moves that take one number of stones: what they leave in all, and the sizes that the smaller part may have.
    fn group(&self, pile: u64, index: usize) -> Option<(u64, RangeInclusive<u64>)> {
        match self {
            Rule::Subtraction(set) => Some((pile.checked_sub(*set.members.get(index)?)?, 0..=0)),
            Rule::Octal(code) => {
                let (digit, rest) = (*code.digits.get(index)?, pile.checked_sub(index as u64)?);
                let smallest = if Code::leaves_whole(digit, rest) { 0 } else { 1 };
                Some((rest, smallest..=code.splits(digit, rest)))
            }
        }
    }

    pub fn groups(&self, pile: u64) -> impl Iterator<Item = (u64, RangeInclusive<u64>)> {
        (0..).map_while(move |index| self.group(pile, index))
    }

    pub fn options(&self, pile: u64) -> impl Iterator<Item = Parts> {
        self.groups(pile).flat_map(|(rest, smaller)| smaller.map(move |part| [part, rest - part]))
    }
}

impl Game for Heaps {
    type State = Piles;
    type Move = Move;

    fn moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Move>> {
        Ok((0..piles.len()).flat_map(|pile| self.rule.options(piles[pile]).map(move |parts| Move { pile, parts })))
    }

    fn play(&self, piles: &Piles, mv: &Move) -> Piles {
        mv.play(piles)
    }

    fn canonical(&self, piles: &Piles) -> Piles {
        piles::canonical(piles)
    }

    fn parts(&self, piles: &Piles) -> Vec<Piles> {
        piles::each_alone(piles)
    }
}

impl Notation for Heaps {
    fn write_in_list(&self, piles: &Piles) -> String {
        words::join(piles, "+")
    }

    /// Once piles split, their places and the empty ones mean nothing.
    fn in_table(&self, piles: &Piles) -> Piles {
        match self.rule {
            Rule::Subtraction(_) => piles.clone(),
            Rule::Octal(_) => self.canonical(piles),
        }
    }

    fn name_move(&self, piles: &Piles, mv: &Move) -> String {
        mv.name(piles)
    }

    fn read_move(&self, piles: &Piles, text: &str) -> Option<Move> {
        let (mv, stones) = Move::read(piles, text)?;
        let is_legal =
            self.rule.groups(piles[mv.pile]).any(|(rest, smaller)| rest == stones && smaller.contains(&mv.parts[0]));
        if is_legal { Some(mv) } else { None }
    }

    fn figure(&self, piles: &Piles) -> Figure {
        // Taking from the middle of a row of pins leaves two rows.
        let (counter, layout) = match &self.rule {
            Rule::Octal(code) if code.digits[1..].iter().any(|digit| digit & TWO_PILES != 0) => {
                (Counter::Bar, PileLayout::InLine)
            }
            _ => (Counter::Disc, PileLayout::Stacked),
        };
        Figure::Piles(figure::Piles { counter, layout, ..figure::Piles::of(piles) })
    }

    fn exercise(&self, _: &Piles, rng: &mut Rng) -> Option<Piles> {
        let mut piles = piles::random_piles(rng, 2, EXERCISE_PILE);
        // Mostly two piles, since in some games one pile alone is never lost.
        piles.truncate(rng.usize(1..=3));
        Some(piles)
    }
}
