//! HDU 1517: one n a line, until the input ends.

use super::Race;
use crate::{
    contest::log_uniform,
    games::{
        prelude::*,
        problems::common::{either, listed},
    },
};

const LARGEST: u64 = 4_294_967_294;
const STAN_OLLIE: [&str; 2] = ["Stan wins.", "Ollie wins."];

pub static CONTEST: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilEnd, Shape::Fixed(1)),
    limits: Limits::each(2..=LARGEST),
    sample: "162\n17\n34012226\n",
    answer: |case| Ok(either(Race::new(case[0], 1)?.outcome() == Outcome::Win, STAN_OLLIE)),
    edge_cases: || {
        run_ends().chain([i32::MAX as u64, LARGEST - 1]).flat_map(|n| [n - 1, n, n + 1]).map(|n| vec![n]).collect()
    },
    random: Some(|rng, most| {
        let n = log_uniform(rng, most.min(LARGEST));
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
    (0..8).flat_map(|round| [9, 18].map(|factor| 18u64.pow(round) * factor)).filter(|&n| n <= LARGEST)
}

fn backward(mut n: i64, divide: fn(i64, i64) -> i64) -> Answer {
    let mut rows = 0;
    while n > 1 {
        n = divide(n, [9, 2][rows % 2]);
        rows += 1;
    }
    either(rows % 2 == 1, STAN_OLLIE)
}
