//! Each problem's quick answer against plain search, and the cases that it gives to `stress`.

use super::{all, piles, subtraction};
use crate::{
    analysis::Position,
    contest::{Case, ListedProblem, Problem, Shape},
    games::{self, heaps, prelude::*},
    stress::CaseGenerator,
};
use itertools::Itertools;
use std::collections::{BTreeSet, HashMap};

fn generator(problem: &ListedProblem, max_size: u64) -> CaseGenerator<'_> {
    CaseGenerator::new(problem, Some(max_size))
}

/// A problem's answer in parts: its lines, or the letters of a row.
fn parts(problem: &ListedProblem, case: &[u64]) -> Vec<String> {
    let answer = problem.answer(case).unwrap();
    if ["cses-1729", "hdu-1536"].contains(&problem.name) {
        return answer.chars().map(String::from).collect();
    }
    answer.lines().map(String::from).collect()
}

/// What each statement prints for a win, a loss and a draw.
fn words(name: &str) -> &'static [&'static str] {
    match name {
        "luogu-p8658" => &["1", "-1", "0"],
        "poj-2234" | "luogu-p2197" => &["Yes", "No"],
        "poj-1704" => &["Georgia will win", "Bob will win"],
        "poj-2348" | "luogu-p1290" => &["Stan wins", "Ollie wins"],
        "hdu-3595" => &["MM", "GG"],
        "hdu-2516" => &["First win", "Second win"],
        "hdu-1517" => &["Stan wins.", "Ollie wins."],
        "cses-1729" | "hdu-1536" => &["W", "L"],
        "dp-k" => &["First", "Second"],
        "agc017-d" | "hdu-3032" => &["Alice", "Bob"],
        "abc209-e" => &["Aoki", "Takahashi", "Draw"],
        "hdu-1524" | "poj-2311" => &["WIN", "LOSE"],
        "hdu-1527" => &["1", "0"],
        "hdu-1847" => &["Kiki", "Cici"],
        "hdu-1848" => &["Fibo", "Nacci"],
        "hdu-1907" => &["John", "Brother"],
        "hdu-3537" => &["No", "Yes"],
        _ => &["first", "second"],
    }
}

fn by_search(problem: &ListedProblem, position: &Position) -> String {
    let value = position.value().unwrap();
    match (problem.name, value.outcome()) {
        ("hdu-1850", _) => {
            position.moves().unwrap().filter(|it| it.after.value() == Ok(Value::LOSS)).count().to_string()
        }
        ("cses-1097", _) => {
            let sum: i64 = position.text().split(' ').map(|number| number.parse::<i64>().unwrap()).sum();
            ((sum + value.number().whole().unwrap()) / 2).to_string()
        }
        (_, None) => value.number().to_string(),
        (name, Some(outcome)) => words(name)[[1, 2, 0][(outcome as i8 + 1) as usize]].into(),
    }
}

#[test]
fn every_answer_is_that_of_plain_search() {
    for problem in all().filter(|problem| problem.name != "luogu-p1219") {
        let largest = if matches!(problem.format.shape, Shape::Fixed(_)) && problem.game != "cutting" { 22 } else { 7 };
        let random: Vec<Case> =
            generator(problem, if problem.game == "every-sg" { 3 } else { 4 }).random(1).take(40).collect();
        let mut answers = BTreeSet::new();
        for case in generator(problem, largest).small().take(250).chain(random) {
            for (part, answer) in parts(problem, &case).into_iter().enumerate() {
                let position = problem.position(&case, part).unwrap().without_theory();
                assert_eq!(answer, by_search(problem, &position), "{} {case:?}", problem.name);
                answers.insert(answer);
            }
        }
        assert!(answers.len() > 1, "{}", problem.name);
    }
}

#[test]
fn the_queens_are_those_that_trying_every_order_finds() {
    for size in 6..=8 {
        let is_safe = |columns: &Vec<u64>| {
            (0..size)
                .tuple_combinations()
                .all(|(a, b): (usize, usize)| columns[a].abs_diff(columns[b]) != (b - a) as u64)
        };
        let solutions: Vec<Vec<u64>> = (1..=size as u64).permutations(size).filter(is_safe).collect();
        let first = solutions[..3].iter().map(|columns| columns.iter().join(" ")).join("\n");
        let answer = games::contest("p1219").unwrap().answer(&[size as u64]).unwrap();
        assert_eq!(answer, format!("{first}\n{}", solutions.len()));
    }
}

