//! Euclid's game: take a multiple of the smaller pile from the larger.
//!
//! A pair's Grundy value and step follow from those of the next pair in Euclid's algorithm.

use crate::{
    analysis::{Variant, tables::Grid},
    games::prelude::*,
    search::LengthRule,
};

pub static ENTRY: Entry = Entry {
    aliases: &["poj-2348", "uva-10368"],
    lesson: "every-sg",
    table: Some(table),
    numbers: Numbers::Exactly(2),
    profile: Profile { hint: || t!("euclid-hint"), variants: Variant::length_first, ..Profile::USUAL },
    ..Entry::new("euclid", "34 12", || t!("euclid-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    Ok(spec.load(Euclid)?.position(Pair(spec.two_piles()?)))
}

pub struct Euclid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pair(pub [u64; 2]);

impl State for Pair {}

impl Pair {
    pub fn small(self) -> u64 {
        self.0[0].min(self.0[1])
    }

    pub fn large(self) -> u64 {
        self.0[0].max(self.0[1])
    }

    /// The quotient and remainder of the larger pile by the smaller, unless that is empty.
    pub fn divide(self) -> Option<(u64, u64)> {
        if self.small() == 0 {
            return None;
        }
        Some((self.large() / self.small(), self.large() % self.small()))
    }

    /// What move number `j` leaves of the larger pile: the remainder and `j` times the smaller.
    pub fn option(self, j: u64) -> Option<u64> {
        let (quotient, remainder) = self.divide()?;
        if j < quotient { Some(remainder + j * self.small()) } else { None }
    }
}

impl Game for Euclid {
    type State = Pair;
    /// What is left of the larger pile.
    type Move = u64;

    fn moves(&self, pair: &Pair) -> Result<impl Iterator<Item = u64>> {
        Ok((0..).map_while(|j| pair.option(j)))
    }

    fn play(&self, &Pair([x, y]): &Pair, &left: &u64) -> Pair {
        if x > y { Pair([left, y]) } else { Pair([x, left]) }
    }

    /// The lesson goes on to Every-SG, which counts suspense. Remoteness is the same here, as the best move is unique.
    fn length_rule(&self) -> LengthRule {
        LengthRule::Suspense
    }

    fn canonical(&self, pair: &Pair) -> Pair {
        Pair([pair.small(), pair.large()])
    }
}

impl Notation for Euclid {
    fn write(&self, pair: &Pair) -> String {
        words::join(pair.0, " ")
    }

    fn name_move(&self, pair: &Pair, left: &u64) -> String {
        format!("{}→{left}", pair.large())
    }

    fn read_move(&self, pair: &Pair, text: &str) -> Option<u64> {
        let (_, left) = piles::read_decrease(&[pair.large()], text)?;
        let (_, remainder) = pair.divide()?;
        if left % pair.small() == remainder { Some(left) } else { None }
    }

    fn figure(&self, pair: &Pair) -> Figure {
        Figure::piles(&pair.0)
    }

    fn exercise(&self, _: &Pair, rng: &mut Rng) -> Option<Pair> {
        let small = rng.u64(3..=25);
        Some(Pair([small + rng.u64(1..=small * 3 / 2), small]))
    }
}

#[derive(Clone, Copy)]
pub struct Measures {
    pub grundy: u64,
    pub step: u64,
}

impl Pair {
    pub fn measures(self) -> Measures {
        let Some((k, r)) = self.divide() else { return Measures { grundy: 0, step: 0 } };
        let below = Pair([r, self.small()]).measures();
        Measures {
            // The options are `below` and this pair for each smaller k: they count up from 0, skipping below's value.
            grundy: if k <= below.grundy { k - 1 } else { k },
            step: below.step + 1 + u64::from(k >= 2 && below.grundy != 0),
        }
    }

    pub fn outcome(self) -> Outcome {
        Outcome::win_if(self.measures().grundy != 0)
    }
}

impl Theory for Euclid {
    fn grundy(&self, pair: &Pair) -> Option<Nimber> {
        Some(Nimber(pair.measures().grundy))
    }

    fn length(&self, pair: &Pair) -> Option<u64> {
        Some(pair.measures().step)
    }

    /// Move number j, from 1 on, leads to the value j - 1 or j.
    fn moves_to<'a>(&'a self, pair: &'a Pair, Nimber(target): Nimber) -> Option<Moves<'a, Euclid>> {
        let numbers = if target == 0 { vec![0, 1] } else { vec![0, target, target + 1] };
        Some(Box::new(numbers.into_iter().filter_map(|j| pair.option(j))))
    }
}

pub fn chain(pair: Pair, report: &mut Report) {
    let pairs = std::iter::successors(Some(pair), |pair| pair.divide().map(|(_, r)| Pair([r, pair.small()])));
    let rows = pairs.map(|pair| {
        let measures = pair.measures();
        let (k, r) = pair.divide().map_or(("-".into(), "-".into()), |(k, r)| (Span::from(k), Span::from(r)));
        let flag = Role::of(Value::Outcome(pair.outcome())).span(u8::from(measures.grundy != 0));
        spans![pair.small(), pair.large(), k, r, flag, measures.step, measures.grundy]
    });
    report.add(Table::new(spans!["x", "y", "k", "r", t!("head-flag"), t!("head-step"), "SG"], rows));
    report.fact("flag", u8::from(pair.outcome() == Outcome::Win));
}

pub fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let (euclid, to) = (spec.load(Euclid)?, sizes.last(9, Grid::SIDE)?.max(1));
    let mut grid = Grid::new(["x", "y"], 0..=to, 0..=to, &|x, y| euclid.position(Pair([x, y])));
    let mut report = Report::default();
    grid.show_outcomes(&mut report)?;
    if grid.has_grundy_values() && sizes.columns.grundy {
        grid.show_values(sizes.columns, &mut report)?;
    }
    if grid.has_grundy_values() && sizes.columns.lengths {
        grid.show(t!("grid-steps"), Position::full_value, &mut report)?;
    }
    grid.has_lengths = true;
    Ok(ValueTable::new(report, grid))
}

impl Teach for Euclid {
    fn explain(&self, pair: &Pair, _: &Position, report: &mut Report) -> Result<()> {
        report.say(t!("euclid-chain"));
        chain(*pair, report);
        Ok(())
    }
}
