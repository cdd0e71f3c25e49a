//! Problems on subtraction games.

use crate::{
    contest::{Group, log_uniform, nested},
    games::{
        heaps,
        prelude::*,
        problems::common::{either, listed, open, wins_nim, within},
    },
};
use itertools::Itertools;
use std::sync::LazyLock;

const MEMBERS: u64 = 100;
/// The largest pile that any of these problems has.
const PILE: u64 = 1_000_000;

fn game(set: &[u64]) -> String {
    format!("subtraction:{}", words::join(set.iter().sorted(), ","))
}

/// Who wins from each pile up to `last`. Every pile that is one move above a loss is won.
fn wins_up_to(last: u64, set: &[u64]) -> Result<Vec<bool>> {
    within(&[last], 0, PILE)?;
    within(set, 1, PILE)?;
    within(&[set.len() as u64], 1, 10 * MEMBERS)?;
    let mut wins = vec![false; last as usize + 1];
    for pile in 0..wins.len() {
        if !wins[pile] {
            for &member in set {
                if let Some(above) = wins.get_mut(pile + member as usize) {
                    *above = true;
                }
            }
        }
    }
    Ok(wins)
}

/// Different numbers from 1 to `largest`, in any order.
fn random_set(rng: &mut Rng, largest: u64, most: u64) -> Vec<u64> {
    let (largest, members) = (log_uniform(rng, largest), log_uniform(rng, most.min(MEMBERS)));
    (0..members).map(|_| rng.u64(1..=largest)).unique().collect()
}

fn letter(wins: bool) -> char {
    if wins { 'W' } else { 'L' }
}

pub static CSES_1729: ListedProblem = ListedProblem {
    format: Format::new(Layout::Single, Shape::List(List { before: 1, ..List::PLAIN })),
    limits: Limits { items: 1..=MEMBERS, numbers: 1..=PILE },
    allows: |case| case[1..].contains(&1) && case[1..].iter().all_unique() && case.iter().all(|&n| n <= case[0]),
    sample: "10 3\n1 3 4\n",
    answer: |case| Ok(wins_up_to(case[0], &case[1..])?.into_iter().skip(1).map(letter).collect()),
    // With no letter in question, the position is the last pile.
    position: |_, case, part| open(&game(&case[1..]), case[0].min((part as u64).saturating_add(1)).to_string()),
    edge_cases: || vec![vec![PILE, PILE, 1], [PILE].into_iter().chain((1..=MEMBERS).rev().map(|n| n * n)).collect()],
    random: Some(|rng, most| {
        let pile = log_uniform(rng, most.min(PILE / 10));
        let mut set: Vec<u64> = [1].into_iter().chain(random_set(rng, pile, most)).unique().collect();
        rng.shuffle(&mut set);
        [vec![pile], set].concat()
    }),
    ..listed("cses-1729", "CSES 1729", "Stick Game", "subtraction")
};

const STONES: u64 = 100_000;

pub static DP_K: ListedProblem = ListedProblem {
    format: Format::new(Layout::Single, Shape::List(List { after: 1, ..List::PLAIN })),
    limits: Limits { items: 1..=MEMBERS, numbers: 1..=STONES },
    allows: |case| case[1..].is_sorted_by(|a, b| a < b) && case.iter().all(|&n| n <= case[0]),
    sample: "2 4\n2 3\n",
    answer: |case| Ok(either(wins_up_to(case[0], &case[1..])?[case[0] as usize], ["First", "Second"])),
    position: |_, case, _| open(&game(&case[1..]), case[0].to_string()),
    edge_cases: || vec![vec![STONES, 1], [STONES].into_iter().chain((1..=MEMBERS).map(|n| n * n)).collect()],
    random: Some(|rng, most| {
        let pile = log_uniform(rng, most.min(STONES));
        let set: Vec<u64> = random_set(rng, pile, most).into_iter().sorted().collect();
        let last_loss = wins_up_to(pile, &set).ok().and_then(|wins| wins.iter().rposition(|wins| !wins));
        [vec![last_loss.filter(|_| rng.bool()).map_or(pile, |loss| loss as u64)], set].concat()
    }),
    ..listed("dp-k", "AtCoder DP K", "Stones", "subtraction")
};

const CARDS: u64 = 1000;

/// Written out, since looking a pile up by its period costs a division.
fn small_table(set: &str) -> Vec<Nimber> {
    let values = heaps::subtraction_values(set, CARDS).expect("the table is small");
    (0..=CARDS).map(|pile| values.of(pile)).collect()
}

static POWERS: LazyLock<Vec<Nimber>> = LazyLock::new(|| small_table("powers-of-2"));
static FIBONACCI: LazyLock<Vec<Nimber>> = LazyLock::new(|| small_table("fibonacci"));

fn wins(values: &[Nimber], piles: &[u64]) -> bool {
    piles.iter().map(|&pile| values[pile as usize]).sum::<Nimber>() != Nimber::ZERO
}

pub static HDU_1847: ListedProblem = ListedProblem {
    lesson: Some("patterns"),
    format: Format::new(Layout::UntilEnd, Shape::Fixed(1)),
    limits: Limits::each(1..=CARDS),
    sample: "1\n3\n",
    answer: |pile| within(pile, 0, CARDS).map(|()| either(wins(&POWERS, pile), ["Kiki", "Cici"])),
    ..listed("hdu-1847", "HDU 1847", "Good Luck in CET-4 Everybody!", "subtraction:powers-of-2")
};