/// The statement of Cutting Game as it stands: any cut may be made, and making a 1 × 1 piece wins at once.
#[test]
fn cutting_has_the_winners_of_its_statement() {
    fn wins(sheets: &[[u64; 2]], memo: &mut HashMap<Vec<[u64; 2]>, bool>) -> bool {
        if let Some(&known) = memo.get(sheets) {
            return known;
        }
        let mut afters = Vec::new();
        for (index, &[w, h]) in sheets.iter().enumerate() {
            let down = (1..w).map(|part| [[part, h], [w - part, h]]);
            for halves in down.chain((1..h).map(|part| [[w, part], [w, h - part]])) {
                let after = sheets[..index].iter().chain(&halves).chain(&sheets[index + 1..]);
                afters.push(after.copied().sorted().collect_vec());
            }
        }
        let is_won =
            afters.iter().any(|after| after.contains(&[1, 1])) || afters.iter().any(|after| !wins(after, memo));
        memo.insert(sheets.to_vec(), is_won);
        is_won
    }
    let mut memo = HashMap::new();
    for (w, h) in (2..=9).cartesian_product(2..=7) {
        assert_eq!(piles::POJ_2311.answer(&[w, h]).unwrap() == "WIN", wins(&[[w, h]], &mut memo), "{w} {h}");
    }
}

#[test]
#[ignore = "slow"]
fn no_pile_beyond_the_table_of_grundys_game_is_lost() {
    let values = heaps::split_values(piles::SPLIT_LIMIT).unwrap();
    assert!((piles::SPLIT_TABLE..=piles::SPLIT_LIMIT).all(|pile| values.of(pile) != Nimber::ZERO));
}

#[test]
fn every_case_is_valid_and_reads_back_and_no_answer_is_too_rare() {
    for problem in all() {
        let (generator, name) = (generator(problem, u64::MAX), problem.name);
        let small: Vec<Case> = generator.small().take(if name == "luogu-p1219" { 4 } else { 1000 }).collect();
        let is_in_order = small.is_sorted_by_key(|case| generator.size(case));
        assert!((is_in_order || !generator.lists_all_small()) && small.len() >= 4, "{name}");
        assert!(problem.sample().unwrap().iter().all(|case| problem.allows(case)), "{name}");
        let mut random: Vec<Case> = generator.random(7).take(300).collect();
        for cases in generator.inputs(small.into_iter().chain(generator.edge_cases()).chain(random.clone())) {
            assert!(problem.cases(&problem.input(&cases).unwrap()).unwrap() == cases, "{name}");
        }
        random.sort_by_key(|case| generator.size(case));
        // In Grundy's game all the losses are small, and the queens have only a few cases.
        let large = if name == "cses-2207" { &random[..100] } else { &random[random.len() * 2 / 3..] };
        let counts = large.iter().map(|case| problem.answer(case).unwrap()).counts();
        assert!(counts.values().all(|&count| count <= 90), "{name}: {counts:?}");
    }
}

#[test]
fn s_nim_by_bits_gives_the_mex_of_each_pile() {
    let mut rng = Rng::with_seed(1);
    for (largest, members) in [1, 63, 64, 65, 100, 300, 10_000].into_iter().cartesian_product([1, 3, 100]) {
        let (set, last) = (rng.choose_multiple(1..=largest, members), rng.usize(..=10_000));
        let mut values: Vec<u8> = Vec::new();
        for pile in 0..=last {
            let reached = set.iter().filter_map(|&member| Some(values[pile.checked_sub(member)?])).collect_vec();
            values.push((0..).find(|value| !reached.contains(value)).unwrap());
        }
        let set = set.into_iter().map(|member| member as u64).collect_vec();
        assert_eq!(subtraction::s_nim_values(&set, last as u64)[..=last], values, "{set:?}");
    }
}

#[test]
fn the_edges_reach_each_limit() {
    for problem in all().filter(|problem| matches!(problem.format.shape, Shape::Fixed(_) | Shape::List(_))) {
        let (edges, limits) = (generator(problem, u64::MAX).edge_cases().collect_vec(), &problem.limits);
        assert!(edges.iter().any(|case| case.contains(limits.numbers.end())), "{}", problem.name);
        let has_most_items = |case: &Case| problem.format.shape.items(case) as u64 == *limits.items.end();
        assert!(edges.iter().any(has_most_items), "{}", problem.name);
    }
}

#[test]
fn an_input_has_as_many_cases_as_its_statement_allows() {
    let stated: Vec<_> =
        all().filter_map(|problem| Some((problem.name, problem.profile().stated_cases?))).sorted().collect();
    let statements = [
        ("cses-1098", 200_000),
        ("cses-1099", 200_000),
        ("cses-1730", 200_000),
        ("cses-2207", 100_000),
        ("cses-2208", 200_000),
        ("hdu-1846", 100),
        ("hdu-1907", 474),
        ("hdu-3032", 100),
        ("luogu-p1290", 6),
        ("luogu-p2197", 10),
        ("luogu-p8658", 9),
        ("poj-1704", 20),
    ];
    assert_eq!(stated, statements);
}

#[test]
fn every_problem_is_found_by_its_name() {
    for problem in all() {
        assert_eq!(games::contest(problem.name).unwrap().name, problem.name);
    }
}
