//! Nim, and Georgia and Bob, which is Nim on the gaps between pieces.

use super::common::{either, listed};
use crate::{
    contest::log_uniform,
    games::{
        georgia_and_bob::{GeorgiaAndBob, Strip},
        nim::Nim,
        prelude::*,
    },
};
use itertools::Itertools;

const PILES: usize = 20;
const STONES: u64 = 10_000_000;
const YES_NO: [&str; 2] = ["Yes", "No"];

pub static POJ_2234: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilEnd, Shape::List(List { own_line: false, ..List::PLAIN })),
    limits: Limits { items: 1..=PILES as u64, numbers: 1..=STONES },
    sample: "2 45 45\n3 3 6 9\n",
    answer: |piles| Ok(either(Nim::xor(piles) != Nimber::ZERO, YES_NO)),
    edge_cases: || {
        let pairs = (1..24).map(|bit| vec![1 << bit, 1 << bit]);
        pairs.chain([vec![STONES; PILES], vec![STONES; PILES - 1], vec![1; PILES], vec![STONES, STONES - 1]]).collect()
    },
    random: Some(random_piles),
    pitfalls: &[Pitfall {
        name: "sum-parity",
        describe: || t!("nim-pitfall-sum"),
        answer: |piles| Some(either(piles.iter().filter(|&pile| pile % 2 == 1).count() % 2 == 1, YES_NO)),
    }],
    ..listed("poj-2234", "POJ 2234", "Matches Game", "nim")
};

pub static LUOGU_P2197: ListedProblem = ListedProblem {
    most_cases: 10,
    limits: Limits { items: 1..=10_000, numbers: 0..=9_999 },
    sample: "2\n2\n1 1\n2\n1 0\n",
    answer: POJ_2234.answer,
    pitfalls: POJ_2234.pitfalls,
    ..listed("luogu-p2197", "Luogu P2197", "【模板】Nim 游戏", "nim")
};

fn random_piles(rng: &mut Rng, most: u64) -> Case {
    let largest = log_uniform(rng, most.min(STONES));
    let mut piles: Case = (0..rng.u64(1..=most.min(PILES as u64 - 1))).map(|_| rng.u64(1..=largest)).collect();
    // The last pile makes a loss, or misses one by a single bit.
    let miss = if rng.bool() { 0 } else { 1 << rng.u32(0..=largest.ilog2()) };
    piles.extend(Some(xor::total(piles.clone()) ^ miss).filter(|&pile| pile > 0));
    rng.shuffle(&mut piles);
    piles
}

const PIECES: u64 = 1000;
const SQUARES: u64 = 10_000;

pub static POJ_1704: ListedProblem = ListedProblem {
    limits: Limits { items: 1..=PIECES, numbers: 1..=SQUARES },
    most_cases: 20,
    sample: "2\n3\n1 2 3\n8\n1 5 6 7 9 12 14 17\n",
    answer: |squares| Ok(answer(Strip::new(squares)?.xor())),
    allows: |squares| squares.iter().all_unique(),
    edge_cases: || {
        let spread = |step: u64| (1..=PIECES).rev().map(|piece| piece * step).collect();
        vec![
            vec![SQUARES],
            vec![SQUARES, SQUARES - 1],
            vec![1, SQUARES],
            spread(1),
            spread(10),
            (SQUARES - PIECES + 2..=SQUARES).collect(),
        ]
    },
    random: Some(random_strip),
    pitfalls: &[
        Pitfall {
            name: "step-by-one",
            describe: || t!("staircase-pitfall-step"),
            answer: |squares| {
                let strip = Strip::new(squares).ok()?;
                Some(answer(xor::total((strip.pairs().next()?..squares.len()).map(|piece| strip.gap(piece)))))
            },
        },
        Pitfall {
            name: "unsorted",
            describe: || t!("staircase-pitfall-sort"),
            answer: |squares| {
                let gap = |pair: &[u64]| {
                    pair[pair.len() - 1].wrapping_sub(if pair.len() == 2 { pair[0] } else { 0 }).wrapping_sub(1)
                };
                Some(answer(xor::total(squares.rchunks(2).map(gap))))
            },
        },
    ],
    ..listed("poj-1704", "POJ 1704", "Georgia and Bob", "staircase")
};

fn answer(xor: u64) -> Answer {
    if xor == 0 { "Bob will win" } else { "Georgia will win" }.into()
}

fn random_strip(rng: &mut Rng, most: u64) -> Case {
    let last = log_uniform(rng, most.min(SQUARES));
    let pieces = log_uniform(rng, last.min(PIECES));
    let Ok(mut strip) = Strip::new(&rng.choose_multiple(1..=last, pieces as usize)) else { return vec![1] };
    // A winning move makes a loss, and one more move makes its neighbour.
    for _ in 0..rng.usize(0..=2) {
        let winning = GeorgiaAndBob.moves_to(&strip, Nimber::ZERO).and_then(|mut moves| moves.next());
        if let Some(slide) = winning.or_else(|| GeorgiaAndBob.moves(&strip).ok()?.next()) {
            strip = GeorgiaAndBob.play(&strip, &slide);
        }
    }
    rng.shuffle(&mut strip.0);
    strip.0.to_vec()
}
