//! Problems on the classic games, each of which has a formula.

use crate::{
    contest::log_uniform,
    games::{
        bash::Bash,
        coins::mock_turtle,
        heaps::lasker,
        misere_nim,
        prelude::*,
        problems::common::{ALICE_BOB, BILLION, CSES_COUNT, FIRST_SECOND, INT, either, listed, open, wins_nim, within},
        sequences::fibonacci_numbers,
        staircase_nim::StaircaseNim,
        wythoff::losing_pair,
    },
};
use itertools::Itertools;

pub static HDU_1846: ListedProblem = ListedProblem {
    format: Format::new(Layout::Counted, Shape::Fixed(2)),
    most_cases: 100,
    limits: Limits::each(1..=1000),
    sample: "2\n23 2\n4 3\n",
    answer: |case| {
        within(&case[1..], 1, limits::NUMBER)?;
        Ok(either(Bash { most: case[1] }.remainder(case[0]) != 0, FIRST_SECOND))
    },
    position: |_, case, _| open(&format!("bash:{}", case[1]), case[0].to_string()),
    random: Some(|rng, most| {
        let (stones, limit) = (rng.u64(1..=most.clamp(1, 1000)), log_uniform(rng, most.min(1000)));
        vec![if rng.bool() { stones } else { stones - stones % (limit + 1) }, limit]
    }),
    pitfalls: &[Pitfall {
        name: "mod-m",
        describe: || t!("pitfall-mod-m"),
        answer: |case| Some(either(case[0] % case[1] != 0, FIRST_SECOND)),
    }],
    ..listed("hdu-1846", "HDU 1846", "Brave Game", "bash")
};

const JOHN: [&str; 2] = ["John", "Brother"];

pub static HDU_1907: ListedProblem = ListedProblem {
    most_cases: 474,
    limits: Limits { items: 1..=47, numbers: 1..=4747 },
    sample: "2\n3\n3 5 1\n1\n1\n",
    answer: |piles| Ok(either(misere_nim::wins(piles), JOHN)),
    edge_cases: || vec![vec![1; 46], vec![1; 47]],
    pitfalls: &[
        Pitfall {
            name: "as-nim",
            describe: || t!("pitfall-misere-as-nim"),
            answer: |piles| Some(either(wins_nim(piles.iter().copied()), JOHN)),
        },
        Pitfall {
            name: "reversed",
            describe: || t!("pitfall-misere-reversed"),
            answer: |piles| Some(either(!wins_nim(piles.iter().copied()), JOHN)),
        },
    ],
    ..listed("hdu-1907", "HDU 1907", "John", "misere-nim")
};

/// `smaller` gives the smaller pile of the losing pair with a difference.
fn wythoff(pair: &[u64], smaller: fn(u64) -> u64) -> Answer {
    either(pair[0].min(pair[1]) != smaller(pair[0].abs_diff(pair[1])), ["1", "0"])
}

pub static HDU_1527: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilEnd, Shape::Fixed(2)),
    limits: Limits::each(0..=BILLION),
    sample: "2 1\n8 4\n4 7\n",
    answer: |pair| Ok(wythoff(pair, |k| losing_pair(k)[0])),
    // At a Fibonacci number k, k × phi is closest to a whole number.
    edge_cases: || {
        let pairs = fibonacci_numbers(BILLION).into_iter().map(losing_pair);
        pairs.flat_map(|[a, b]| [vec![a, b], vec![b + 1, a + 1], vec![a - 1, b - 1]]).collect()
    },
    random: Some(|rng, most| {
        let [a, b] = losing_pair(log_uniform(rng, most.min(BILLION) / 3));
        let mut pair = [[a, b], [a, b], [a + 1, b + 1], [a - 1, b - 1], [a, rng.u64(0..=b)]][rng.usize(..5)];
        rng.shuffle(&mut pair);
        pair.to_vec()
    }),
    pitfalls: &[
        Pitfall {
            name: "unsorted",
            describe: || t!("pitfall-wythoff-order"),
            answer: |pair| Some(if pair[0] > pair[1] { "1".into() } else { wythoff(pair, |k| losing_pair(k)[0]) }),
        },
        Pitfall {
            name: "short-phi",
            describe: || t!("pitfall-short-phi"),
            answer: |pair| Some(wythoff(pair, |k| (k as f64 * 1.618) as u64)),
        },
        Pitfall {
            name: "double",
            describe: || t!("pitfall-double"),
            answer: |pair| Some(wythoff(pair, |k| (k as f64 * ((1.0 + 5f64.sqrt()) / 2.0)) as u64)),
        },
    ],
    ..listed("hdu-1527", "HDU 1527", "取石子游戏", "wythoff")
};

/// The statement's lowest stair is the ground, from which nothing moves.
fn above_ground(stairs: &[u64]) -> &[u64] {
    stairs.get(1..).filter(|above| !above.is_empty()).unwrap_or(&[0])
}

