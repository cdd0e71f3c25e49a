//! HDU 3595, "GG and MM": a count and that many pairs, until the input ends.

use super::Pairs;
use crate::{
    analysis::xor,
    contest::log_uniform,
    games::{euclid::random_pair, prelude::*, problems::common::listed},
};

const MOST: u64 = 1000;

pub static CONTEST: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilEnd, Shape::List(List { each: 2, ..List::PLAIN })),
    limits: Limits { items: 1..=MOST, numbers: 1..=MOST },
    most_cases: 100,
    sample: "3\n1 1\n1 1\n1 1\n1\n3 2\n",
    answer: |case| Ok(answer(Pairs::new(case).outcome() == Outcome::Win)),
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
            answer: |case| {
                Some(answer(xor::total(Pairs::new(case).0.iter().map(|pair| pair.measures().grundy.min(1))) != 0))
            },
        },
        Pitfall {
            name: "xor-of-grundy",
            describe: || t!("every-pitfall-grundy"),
            answer: |case| Some(answer(xor::total(Pairs::new(case).0.iter().map(|pair| pair.measures().grundy)) != 0)),
        },
    ],
    ..listed("hdu-3595", "HDU 3595", "GG and MM", "every-sg")
};

fn answer(wins: bool) -> Answer {
    if wins { "MM" } else { "GG" }.into()
}
