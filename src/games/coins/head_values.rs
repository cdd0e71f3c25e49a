//! Which coins a move may turn, the Grundy value of a row with one head, and the turns that leave a given value.

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// From one coin to so many, anywhere.
    UpTo(u64),
    /// Any number of coins that lie side by side.
    Run,
}

/// The rightmost coin of a move is a head.
#[derive(Clone)]
pub enum Turn {
    /// From left to right.
    Places(Vec<u64>),
    Run {
        first: u64,
        last: u64,
    },
}

impl Turn {
    pub fn with(mut others: Vec<u64>, head: u64) -> Turn {
        others.push(head);
        Turn::Places(others)
    }
}

/// The entries in all the tables of one game.
const TABLE_ENTRIES: usize = 32_000_000;

type Turns<'a> = Box<dyn Iterator<Item = Turn> + 'a>;

pub enum HeadValues {
    /// One coin a move: each head is worth 1.
    Single,
    /// Turning Turtles: a head is worth its place.
    Turtles,
    MockTurtles,
    /// A head is worth the largest power of two that divides its place.
    Ruler,
    Tabled(Tables),
}

/// The numbers with an odd count of ones in binary, in order: 1, 2, 4, 7, 8, 11, …
pub fn mock_turtle(place: u64) -> u64 {
    let even = 2 * (place - 1);
    if even.count_ones() % 2 == 1 { even } else { even + 1 }
}

/// The xor of the ruler's values at the places from 1 to `last`.
fn ruler_total(last: u64) -> u64 {
    last ^ (last >> 1)
}

/// The `last` that has this `ruler_total`.
fn ruler_last(total: u64) -> u64 {
    (0..u64::BITS).fold(0, |last, shift| last ^ (total >> shift))
}

/// In Mock Turtles: the places of two coins left of `head` whose values xor to `target`.
///
/// Counted from 0, the two places xor to half the target, so the larger has the top bit of that half.
fn mock_pairs(head: u64, target: u64) -> impl Iterator<Item = Vec<u64>> {
    let (half, top) = (target / 2, 1 << (target / 2).ilog2());
    let larger = std::iter::successors(Some(top), move |last| Some((last + 1) | top));
    larger.take_while(move |larger| larger + 1 < head).map(move |larger| vec![(larger ^ half) + 1, larger + 1])
}

impl HeadValues {
    /// Fails with the last place that is within reach.
    pub fn new(rule: Rule, reach: u64) -> Result<HeadValues, u64> {
        Ok(match rule {
            Rule::UpTo(1) => HeadValues::Single,
            Rule::UpTo(2) => HeadValues::Turtles,
            Rule::UpTo(3) => HeadValues::MockTurtles,
            Rule::UpTo(most) => HeadValues::Tabled(Tables::new(most, reach)?),
            Rule::Run => HeadValues::Ruler,
        })
    }

    /// Place 0 stands for no head.
    pub fn value(&self, place: u64) -> u64 {
        match self {
            _ if place == 0 => 0,
            HeadValues::Single => 1,
            HeadValues::Turtles => place,
            HeadValues::MockTurtles => mock_turtle(place),
            HeadValues::Ruler => 1 << place.trailing_zeros(),
            HeadValues::Tabled(tables) => tables.values[place as usize],
        }
    }

    /// The moves at `head` in which the values of the other coins xor to `target`.
    pub fn turns(&self, head: u64, target: u64) -> Turns<'_> {
        let one_other = |other: u64| Some(Turn::Places(vec![other, head])).filter(|_| other < head).into_iter();
        match self {
            HeadValues::Ruler => {
                let before = ruler_last(ruler_total(head - 1) ^ target);
                Box::new((before..head).take(1).map(move |before| Turn::Run { first: before + 1, last: head }))
            }
            HeadValues::Tabled(tables) => {
                Box::new(tables.choices(head - 1, tables.others, target).map(move |others| Turn::with(others, head)))
            }
            _ if target == 0 => Box::new(std::iter::once(Turn::Places(vec![head]))),
            HeadValues::Single => Box::new(std::iter::empty()),
            HeadValues::Turtles => Box::new(one_other(target)),
            HeadValues::MockTurtles if target.count_ones() % 2 == 1 => Box::new(one_other(target / 2 + 1)),
            HeadValues::MockTurtles => Box::new(mock_pairs(head, target).map(move |others| Turn::with(others, head))),
        }
    }
}

/// For a rule with no formula.
pub struct Tables {
    /// The most coins that are turned beside the head.
    others: u8,
    values: Vec<u64>,
    /// `fewest[n][x]` is the least number of coins, among the first n, whose values xor to x.
    fewest: Vec<Vec<u8>>,
}

impl Tables {
    fn new(most: u64, reach: u64) -> Result<Tables, u64> {
        // No row within reach is long enough for more to matter.
        let others = (most - 1).min(100) as u8;
        let (mut tables, mut entries) = (Tables { others, values: vec![0], fewest: vec![vec![0]] }, 0);
        for place in 1..=reach {
            let before = &tables.fewest[place as usize - 1];
            let value = before.iter().position(|&coins| coins > others).unwrap_or(before.len());
            let len = (value + 1).next_power_of_two();
            entries += len;
            if entries > TABLE_ENTRIES {
                return Err(place - 1);
            }
            let coins = |total: usize| before.get(total).copied().unwrap_or(u8::MAX);
            let with_this = (0..len).map(|total| coins(total).min(coins(total ^ value).saturating_add(1))).collect();
            tables.fewest.push(with_this);
            tables.values.push(value as u64);
        }
        Ok(tables)
    }

    fn can_make(&self, last: u64, coins: u8, target: u64) -> bool {
        self.fewest[last as usize].get(target as usize).is_some_and(|&fewest| fewest <= coins)
    }

    /// Every choice of at most so many `coins`, among the places up to `last`, whose values xor to `target`.
    fn choices(&self, last: u64, coins: u8, target: u64) -> Box<dyn Iterator<Item = Vec<u64>> + '_> {
        let none = if target == 0 { Some(Vec::new()) } else { None };
        let rest = move |place: u64| target ^ self.values[place as usize];
        let rightmost = (1..=last).filter(move |&place| coins > 0 && self.can_make(place - 1, coins - 1, rest(place)));
        let some = rightmost.flat_map(move |place| {
            self.choices(place - 1, coins - 1, rest(place)).map(move |others| [others, vec![place]].concat())
        });
        Box::new(none.into_iter().chain(some))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_formulas_agree_with_the_tables() {
        for (most, formula) in [(2, HeadValues::Turtles), (3, HeadValues::MockTurtles)] {
            let values: Vec<u64> = (0..=1000).map(|place| formula.value(place)).collect();
            assert_eq!(Tables::new(most, 1000).unwrap().values, values);
        }
    }
}
