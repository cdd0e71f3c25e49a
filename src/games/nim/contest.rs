//! POJ 2234, "Matches Game": a count and the piles, until the input ends.

use super::Nim;
use crate::{
    contest::log_uniform,
    games::{
        prelude::*,
        problems::common::{either, listed},
    },
};

const PILES: usize = 20;
const STONES: u64 = 10_000_000;
const YES_NO: [&str; 2] = ["Yes", "No"];

pub static CONTEST: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilEnd, Shape::List(List { own_line: false, ..List::PLAIN })),
    limits: Limits { items: 1..=PILES as u64, numbers: 1..=STONES },
    sample: "2 45 45\n3 3 6 9\n",
    answer: |piles| Ok(either(Nim::xor(piles) != Nimber::ZERO, YES_NO)),
    edge_cases: || {
        let pairs = (1..24).map(|bit| vec![1 << bit, 1 << bit]);
        pairs.chain([vec![STONES; PILES], vec![STONES; PILES - 1], vec![1; PILES], vec![STONES, STONES - 1]]).collect()
    },
    random: Some(random),
    pitfalls: &[Pitfall {
        name: "sum-parity",
        describe: || t!("nim-pitfall-sum"),
        answer: |piles| Some(either(piles.iter().filter(|&pile| pile % 2 == 1).count() % 2 == 1, YES_NO)),
    }],
    ..listed("poj-2234", "POJ 2234", "Matches Game", "nim")
};

fn random(rng: &mut Rng, most: u64) -> Case {
    let largest = log_uniform(rng, most.min(STONES));
    let mut piles: Case = (0..rng.u64(1..=most.min(PILES as u64 - 1))).map(|_| rng.u64(1..=largest)).collect();
    // The last pile makes a loss, or misses one by a single bit.
    let miss = if rng.bool() { 0 } else { 1 << rng.u32(0..=largest.ilog2()) };
    piles.extend(Some(xor::total(piles.clone()) ^ miss).filter(|&pile| pile > 0));
    rng.shuffle(&mut piles);
    piles
}
