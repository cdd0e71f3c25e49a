//! Problems on Nim, and on other games of piles and sheets.

use crate::{
    contest::log_uniform,
    games::{
        bash::Bash,
        cutting::Cutting,
        heaps,
        one_from_each::OneFromEach,
        prelude::*,
        problems::common::{BILLION, CSES_COUNT, FIRST_SECOND, either, listed, open, wins_nim, within},
    },
};
use std::sync::LazyLock;

const CSES_PILES: Limits = Limits { items: 1..=CSES_COUNT as u64, numbers: 1..=BILLION };

fn has_odd_total(piles: &[u64]) -> bool {
    OneFromEach::odd_piles(piles).count() % 2 == 1
}

pub static CSES_1730: ListedProblem = ListedProblem {
    most_cases: CSES_COUNT,
    limits: CSES_PILES,
    sample: "3\n4\n5 7 2 5\n2\n4 1\n3\n3 5 6\n",
    answer: |piles| Ok(either(wins_nim(piles.iter().copied()), FIRST_SECOND)),
    pitfalls: &[Pitfall {
        name: "sum-parity",
        describe: || t!("nim-pitfall-sum"),
        answer: |piles| Some(either(has_odd_total(piles), FIRST_SECOND)),
    }],
    ..listed("cses-1730", "CSES 1730", "Nim Game I", "nim")
};

fn winning_moves(piles: &[u64], is_smaller: fn(&u64, &u64) -> bool) -> Answer {
    let total = xor::total(piles.iter().copied());
    piles.iter().filter(|&pile| is_smaller(&(pile ^ total), pile)).count().to_string().into()
}

pub static HDU_1850: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilZero, Shape::List(List::PLAIN)),
    limits: Limits { items: 2..=100, numbers: 1..=1_000_000 },
    sample: "3\n5 7 9\n0\n",
    answer: |piles| Ok(winning_moves(piles, u64::lt)),
    interpretation: Some(|| t!("reading-count-moves")),
    pitfalls: &[Pitfall {
        name: "or-equal",
        describe: || t!("pitfall-or-equal"),
        answer: |piles| Some(winning_moves(piles, u64::le)),
    }],
    ..listed("hdu-1850", "HDU 1850", "Being a Good Boy in Spring Festival", "nim")
};

fn wins_bash(most: u64, piles: &[u64]) -> Answer {
    either(wins_nim(piles.iter().map(|&pile| Bash { most }.remainder(pile))), FIRST_SECOND)
}

pub static CSES_1098: ListedProblem = ListedProblem {
    most_cases: CSES_COUNT,
    limits: CSES_PILES,
    sample: "3\n4\n5 7 2 5\n2\n4 1\n3\n4 4 4\n",
    answer: |piles| Ok(wins_bash(3, piles)),
    pitfalls: &[
        Pitfall { name: "mod-m", describe: || t!("pitfall-mod-m"), answer: |piles| Some(wins_bash(2, piles)) },
        Pitfall {
            name: "xor-sizes",
            describe: || t!("pitfall-xor-sizes"),
            answer: |piles| Some(either(wins_nim(piles.iter().copied()), FIRST_SECOND)),
        },
    ],
    ..listed("cses-1098", "CSES 1098", "Nim Game II", "bash:3")
};

pub static CSES_2208: ListedProblem = ListedProblem {
    most_cases: CSES_COUNT,
    limits: CSES_PILES,
    sample: "3\n3\n1 2 3\n2\n2 2\n4\n5 5 4 5\n",
    answer: |piles| Ok(either(OneFromEach::odd_piles(piles).next().is_some(), FIRST_SECOND)),
    random: Some(|rng, most| {
        let half = log_uniform(rng, most.min(BILLION) / 2);
        let mut piles: Case = (0..log_uniform(rng, most.min(2000))).map(|_| 2 * rng.u64(1..=half)).collect();
        for _ in 0..rng.usize(..4).saturating_sub(1) {
            let pile = rng.usize(..piles.len());
            piles[pile] -= 1;
        }
        piles
    }),
    pitfalls: &[Pitfall {
        name: "sum-parity",
        describe: || t!("pitfall-skim-sum"),
        answer: |piles| Some(either(has_odd_total(piles), FIRST_SECOND)),
    }],
    ..listed("cses-2208", "CSES 2208", "Another Game", "skim")
};

/// No larger pile within the limits is lost. A test works out all of them to show it.
pub const SPLIT_TABLE: u64 = 2_000;
pub const SPLIT_LIMIT: u64 = 1_000_000;

static SPLIT_LOSSES: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let values = heaps::split_values(SPLIT_TABLE).expect("the table is small");
    (1..=SPLIT_TABLE).filter(|&pile| values.of(pile) == Nimber::ZERO).collect()
});

pub static CSES_2207: ListedProblem = ListedProblem {
    lesson: Some("patterns"),
    format: Format::new(Layout::Counted, Shape::Fixed(1)),
    most_cases: 100_000,
    limits: Limits::each(1..=SPLIT_LIMIT),
    sample: "3\n6\n7\n8\n",
    answer: |pile| {
        within(pile, 1, SPLIT_LIMIT)?;
        Ok(either(SPLIT_LOSSES.binary_search(&pile[0]).is_err(), FIRST_SECOND))
    },
    edge_cases: || SPLIT_LOSSES.iter().flat_map(|&lost| [vec![lost], vec![lost + 1]]).collect(),
    random: Some(|rng, most| {
        let lost = SPLIT_LOSSES[rng.usize(..SPLIT_LOSSES.len())];
        vec![if rng.bool() { lost } else { log_uniform(rng, most.min(SPLIT_LIMIT)) }]
    }),
    ..listed("cses-2207", "CSES 2207", "Grundy's Game", "split")
};

const SHEET: u64 = 200;

static SHEETS: LazyLock<Cutting> = LazyLock::new(|| Cutting::new(SHEET));

pub static POJ_2311: ListedProblem = ListedProblem {
    format: Format::new(Layout::UntilEnd, Shape::Fixed(2)),
    most_cases: 50,
    limits: Limits::each(2..=SHEET),
    sample: "2 2\n3 2\n4 2\n",
    answer: |sides| {
        within(sides, 2, SHEET)?;
        Ok(either(SHEETS.value_of([sides[0], sides[1]]) != Nimber::ZERO, ["WIN", "LOSE"]))
    },
    position: |problem, sides, _| open(problem.game, words::join(sides, "x")),
    random: Some(|rng, most| {
        // Few sheets lose, so half the time we draw until one does.
        let wants_loss = rng.bool();
        loop {
            let sheet = [(); 2].map(|()| rng.u64(2..=most.clamp(2, SHEET)));
            if !wants_loss || SHEETS.value_of(sheet) == Nimber::ZERO {
                return sheet.to_vec();
            }
        }
    }),
    interpretation: Some(|| t!("reading-cutting")),
    ..listed("poj-2311", "POJ 2311", "Cutting Game", "cutting")
};