pub static CSES_1099: ListedProblem = ListedProblem {
    most_cases: CSES_COUNT,
    limits: Limits { items: 1..=CSES_COUNT as u64, numbers: 0..=BILLION },
    sample: "3\n3\n0 2 1\n4\n1 1 1 1\n2\n5 3\n",
    answer: |stairs| Ok(either(StaircaseNim::xor(above_ground(stairs)) != 0, FIRST_SECOND)),
    position: |problem, stairs, _| open(problem.game, words::join(above_ground(stairs), " ")),
    interpretation: Some(|| t!("reading-stairs")),
    random: Some(|rng, most| {
        let largest = log_uniform(rng, most.min(BILLION));
        let mut stairs: Case = (0..=log_uniform(rng, most.clamp(1, 2000) - 1)).map(|_| rng.u64(0..=largest)).collect();
        if rng.bool() {
            stairs[1] ^= StaircaseNim::xor(&stairs[1..]);
        }
        stairs
    }),
    pitfalls: &[
        Pitfall {
            name: "wrong-stairs",
            describe: || t!("pitfall-wrong-stairs"),
            answer: |stairs| Some(either(StaircaseNim::xor(stairs) != 0, FIRST_SECOND)),
        },
        Pitfall {
            name: "every-stair",
            describe: || t!("pitfall-every-stair"),
            answer: |stairs| Some(either(wins_nim(above_ground(stairs).iter().copied()), FIRST_SECOND)),
        },
    ],
    ..listed("cses-1099", "CSES 1099", "Stair Game", "staircase-nim")
};

pub static HDU_3032: ListedProblem = ListedProblem {
    most_cases: 100,
    limits: Limits { items: 1..=1_000_000, numbers: 1..=INT },
    sample: "2\n3\n2 2 3\n2\n3 3\n",
    answer: |piles| Ok(either(wins_nim(piles.iter().map(|&pile| lasker::grundy(pile))), ALICE_BOB)),
    edge_cases: || vec![vec![INT, INT - 1, 1], vec![INT - 3, INT - 2, 6], vec![INT, INT, INT]],
    random: Some(|rng, most| {
        let largest = log_uniform(rng, most.min(INT));
        let mut piles: Case = (0..log_uniform(rng, most.min(2000))).map(|_| rng.u64(1..=largest)).collect();
        // The formula only swaps pairs of sizes, so it also gives the pile that has a value.
        if rng.bool() {
            piles.push(lasker::grundy(xor::total(piles.iter().map(|&pile| lasker::grundy(pile)))));
        }
        piles
    }),
    pitfalls: &[Pitfall {
        name: "as-nim",
        describe: || t!("pitfall-lasker-as-nim"),
        answer: |piles| Some(either(wins_nim(piles.iter().copied()), ALICE_BOB)),
    }],
    ..listed("hdu-3032", "HDU 3032", "Nim or not Nim?", "lasker")
};

/// The question is whether the first player loses.
const NO_YES: [&str; 2] = ["No", "Yes"];
const LAST_PLACE: u64 = 99_999_999;

/// The statement counts places from 0, and may list one twice.
fn heads(places: &[u64]) -> impl Iterator<Item = u64> {
    places.iter().map(|place| place + 1).sorted_unstable().dedup()
}

pub static HDU_3537: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilEnd, Shape::List(List::PLAIN)),
    limits: Limits { items: 0..=100, numbers: 0..=LAST_PLACE },
    sample: "0\n1\n0\n4\n0 1 2 3\n",
    answer: |places| Ok(either(wins_nim(heads(places).map(mock_turtle)), NO_YES)),
    position: |problem, places, _| open(problem.game, format!("heads {}", words::join(heads(places), " "))),
    interpretation: Some(|| t!("reading-coins")),
    random: Some(|rng, most| {
        let last = log_uniform(rng, most.min(LAST_PLACE));
        let mut places: Case = (0..log_uniform(rng, most.min(98))).map(|_| rng.u64(0..=last)).collect();
        // A loss has an even number of heads, whose places xor to 0.
        if rng.usize(..4) > 0 {
            places.push(xor::total(places.iter().copied().unique()));
        }
        places
    }),
    pitfalls: &[
        Pitfall {
            name: "repeats",
            describe: || t!("pitfall-repeats"),
            answer: |places| Some(either(wins_nim(places.iter().map(|place| mock_turtle(place + 1))), NO_YES)),
        },
        Pitfall {
            name: "two-coins",
            describe: || t!("pitfall-two-coins"),
            answer: |places| Some(either(wins_nim(heads(places)), NO_YES)),
        },
        Pitfall {
            name: "from-one",
            describe: || t!("pitfall-from-one"),
            answer: |places| Some(either(wins_nim(heads(places).map(|place| mock_turtle(place + 1))), NO_YES)),
        },
    ],
    ..listed("hdu-3537", "HDU 3537", "Daizhenyang's Coin", "coins:3")
};