pub static HDU_1848: ListedProblem = ListedProblem {
    lesson: Some("sums"),
    format: Format::new(Layout::UntilZero, Shape::Fixed(3)),
    limits: Limits::each(1..=CARDS),
    sample: "1 1 1\n1 4 1\n0 0 0\n",
    answer: |piles| within(piles, 0, CARDS).map(|()| either(wins(&FIBONACCI, piles), ["Fibo", "Nacci"])),
    pitfalls: &[Pitfall {
        name: "xor-sizes",
        describe: || t!("pitfall-xor-sizes"),
        answer: |piles| Some(either(wins_nim(piles.iter().copied()), ["Fibo", "Nacci"])),
    }],
    ..listed("hdu-1848", "HDU 1848", "Fibonacci again and again", "subtraction:fibonacci")
};

/// The set, and then the positions.
const S_NIM: &[Group] = &[Group::One, Group::Counted];
const HEAP: u64 = 10_000;

fn s_nim(case: &[u64]) -> Option<(&[u64], nested::Lines<'_>)> {
    let [set, positions] = nested::split(S_NIM, case)?.try_into().ok()?;
    Some((set[0], positions))
}

/// The Grundy values up to `last`, one value at a time. Going up, a pile gets the value unless it has a lower one
/// or is one move above a pile that got it. Piles are bits, so that a move is tried on 64 at once.
pub(super) fn s_nim_values(set: &[u64], last: u64) -> Vec<u8> {
    let (words, reach) = (last as usize / 64 + 1, set.iter().max().map_or(0, |&most| most as usize / 64 + 2));
    // For each bit of a word, the piles that are one move above it.
    let mut above = vec![vec![0u64; reach]; 64];
    for (bit, &member) in (0..64).cartesian_product(set) {
        let pile = bit + member as usize;
        above[bit][pile / 64] |= 1 << (pile % 64);
    }
    let (mut values, mut known) = (vec![0; 64 * words], vec![0u64; words]);
    for value in 0..=set.len() as u8 {
        let mut ruled_out = known.clone();
        for word in 0..words {
            while ruled_out[word] != u64::MAX {
                let bit = ruled_out[word].trailing_ones() as usize;
                values[64 * word + bit] = value;
                known[word] |= 1 << bit;
                ruled_out[word] |= 1 << bit;
                for (piles, more) in ruled_out[word..].iter_mut().zip(&above[bit]) {
                    *piles |= more;
                }
            }
        }
    }
    values
}

fn s_nim_answer(case: &[u64]) -> Result<Answer> {
    let (set, positions) = s_nim(case).unwrap_or_default();
    let last = positions.iter().flat_map(|piles| piles.iter().copied()).max().unwrap_or(0);
    within(&[set.len() as u64], 1, MEMBERS)?;
    within(&[last], 0, HEAP)?;
    within(set, 1, HEAP)?;
    let values = s_nim_values(set, last);
    let wins = |piles: &&[u64]| piles.iter().fold(0, |total, &pile| total ^ values[pile as usize]) != 0;
    Ok(positions.iter().map(wins).map(letter).collect())
}

pub static HDU_1536: ListedProblem = ListedProblem {
    lesson: Some("sums"),
    format: Format::new(Layout::UntilZero, Shape::Nested(S_NIM)),
    most_cases: 8,
    allows: |case| {
        let is_short = |len: usize| (1..=MEMBERS).contains(&(len as u64));
        s_nim(case).is_some_and(|(set, positions)| {
            let lists_fit =
                is_short(positions.len()) && positions.iter().chain([&set]).all(|list| is_short(list.len()));
            lists_fit && !set.contains(&0) && set.iter().all_unique() && case.iter().all(|&number| number <= HEAP)
        })
    },
    sample: "2 2 5\n3\n2 5 12\n3 2 4 7\n4 2 3 7 12\n5 1 2 3 4 5\n3\n2 5 12\n3 2 4 7\n4 2 3 7 12\n0\n",
    answer: s_nim_answer,
    position: |_, case, part| {
        let (set, positions) = s_nim(case).unwrap_or_default();
        open(&game(set), words::join(positions.get(part).or(positions.last()).copied().unwrap_or_default(), " "))
    },
    edge_cases: || {
        let piles = |first: u64| (0..MEMBERS).map(|index| HEAP - first - 97 * index).collect();
        let largest = [vec![(1..=MEMBERS).rev().collect()], (0..MEMBERS).map(piles).collect::<Vec<Vec<u64>>>()];
        vec![nested::case(S_NIM, &largest), vec![1, HEAP, 2, 1, HEAP, 1, HEAP - 1]]
    },
    random: Some(|rng, most| {
        let (largest, count) = (log_uniform(rng, most.min(HEAP)), most.min(20));
        let set = random_set(rng, largest, most);
        let lines = log_uniform(rng, count);
        let mut piles = |_| (0..log_uniform(rng, count)).map(|_| rng.u64(0..=largest)).collect::<Vec<u64>>();
        nested::case(S_NIM, &[vec![set], (0..lines).map(&mut piles).collect()])
    }),
    pitfalls: &[Pitfall {
        name: "xor-sizes",
        describe: || t!("pitfall-xor-sizes"),
        answer: |case| Some(s_nim(case)?.1.iter().map(|piles| letter(wins_nim(piles.iter().copied()))).collect()),
    }],
    ..listed("hdu-1536", "HDU 1536", "S-Nim", "subtraction")
};
