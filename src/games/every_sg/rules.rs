//! The pairs, and a move in all of them at once.

use crate::{
    document::figure::Part,
    games::{
        euclid::{Euclid, Pair},
        prelude::*,
    },
    search::LengthRule,
};

pub struct EverySg;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pairs(pub Vec<Pair>);

/// For each unfinished pair: its index, and what is left of its larger pile.
pub type Move = Vec<(usize, u64)>;

/// One wheel of an odometer: a pair, and how many of its moves to go through.
#[derive(Clone, Copy)]
pub struct Wheel {
    pub pair: usize,
    pub options: u64,
}

impl State for Pairs {
    /// Rounded up, since a move here does a division for each pair.
    fn bytes(&self) -> usize {
        self.0.len() * 64
    }
}

impl Pairs {
    pub fn new(numbers: &[u64]) -> Self {
        Pairs(numbers.chunks_exact(2).map(|pair| Pair([pair[0], pair[1]])).collect())
    }

    /// Each unfinished pair, with all of its moves.
    pub fn wheels(&self) -> Vec<Wheel> {
        let mut wheels = Vec::new();
        for (index, pair) in self.0.iter().enumerate() {
            if let Some((quotient, _)) = pair.divide() {
                wheels.push(Wheel { pair: index, options: quotient });
            }
        }
        wheels
    }

    /// Every way to pick one move a pair, counted like an odometer whose first wheel turns fastest.
    pub fn combinations(&self, wheels: Vec<Wheel>) -> impl Iterator<Item = Move> {
        let mut digits = vec![0; wheels.len()];
        let mut is_done = wheels.is_empty();
        std::iter::from_fn(move || {
            if is_done {
                return None;
            }
            let mut mv = Move::new();
            for (wheel, &digit) in wheels.iter().zip(&digits) {
                mv.push((wheel.pair, self.0[wheel.pair].option(digit)?));
            }
            mv.sort_unstable();
            match (0..wheels.len()).find(|&place| digits[place] + 1 < wheels[place].options) {
                Some(place) => {
                    digits[..place].fill(0);
                    digits[place] += 1;
                }
                None => is_done = true,
            }
            Some(mv)
        })
    }
}

impl Game for EverySg {
    type State = Pairs;
    type Move = Move;
    const KIND: Kind = Kind::Outcome;

    fn moves(&self, pairs: &Pairs) -> Result<impl Iterator<Item = Move>> {
        Ok(pairs.combinations(pairs.wheels()))
    }

    fn play(&self, pairs: &Pairs, mv: &Move) -> Pairs {
        let mut after = pairs.clone();
        for (index, left) in mv {
            after.0[*index] = Euclid.play(&pairs.0[*index], left);
        }
        after
    }

    fn length_rule(&self) -> LengthRule {
        LengthRule::Suspense
    }

    /// The unfinished pairs, sorted. If there is none, one empty pair stands for them.
    fn canonical(&self, pairs: &Pairs) -> Pairs {
        let unfinished = pairs.0.iter().filter(|pair| pair.small() > 0);
        let mut sorted: Vec<Pair> = unfinished.map(|pair| Euclid.canonical(pair)).collect();
        sorted.sort_unstable();
        if sorted.is_empty() {
            sorted.push(Pair([0, 0]));
        }
        Pairs(sorted)
    }
}

impl Notation for EverySg {
    fn write(&self, pairs: &Pairs) -> String {
        words::join(pairs.0.iter().map(|pair| words::join(pair.0, ",")), " ")
    }

    fn name_move(&self, pairs: &Pairs, mv: &Move) -> String {
        words::join(mv.iter().map(|(index, left)| Euclid.name_move(&pairs.0[*index], left)), " ")
    }

    fn read_move(&self, pairs: &Pairs, text: &str) -> Option<Move> {
        let (numbers, wheels) = (typed::numbers_in(text), pairs.wheels());
        if numbers.len() != 2 * wheels.len() {
            return None;
        }
        let mut mv = Move::new();
        for (wheel, typed) in wheels.iter().zip(numbers.chunks(2)) {
            mv.push((wheel.pair, Euclid.read_move(&pairs.0[wheel.pair], &words::join(typed, " "))?));
        }
        Some(mv)
    }

    fn figure(&self, pairs: &Pairs) -> Figure {
        Figure::Parts(pairs.0.iter().map(|pair| Part::new("", Euclid.figure(pair))).collect())
    }

    fn exercise(&self, _: &Pairs, rng: &mut Rng) -> Option<Pairs> {
        Some(Pairs((0..rng.usize(2..=3)).map(|_| Pair([rng.u64(2..=13), rng.u64(2..=9)])).collect()))
    }
}
