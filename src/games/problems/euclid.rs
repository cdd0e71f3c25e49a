//! Euclid's game, alone and several at once.

use super::common::{INT, either, listed, wins_nim};
use crate::{
    contest::log_uniform,
    games::{euclid::Pair, every_sg::Pairs, prelude::*},
};

const STAN_OLLIE: [&str; 2] = ["Stan wins", "Ollie wins"];

pub static POJ_2348: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilZero, Shape::Fixed(2)),
    limits: Limits::each(1..=INT),
    sample: "34 12\n15 24\n0 0\n",
    answer: |case| Ok(either(Pair([case[0], case[1]]).outcome() == Outcome::Win, STAN_OLLIE)),
    edge_cases: || {
        let fibonacci =
            std::iter::successors(Some([1, 2]), |&[x, y]| Some([y, x + y])).take_while(|pair| pair[1] <= INT);
        let corners = [[INT, 1], [1, INT], [INT, INT], [INT - 1, INT], [INT, 1 << 30]];
        fibonacci.chain(corners).map(Vec::from).collect()
    },
    random: Some(|rng, most| random_pair(rng, most.min(INT)).to_vec()),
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

pub static LUOGU_P1290: ListedProblem = ListedProblem {
    format: Format::new(Layout::Counted, Shape::Fixed(2)),
    most_cases: 6,
    limits: Limits::each(1..=INT),
    sample: "2\n25 7\n24 15\n",
    answer: POJ_2348.answer,
    edge_cases: || vec![vec![1 << 30, (1 << 30) + 1], vec![1_134_903_170, 1_836_311_903], vec![INT, 1 << 30]],
    random: POJ_2348.random,
    ..listed("luogu-p1290", "Luogu P1290", "欧几里德的游戏", "euclid")
};

/// Built from the end backwards, mostly by forced moves: random piles would soon offer a choice.
fn random_pair(rng: &mut Rng, most: u64) -> [u64; 2] {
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

const MOST: u64 = 1000;
const MM_GG: [&str; 2] = ["MM", "GG"];

pub static HDU_3595: ListedProblem = ListedProblem {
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
