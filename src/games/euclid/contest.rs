//! POJ 2348, "Euclid's Game": pairs, until `0 0`.

use super::Pair;
use crate::{
    contest::log_uniform,
    games::{
        prelude::*,
        problems::common::{either, listed},
    },
};

const LARGEST: u64 = i32::MAX as u64;
pub const STAN_OLLIE: [&str; 2] = ["Stan wins", "Ollie wins"];

pub static CONTEST: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilZero, Shape::Fixed(2)),
    limits: Limits::each(1..=LARGEST),
    sample: "34 12\n15 24\n0 0\n",
    answer: |case| Ok(either(Pair([case[0], case[1]]).outcome() == Outcome::Win, STAN_OLLIE)),
    edge_cases: || {
        let fibonacci =
            std::iter::successors(Some([1, 2]), |&[x, y]| Some([y, x + y])).take_while(|pair| pair[1] <= LARGEST);
        let corners = [[LARGEST, 1], [1, LARGEST], [LARGEST, LARGEST], [LARGEST - 1, LARGEST], [LARGEST, 1 << 30]];
        fibonacci.chain(corners).map(Vec::from).collect()
    },
    random: Some(|rng, most| random_pair(rng, most.min(LARGEST)).to_vec()),
    pitfalls: &[Pitfall {
        name: "always-remainder",
        describe: || t!("euclid-pitfall"),
        answer: |case| {
            let rows = std::iter::successors(Some((case[0].min(case[1]), case[0].max(case[1]))), |&(x, y)| {
                Some((y.checked_rem(x)?, x))
            });
            Some(either(rows.count() % 2 == 0, STAN_OLLIE))
        },
    }],
    ..listed("poj-2348", "POJ 2348", "Euclid's Game", "euclid")
};

/// Built from the end backwards, mostly by forced moves: random piles would soon offer a choice.
pub fn random_pair(rng: &mut Rng, most: u64) -> [u64; 2] {
    let bound = log_uniform(rng, most);
    let mut pair = [0, log_uniform(rng, bound.isqrt())];
    while let Some(large) =
        Some(pair[0] + pair[1] * if rng.usize(..4) == 0 { rng.u64(2..=4) } else { 1 }).filter(|&large| large <= bound)
    {
        pair = [pair[1], large];
    }
    pair[0] = pair[0].max(1);
    rng.shuffle(&mut pair);
    pair
}
