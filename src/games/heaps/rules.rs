//! Several piles, of which a move changes one. Each is a game of its own, with its value in a table or a formula.

use super::{
    code::TWO_PILES,
    lasker,
    pile_rule::{Parts, Rule, piles_left},
    values::Values,
};
use crate::{
    document::figure::{self, PileLayout},
    games::prelude::*,
};

/// Exercises use piles up to this, so every game knows its values that far.
const EXERCISE_PILE: u64 = 14;
/// With a larger pile the game's length is beyond a quick search, each step of which may scan the pile.
const LENGTH_PILE: u64 = 10_000;
/// In ten games that split piles, that search never succeeded with more than a sixth of so many ways to split.
const LENGTH_POSITIONS: u64 = 4_000_000;

pub struct Heaps {
    pub rule: Rule,
    /// Empty in a game that has a formula.
    pub values: Values,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub pile: usize,
    pub parts: Parts,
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

    fn grundy_of_pile(&self, pile: u64) -> Nimber {
        match self.rule {
            Rule::Lasker => Nimber(lasker::grundy(pile)),
            _ => self.values.of(pile),
        }
    }

    pub fn value_of(&self, [smaller, larger]: Parts) -> Nimber {
        self.values.of(smaller) + self.values.of(larger)
    }

    /// The options of a pile with a given value. Past one period without a hit, there is none to come.
    pub fn options_to(&self, pile: u64, target: Nimber) -> impl Iterator<Item = Parts> {
        let longest_gap = self.values.period.map_or(u64::MAX, |period| period.start + period.length + 1) as usize;
        self.rule.groups(pile).flat_map(move |(rest, smaller)| {
            let mut options = smaller.map(move |part| [part, rest - part]);
            std::iter::from_fn(move || options.by_ref().take(longest_gap).find(|&parts| self.value_of(parts) == target))
        })
    }
}

const DAWSONS_CHESS: [u8; 4] = [0, 1, 3, 7];

impl Game for Heaps {
    type State = Piles;
    type Move = Move;

    fn moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Move>> {
        Ok((0..piles.len()).flat_map(|pile| self.rule.options(piles[pile]).map(move |parts| Move { pile, parts })))
    }

    fn distinct_moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Move>> {
        let moves_in = |pile: usize| self.rule.options(piles[pile]).map(move |parts| Move { pile, parts });
        Ok(piles::first_of_each_size(piles).flat_map(moves_in))
    }

    fn play(&self, piles: &Piles, mv: &Move) -> Piles {
        let [smaller, larger] = mv.parts;
        let mut after = piles::with(piles, mv.pile, larger);
        if smaller > 0 {
            after.insert(mv.pile, smaller);
        }
        after
    }

    fn canonical(&self, piles: &Piles) -> Piles {
        piles::canonical(piles)
    }

    #[inline(always)]
    fn packed_key(&self, piles: &Piles) -> Option<u64> {
        piles::packed(piles)
    }

    fn fewest_positions(&self, piles: &Piles) -> Option<u64> {
        self.rule.ways_to_split(piles.iter().copied().max()?)
    }

    fn parts(&self, piles: &Piles) -> Vec<Piles> {
        piles::as_parts(piles)
    }
}

impl Notation for Heaps {
    fn write_in_list(&self, piles: &Piles) -> String {
        words::join(piles, if let Rule::UpTo(_) = self.rule { " " } else { "+" })
    }

    /// Once piles split, their places and the empty ones mean nothing.
    fn in_table(&self, piles: &Piles) -> Piles {
        match self.rule {
            Rule::Subtraction(_) | Rule::UpTo(_) => piles.clone(),
            Rule::Octal(_) | Rule::Lasker => self.canonical(piles),
        }
    }

    fn name_move(&self, piles: &Piles, mv: &Move) -> String {
        piles::name_move(piles, mv.pile, piles_left(&mv.parts))
    }

    fn read_move(&self, piles: &Piles, text: &str) -> Option<Move> {
        let (pile, left) = piles::read(piles, text)?;
        let parts = match left[..] {
            [whole] => [0, whole],
            [a, b] => [a.min(b), a.max(b)],
            _ => return None,
        };
        let (stones, kept) = (piles[pile], parts[0].checked_add(parts[1])?);
        let is_legal = match self.rule {
            // In these two games a pile may have 10^18 groups, too many to go through.
            Rule::UpTo(most) => left.len() == 1 && kept < stones && stones - kept <= most,
            Rule::Lasker if parts[0] == 0 => kept < stones,
            Rule::Lasker => kept == stones,
            _ => self.rule.groups(stones).any(|(rest, smaller)| rest == kept && smaller.contains(&parts[0])),
        };
        if is_legal { Some(Move { pile, parts }) } else { None }
    }

    fn figure(&self, piles: &Piles) -> Figure {
        // Taking from the middle of a row of pins leaves two rows.
        let layout = match &self.rule {
            Rule::Octal(code) if code.digits[1..].iter().any(|digit| digit & TWO_PILES != 0) => PileLayout::InLine,
            _ => PileLayout::Stacked,
        };
        let takes_neighbours = matches!(&self.rule, Rule::Octal(code) if code.digits == DAWSONS_CHESS);
        Figure::Piles(figure::Piles { layout, takes_neighbours, ..figure::Piles::of(piles) })
    }

    fn exercise(&self, _: &Piles, rng: &mut Rng) -> Option<Piles> {
        let (largest, most_kept) = match self.rule {
            Rule::Lasker => return Some(piles::random_piles(rng, 3, 8)),
            Rule::UpTo(_) => (20, 2),
            // Mostly two piles, since in some games one pile alone is never lost.
            _ => (EXERCISE_PILE, 3),
        };
        let mut piles = piles::random_piles(rng, 2, largest);
        piles.truncate(rng.usize(1..=most_kept));
        Some(piles)
    }
}

impl Theory for Heaps {
    fn grundy(&self, piles: &Piles) -> Option<Nimber> {
        Some(piles.iter().map(|&pile| self.grundy_of_pile(pile)).sum())
    }

    fn grundy_of_part(&self, pile: &Piles) -> Result<Option<Nimber>> {
        Ok(self.grundy(pile))
    }

    fn effort(&self, piles: &Piles) -> Effort {
        let is_small = match self.rule {
            Rule::Lasker => piles.iter().copied().fold(0, u64::saturating_add) <= lasker::SEARCHED_STONES,
            _ => piles.iter().all(|&pile| pile <= LENGTH_PILE),
        };
        let is_small = is_small && self.fewest_positions(piles) <= Some(LENGTH_POSITIONS);
        if is_small { Effort::Quick } else { Effort::None }
    }

    fn moves_in_part<'a>(&'a self, piles: &'a Piles, pile: usize, target: Nimber) -> Option<Moves<'a, Heaps>> {
        let to_move = move |parts| Move { pile, parts };
        Some(match self.rule {
            Rule::Lasker => Box::new(lasker::options_to(piles[pile], target).map(to_move)),
            _ => Box::new(self.options_to(piles[pile], target).map(to_move)),
        })
    }
}
