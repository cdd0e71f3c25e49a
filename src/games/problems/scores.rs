//! Problems whose answer is a score or a count.

use super::common::{BILLION, listed, open, within};
use crate::{
    contest::{coding, log_uniform},
    games::{
        abs::Deal,
        ends::{self, lead_of},
        prelude::*,
    },
};

fn signed(case: &[u64]) -> Vec<i64> {
    case.iter().map(|&code| coding::to_signed(code)).collect()
}

fn unsigned(case: &[u64]) -> Vec<i64> {
    case.iter().map(|&number| number as i64).collect()
}

fn number(number: i64) -> Answer {
    number.to_string().into()
}

fn lead(row: &[i64]) -> Result<i64> {
    ends::check(row)?;
    Ok(lead_of(row))
}

/// The first player's total, from their lead.
fn total(row: &[i64], lead: i64) -> i64 {
    (row.iter().sum::<i64>() + lead) / 2
}

/// The lead if each player always takes the larger end, and the left one of two that are equal.
fn greedy(mut row: &[i64]) -> i64 {
    let (mut lead, mut sign) = (0, 1);
    while let (Some(&left), Some(&right)) = (row.first(), row.last()) {
        row = if left >= right { &row[1..] } else { &row[..row.len() - 1] };
        lead += sign * left.max(right);
        sign = -sign;
    }
    lead
}

pub static DP_L: ListedProblem = ListedProblem {
    format: Format::new(Layout::Single, Shape::List(List::PLAIN)),
    limits: Limits { items: 1..=3000, numbers: 1..=BILLION },
    sample: "4\n10 80 90 30\n",
    answer: |row| lead(&unsigned(row)).map(number),
    edge_cases: || vec![[BILLION, 1].repeat(3), [1, BILLION].repeat(1500)],
    pitfalls: &[
        Pitfall {
            name: "greedy",
            describe: || t!("pitfall-greedy"),
            answer: |row| Some(number(greedy(&unsigned(row)))),
        },
        Pitfall {
            name: "total",
            describe: || t!("pitfall-total"),
            answer: |row| Some(number(total(&unsigned(row), lead(&unsigned(row)).ok()?))),
        },
    ],
    ..listed("dp-l", "AtCoder DP L", "Deque", "ends")
};

pub static CSES_1097: ListedProblem = ListedProblem {
    format: Format::new(Layout::Single, Shape::List(List { is_signed: true, ..List::PLAIN })),
    limits: Limits { items: 1..=5000, numbers: 0..=2 * BILLION },
    sample: "4\n4 5 1 3\n",
    answer: |row| Ok(number(total(&signed(row), lead(&signed(row))?))),
    interpretation: Some(|| t!("reading-total")),
    edge_cases: || vec![vec![2 * BILLION; 5], vec![2 * BILLION - 1; 5]],
    pitfalls: &[
        Pitfall {
            name: "greedy",
            describe: || t!("pitfall-greedy"),
            answer: |row| Some(number(total(&signed(row), greedy(&signed(row))))),
        },
        Pitfall { name: "lead", describe: || t!("pitfall-lead"), answer: |row| lead(&signed(row)).ok().map(number) },
        Pitfall {
            name: "32-bit",
            describe: || t!("pitfall-32-bit"),
            answer: |row| Some(number((total(&signed(row), lead(&signed(row)).ok()?) as i32).into())),
        },
    ],
    ..listed("cses-1097", "CSES 1097", "Removal Game", "ends")
};

const BOARD: u64 = 13;

pub static LUOGU_P1219: ListedProblem = ListedProblem {
    format: Format::new(Layout::Single, Shape::Fixed(1)),
    limits: Limits::each(6..=BOARD),
    sample: "6\n",
    answer: |size| {
        within(size, 1, BOARD)?;
        let board = open("queens", size[0].to_string())?;
        let first = board.first_solutions(3)?.into_iter().filter_map(|solution| Some(solution.puzzle()?.as_answer()));
        Ok(words::join(first.chain([board.value()?.number().to_string()]), "\n").into())
    },
    random: Some(|rng, most| vec![rng.u64(6..=most.clamp(6, 10))]),
    ..listed("luogu-p1219", "Luogu P1219", "八皇后 Checker Challenge", "queens")
};

const CARDS: u64 = 2000;

/// AtCoder ARC085 D: `N Z W`, then the deck.
pub static ARC085_D: ListedProblem = ListedProblem {
    format: Format::new(Layout::Single, Shape::List(List { after: 2, ..List::PLAIN })),
    limits: Limits { items: 1..=CARDS, numbers: 1..=BILLION },
    sample: "3 100 100\n10 1000 100\n",
    answer: |case| Ok(Deal::new(case).score().to_string().into()),
    edge_cases: || {
        vec![
            vec![1, 1, BILLION],
            vec![1, BILLION, BILLION],
            vec![1, BILLION, 1, 1],
            vec![1, 1, BILLION, 1],
            (1..=CARDS + 2).map(|card| BILLION - card * card).collect(),
        ]
    },
    random: Some(|rng, most| {
        let largest = log_uniform(rng, most.min(BILLION));
        (0..log_uniform(rng, most.min(CARDS)) + 2).map(|_| rng.u64(1..=largest)).collect()
    }),
    pitfalls: &[Pitfall {
        name: "one-card",
        describe: || t!("abs-pitfall"),
        answer: |case| {
            let deal = if let [x, y, card] = *case { Deal::new(&[x, y, 0, card]) } else { Deal::new(case) };
            Some(deal.score().to_string().into())
        },
    }],
    ..listed("arc085-d", "AtCoder ARC085 D", "ABS", "abs")
};
