//! The pairs, and a move in all of them at once.

use crate::{
    document::figure::Part,
    games::{
        euclid::{Euclid, Pair},
        prelude::*,
    },
    search::LengthRule,
};
use itertools::Itertools;

pub struct EverySg;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pairs(pub Vec<Pair>);

/// For each unfinished pair: its index, and what is left of its larger pile.
pub type Move = Vec<(usize, u64)>;

/// An unfinished pair, and how many of its moves to list.
#[derive(Clone, Copy)]
pub struct Component {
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
    pub fn components(&self) -> Vec<Component> {
        let component = |pair: usize| self.0[pair].divide().map(|(quotient, _)| Component { pair, options: quotient });
        (0..self.0.len()).filter_map(component).collect()
    }

    /// Every way to pick one move in each component. The first component's move changes fastest.
    pub fn combinations(&self, components: Vec<Component>) -> impl Iterator<Item = Move> {
        let moves_in = move |Component { pair, options }| {
            (0..options).map_while(move |j| self.0[pair].option(j)).map(move |left| (pair, left))
        };
        let combinations = components.into_iter().rev().map(moves_in).multi_cartesian_product();
        // With no component, the product has one empty member, which is no move.
        combinations.filter(|mv| !mv.is_empty()).update(|mv| mv.sort_unstable())
    }
}

impl Game for EverySg {
    type State = Pairs;
    type Move = Move;
    const KIND: Kind = Kind::Outcome;

    fn moves(&self, pairs: &Pairs) -> Result<impl Iterator<Item = Move>> {
        Ok(pairs.combinations(pairs.components()))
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
        let (numbers, components) = (typed::numbers_in(text), pairs.components());
        if numbers.len() != 2 * components.len() {
            return None;
        }
        let mut mv = Move::new();
        for (component, typed) in components.iter().zip(numbers.chunks(2)) {
            mv.push((component.pair, Euclid.read_move(&pairs.0[component.pair], &words::join(typed, " "))?));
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
