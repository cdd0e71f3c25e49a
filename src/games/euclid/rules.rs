//! Two piles and their moves.

use crate::{games::prelude::*, search::LengthRule};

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
