//! AtCoder ARC085 D: `N Z W`, then the deck.

use super::Deal;
use crate::{
    contest::log_uniform,
    games::{prelude::*, problems::common::listed},
};

const CARDS: u64 = 2000;
const LARGEST: u64 = 1_000_000_000;

pub static CONTEST: ListedProblem = ListedProblem {
    format: Format::new(Layout::Single, Shape::List(List { after: 2, ..List::PLAIN })),
    limits: Limits { items: 1..=CARDS, numbers: 1..=LARGEST },
    sample: "3 100 100\n10 1000 100\n",
    answer: |case| Ok(Deal::new(case).score().to_string().into()),
    edge_cases: || {
        vec![
            vec![1, 1, LARGEST],
            vec![1, LARGEST, LARGEST],
            vec![1, LARGEST, 1, 1],
            vec![1, 1, LARGEST, 1],
            (1..=CARDS + 2).map(|card| LARGEST - card * card).collect(),
        ]
    },
    random: Some(|rng, most| {
        let largest = log_uniform(rng, most.min(LARGEST));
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
