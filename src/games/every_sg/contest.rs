//! HDU 3595, "GG and MM": a count and that many pairs, until the input ends.

use super::Pairs;
use crate::{
    contest::log_uniform,
    games::{
        euclid::random_pair,
        prelude::*,
        problems::common::{either, listed, wins_nim},
    },
};

const MOST: u64 = 1000;
const MM_GG: [&str; 2] = ["MM", "GG"];

pub static CONTEST: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilEnd, Shape::List(List { each: 2, ..List::PLAIN })),
    limits: Limits { items: 1..=MOST, numbers: 1..=MOST },
    most_cases: 100,
    sample: "3\n1 1\n1 1\n1 1\n1\n3 2\n",
    answer: |case| Ok(either(Pairs::new(case).outcome() == Outcome::Win, MM_GG)),
    edge_cases: || {
        let many = |pair: [u64; 2]| pair.repeat(MOST as usize);
        let last_decides = [&many([1, 1])[2..], &[610, 987]].concat();
        vec![
            vec![MOST, MOST],
            vec![1, MOST],
            vec![MOST, MOST - 1],
            vec![610, 987],
            vec![610, 377],
            many([MOST, MOST]),
            last_decides,
        ]
    },
    random: Some(|rng, most| {
        (0..log_uniform(rng, most.min(MOST))).flat_map(|_| random_pair(rng, most.min(MOST))).collect()
    }),
    pitfalls: &[
        Pitfall {
            name: "xor-of-flags",
            describe: || t!("every-pitfall-flags"),
            answer: |case| Some(either(wins_nim(grundy_values(case).map(|grundy| grundy.min(1))), MM_GG)),
        },
        Pitfall {
            name: "xor-of-grundy",
            describe: || t!("every-pitfall-grundy"),
            answer: |case| Some(either(wins_nim(grundy_values(case)), MM_GG)),
        },
    ],
    ..listed("hdu-3595", "HDU 3595", "GG and MM", "every-sg")
};

fn grundy_values(case: &[u64]) -> impl Iterator<Item = u64> {
    Pairs::new(case).0.into_iter().map(|pair| pair.measures().grundy)
}
