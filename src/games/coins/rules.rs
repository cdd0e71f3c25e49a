//! A row of coins, and turning some of them.

use super::head_values::{HeadValues, Rule, Turn};
use crate::games::prelude::*;
use itertools::Itertools;

/// Exercises are this long at most, so every game knows its values that far.
pub const EXERCISE_COINS: u64 = 8;

/// The game's length is searched for only in a row this short.
const SEARCHED_COINS: u64 = 12;

pub struct Coins {
    pub rule: Rule,
    pub head_values: HeadValues,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row {
    /// The places of the heads, counted from 1, from left to right.
    pub heads: Piles,
    /// The number of coins, if the row is written in letters. With 0 it is written as its heads.
    pub letters: u64,
    /// How many heads one move of the ruler game may add, and else 0. Budgets allow for their memory.
    pub most_new_heads: u64,
}

impl State for Row {
    fn bytes(&self) -> usize {
        self.heads.bytes().max(8 * self.most_new_heads as usize).max(self.letters as usize)
    }
}

impl Row {
    pub fn of(heads: &[u64]) -> Row {
        Row { heads: Piles::from_slice(heads), ..Row::default() }
    }

    pub fn last_head(&self) -> u64 {
        self.heads.last().copied().unwrap_or(0)
    }

    pub fn is_head(&self, place: u64) -> bool {
        self.heads.binary_search(&place).is_ok()
    }

    /// A coin that is listed twice was a head, and has been turned.
    fn turned(&self, places: impl Iterator<Item = u64>) -> Row {
        let listed = self.heads.iter().copied().merge(places).dedup_with_count();
        Row { heads: listed.filter(|&(times, _)| times == 1).map(|(_, place)| place).collect(), ..*self }
    }
}

impl Coins {
    fn moves_at(&self, head: u64) -> Moves<'_, Coins> {
        match self.rule {
            Rule::Run => Box::new((1..=head).rev().map(move |first| Turn::Run { first, last: head })),
            Rule::UpTo(most) => {
                let others = (0..most.min(head)).flat_map(move |count| (1..head).combinations(count as usize));
                Box::new(others.map(move |others| Turn::with(others, head)))
            }
        }
    }
}

impl Game for Coins {
    type State = Row;
    type Move = Turn;

    fn moves(&self, row: &Row) -> Result<impl Iterator<Item = Turn>> {
        Ok(row.heads.iter().flat_map(|&head| self.moves_at(head)))
    }

    fn play(&self, row: &Row, turn: &Turn) -> Row {
        match *turn {
            Turn::Places(ref places) => row.turned(places.iter().copied()),
            Turn::Run { first, last } => row.turned(first..=last),
        }
    }

    /// Each head plays as if it were the only one.
    fn parts(&self, row: &Row) -> Vec<Row> {
        if row.heads.len() == 1 {
            return Vec::new();
        }
        row.heads.iter().map(|&head| Row::of(&[head])).collect()
    }
}

/// A row's Grundy value is the xor of the values that its heads would have alone.
impl Theory for Coins {
    fn grundy_of_part(&self, row: &Row) -> Result<Option<Nimber>> {
        Ok(Some(Nimber(self.head_values.value(row.last_head()))))
    }

    fn effort(&self, row: &Row) -> Effort {
        if row.last_head() <= SEARCHED_COINS { Effort::Quick } else { Effort::None }
    }

    fn moves_in_part<'a>(&'a self, row: &'a Row, part: usize, target: Nimber) -> Option<Moves<'a, Coins>> {
        row.heads.get(part).map(|&head| self.head_values.turns(head, target.0))
    }
}
