//! HDU 2516: one n a line, until 0.

use super::Pile;
use crate::{
    contest::log_uniform,
    games::{
        prelude::*,
        problems::common::{either, listed},
        sequences::fibonacci_numbers,
    },
};

const LARGEST: u64 = i32::MAX as u64;
const FIRST_SECOND_WIN: [&str; 2] = ["First win", "Second win"];

pub static CONTEST: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilZero, Shape::Fixed(1)),
    limits: Limits::each(2..=LARGEST),
    sample: "2\n13\n10000\n0\n",
    answer: |case| Ok(either(Pile::opening(case[0])?.outcome() == Outcome::Win, FIRST_SECOND_WIN)),
    edge_cases: || {
        let near_fibonacci = fibonacci_numbers(LARGEST).into_iter().flat_map(|n| [n - 1, n, n + 1]);
        near_fibonacci.chain([LARGEST]).map(|n| vec![n]).collect()
    },
    random: Some(|rng, most| {
        let n = log_uniform(rng, most.min(LARGEST));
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
