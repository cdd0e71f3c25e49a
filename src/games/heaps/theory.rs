//! Each pile is a game of its own, with its value in a table or a period.

use super::rules::Heaps;
use crate::games::{
    prelude::*,
    splits::{Move, Parts},
};

/// With a larger pile the game's length is beyond a quick search, each step of which may scan the pile.
const LENGTH_PILE: u64 = 10_000;

impl Heaps {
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

impl Theory for Heaps {
    fn grundy_of_part(&self, pile: &Piles) -> Result<Option<Nimber>> {
        Ok(Some(self.values.of(pile[0])))
    }

    fn length_effort(&self, piles: &Piles) -> Effort {
        if piles.iter().all(|&pile| pile <= LENGTH_PILE) { Effort::Quick } else { Effort::None }
    }

    fn moves_in_part<'a>(&'a self, piles: &'a Piles, pile: usize, target: Nimber) -> Result<Option<Moves<'a, Heaps>>> {
        Ok(Some(Box::new(self.options_to(piles[pile], target).map(move |parts| Move { pile, parts }))))
    }
}
