//! Problems whose case is one number: Fibonacci Nim, and the multiplication game.

use super::common::{INT, either, listed};
use crate::{
    contest::log_uniform,
    games::{fibonacci::Pile, multiplication::Race, prelude::*, sequences::fibonacci_numbers},
};

const FIRST_SECOND_WIN: [&str; 2] = ["First win", "Second win"];

/// A case for each of the numbers, and for its neighbours.
fn around(numbers: impl IntoIterator<Item = u64>) -> Vec<Case> {
    numbers.into_iter().flat_map(|n| [vec![n - 1], vec![n], vec![n + 1]]).collect()
}

pub static HDU_2516: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilZero, Shape::Fixed(1)),
    limits: Limits::each(2..=INT),
    sample: "2\n13\n10000\n0\n",
    answer: |case| Ok(either(Pile::opening(case[0])?.outcome() == Outcome::Win, FIRST_SECOND_WIN)),
    edge_cases: || [around(fibonacci_numbers(INT)), vec![vec![INT]]].concat(),
    random: Some(|rng, most| {
        let n = log_uniform(rng, most.min(INT));
        let near = fibonacci_numbers(n).pop().unwrap_or(n);
        vec![[n, near, near, near + 1, near - 1][rng.usize(..5)]]
    }),
    pitfalls: &[Pitfall {
        name: "missing-two",
        describe: || t!("fibonacci-pitfall"),
        answer: |case| {
            Some(either(fibonacci_numbers(case[0]).into_iter().skip(2).all(|n| n != case[0]), FIRST_SECOND_WIN))
        },
    }],
    ..listed("hdu-2516", "HDU 2516", "取石子游戏", "fibonacci")
};

const LARGEST_TARGET: u64 = 4_294_967_294;
const STAN_OLLIE: [&str; 2] = ["Stan wins.", "Ollie wins."];

pub static HDU_1517: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilEnd, Shape::Fixed(1)),
    limits: Limits::each(2..=LARGEST_TARGET),
    sample: "162\n17\n34012226\n",
    answer: |case| Ok(either(Race::new(case[0], 1)?.outcome() == Outcome::Win, STAN_OLLIE)),
    edge_cases: || around(run_ends().chain([INT, LARGEST_TARGET - 1])),
    random: Some(|rng, most| {
        let n = log_uniform(rng, most.min(LARGEST_TARGET));
        let run_end = run_ends().take_while(|&run_end| run_end <= n).last().unwrap_or(n);
        vec![if rng.bool() { n } else { run_end + rng.u64(0..=4) - 1 }]
    }),
    pitfalls: &[
        Pitfall {
            name: "round-down",
            describe: || t!("multiplication-pitfall-floor"),
            answer: |case| Some(backward(case[0] as i64, |n, divisor| n / divisor)),
        },
        Pitfall {
            name: "signed-32-bit",
            describe: || t!("multiplication-pitfall-int"),
            answer: |case| Some(backward((case[0] as i32).into(), |n, divisor| (n + divisor - 1) / divisor)),
        },
    ],
    ..listed("hdu-1517", "HDU 1517", "A Multiplication Game", "multiplication")
};

/// The last n of each run with one winner.
fn run_ends() -> impl Iterator<Item = u64> {
    (0..8).flat_map(|round| [9, 18].map(|factor| 18u64.pow(round) * factor)).filter(|&n| n <= LARGEST_TARGET)
}

fn backward(mut n: i64, divide: fn(i64, i64) -> i64) -> Answer {
    let mut rows = 0;
    while n > 1 {
        n = divide(n, [9, 2][rows % 2]);
        rows += 1;
    }
    either(rows % 2 == 1, STAN_OLLIE)
}
