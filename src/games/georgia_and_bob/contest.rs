//! POJ 1704, "Georgia and Bob": a count, then for each case a count and the squares.

use super::rules::{GeorgiaAndBob, Strip};
use crate::{
    contest::log_uniform,
    games::{prelude::*, problems::common::listed},
};

const PIECES: u64 = 1000;
const SQUARES: u64 = 10_000;

pub static CONTEST: ListedProblem = ListedProblem {
    format: Format::new(Layout::Counted, Shape::List(List::PLAIN)),
    limits: Limits { items: 1..=PIECES, numbers: 1..=SQUARES },
    most_cases: 20,
    sample: "2\n3\n1 2 3\n8\n1 5 6 7 9 12 14 17\n",
    answer: |squares| Ok(answer(Strip::new(squares)?.xor())),
    allows: are_distinct,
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
    random: Some(random),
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

/// Quicker than `Strip::new`, which words an error for each of the many cases that fail.
fn are_distinct(squares: &[u64]) -> bool {
    let mut seen = rustc_hash::FxHashSet::from_iter([0]);
    squares.iter().all(|&square| seen.insert(square))
}

fn random(rng: &mut Rng, most: u64) -> Case {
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
