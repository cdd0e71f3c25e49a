//! Wythoff's game: take from one pile, or the same number from both.
//!
//! The losing pairs have a formula in exact integers. The Grundy values have none, and come from a table.

use crate::{analysis::tables::Grid, games::prelude::*};
use std::cell::RefCell;

pub static ENTRY: Entry = Entry {
    aliases: &["wythoffs-game", "威佐夫博弈", "威佐夫博奕", "威佐夫游戏", "威佐夫"],
    lesson: "classics",
    table: Some(table),
    numbers: Numbers::Exactly(2),
    profile: Profile { hint: || t!("wythoff-hint"), ..Profile::USUAL },
    ..Entry::new("wythoff", "4 6", || t!("wythoff-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    Ok(spec.load(Wythoff::default())?.position(spec.two_piles()?))
}

#[derive(Default)]
pub struct Wythoff {
    /// The theory's table of Grundy values, as far as it has been needed.
    pub grundy_values: RefCell<Vec<Vec<u16>>>,
}

pub type Pair = [u64; 2];

impl Game for Wythoff {
    type State = Pair;
    /// The piles that are left.
    type Move = Pair;

    fn moves(&self, &[x, y]: &Pair) -> Result<impl Iterator<Item = Pair>> {
        let from_first = (0..x).map(move |left| [left, y]);
        let from_second = (0..y).map(move |left| [x, left]);
        let from_both = (1..=x.min(y)).rev().map(move |taken| [x - taken, y - taken]);
        Ok(from_first.chain(from_second).chain(from_both))
    }

    fn play(&self, _: &Pair, left: &Pair) -> Pair {
        *left
    }

    fn canonical(&self, &[x, y]: &Pair) -> Pair {
        [x.min(y), x.max(y)]
    }
}

impl Notation for Wythoff {
    fn name_move(&self, pair: &Pair, left: &Pair) -> String {
        if left[1] == pair[1] {
            piles::name_move(pair, 0, &[left[0]])
        } else if left[0] == pair[0] {
            piles::name_move(pair, 1, &[left[1]])
        } else {
            format!("{}→{} {}→{}", pair[0], left[0], pair[1], left[1])
        }
    }

    fn read_move(&self, pair: &Pair, text: &str) -> Option<Pair> {
        if let [x, x_left, y, y_left] = typed::numbers_in(text)[..] {
            let taken = x.checked_sub(x_left)?;
            let names_both = *pair == [x, y] || *pair == [y, x];
            let is_legal = names_both && taken > 0 && y.checked_sub(y_left) == Some(taken);
            return if is_legal { Some([pair[0] - taken, pair[1] - taken]) } else { None };
        }
        let (pile, stones) = piles::read_decrease(pair, text)?;
        let mut left = *pair;
        left[pile] = stones;
        Some(left)
    }

    fn figure(&self, pair: &Pair) -> Figure {
        Figure::piles(pair)
    }

    fn exercise(&self, _: &Pair, rng: &mut Rng) -> Option<Pair> {
        Some([rng.u64(1..=12), rng.u64(2..=20)])
    }
}

/// The largest pile whose Grundy values are worked out.
const WYTHOFF_GRUNDY: u64 = 1_000;

/// floor(k × phi), as (k + sqrt(5k²)) / 2: floating point goes wrong long before 10^18.
fn times_phi(k: u64) -> u64 {
    let k = u128::from(k);
    ((k + (5 * k * k).isqrt()) / 2) as u64
}

pub fn losing_pair(k: u64) -> [u64; 2] {
    [times_phi(k), times_phi(k) + k]
}

/// Every number is in exactly one losing pair. This is the other number of it.
fn partner(pile: u64) -> u64 {
    // pile / phi = pile × phi - pile, so k is about `below` for a smaller pile and `pile - below` for a larger.
    let below = times_phi(pile) - pile;
    let pairs = [below + 1, pile - below].map(losing_pair);
    pairs.into_iter().find(|pair| pair.contains(&pile)).map_or(0, |[x, y]| x + y - pile)
}

/// Each row, column and diagonal keeps its values as a bit set, so a mex is a few words of work.
fn grundy_table(side: usize) -> Vec<Vec<u16>> {
    let lines = |count: usize| vec![vec![0u64; 3 * side / 64 + 1]; count];
    let (mut rows, mut columns, mut diagonals) = (lines(side), lines(side), lines(2 * side));
    let mut cell = |x: usize, y: usize| {
        let sets = [&mut rows[x], &mut columns[y], &mut diagonals[side + x - y]];
        let taken = |word: usize| sets[0][word] | sets[1][word] | sets[2][word];
        let word = (0..).find(|&word| taken(word) != u64::MAX).unwrap_or(0);
        let bit = taken(word).trailing_ones();
        for set in sets {
            set[word] |= 1 << bit;
        }
        word as u16 * 64 + bit as u16
    };
    (0..side).map(|x| (0..side).map(|y| cell(x, y)).collect()).collect()
}

impl Theory for Wythoff {
    fn value(&self, &[x, y]: &Pair) -> Option<Value> {
        Some(Value::Outcome(Outcome::win_if(partner(x) != y)))
    }

    fn grundy(&self, pair: &Pair) -> Option<Nimber> {
        let [small, large] = self.canonical(pair);
        if large > WYTHOFF_GRUNDY {
            return None;
        }
        let mut table = self.grundy_values.borrow_mut();
        if table.len() <= large as usize {
            *table = grundy_table((large as usize + 1).next_power_of_two());
        }
        Some(Nimber(table[small as usize][large as usize].into()))
    }

    /// A winning move keeps the second pile, the first, or their difference.
    fn good_moves<'a>(&'a self, &[x, y]: &'a Pair) -> Option<Moves<'a, Wythoff>> {
        let [small, large] = losing_pair(x.abs_diff(y));
        let losses = [[partner(y), y], [x, partner(x)], if x < y { [small, large] } else { [large, small] }];
        Some(Box::new(losses.into_iter().filter(move |left| left[0] <= x && left[1] <= y)))
    }
}

pub fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let (game, to) = (spec.load(Wythoff::default())?, sizes.last(10, Grid::SIDE)?);
    let grid = Grid::new(["x", "y"], 0..=to, 0..=to, &|x, y| game.position([x, y]));
    let mut report = Report::default();
    grid.show_values(sizes.columns, &mut report)?;
    let losing = grid.losses()?.into_iter().filter(|[x, y]| x <= y).map(|[x, y]| format!("({x}, {y})"));
    report.say(t!("wythoff-losing", losing = words::or_none(words::join(losing, ", "))));
    Ok(ValueTable::new(report, grid))
}

impl Teach for Wythoff {
    fn explain(&self, pair: &Pair, _: &Position, report: &mut Report) -> Result<()> {
        let [small, large] = self.canonical(pair);
        let k = large - small;
        report.say(t!("wythoff-theory", k));
        let row = |other: u64| {
            let [smaller, larger] = losing_pair(other);
            [other, smaller, larger].map(|n| Role::Mark.when(other == k).span(n)).into()
        };
        let header = spans!["k", t!("head-smaller"), t!("head-larger")];
        report.add(Table::new(header, (k.saturating_sub(2)..=k + 2).map(row)));
        report.say(if losing_pair(k) == [small, large] {
            t!("wythoff-is", small, large)
        } else {
            t!("wythoff-is-not", small, large)
        });
        Ok(())
    }
}
