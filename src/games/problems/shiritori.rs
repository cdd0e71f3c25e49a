//! AtCoder ABC209 E: each word is an edge, from its first three letters to its last three.

use crate::{
    analysis::retrograde_outcomes,
    contest::{coding, log_uniform},
    games::{
        graph::on_stack,
        prelude::*,
        problems::common::{listed, on_graph},
    },
};
use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

const WORDS: u64 = 200_000;

/// Letters that a careless code takes for the same: by their case, their order, or too small a base.
const ALIKE: [[&str; 2]; 8] = [
    ["abc", "ABC"],
    ["abc", "cba"],
    ["aaz", "aaA"],
    ["aaZ", "aaa"],
    ["aaA", "aba"],
    ["AAa", "ABA"],
    ["aaZ", "aba"],
    ["AAz", "ABA"],
];

pub static ABC209_E: ListedProblem = ListedProblem {
    lesson: Some("cycles"),
    format: Format::new(Layout::Single, Shape::Words),
    limits: Limits { items: 1..=WORDS, ..Limits::NONE },
    allows: |words| words.iter().all(|&word| (3..=8).contains(&coding::to_word(word).len())),
    sample: "3\nabcd\nbcda\nada\n",
    answer: |words| Ok(answer(outcomes(words)?)),
    position: |_, words, part| {
        let edges = edges(words)?;
        let start = edges.get(part).unwrap_or(&edges[0])[1];
        on_graph(edges.iter().map(|ends| ends.map(coding::to_word)), vec![coding::to_word(start)])
    },
    interpretation: Some(|| t!("reading-words")),
    edge_cases: || {
        let word = |from: u64, to: u64| word_between(FIRST_NODE + from, FIRST_NODE + to, "");
        let path = (0..100_000).map(|node| word(node, node + 1)).collect();
        let mut edges = vec![path, (0..WORDS).map(|index| word(index / 2, (index * 7 + 1) % 110_000)).collect()];
        for [end, start] in ALIKE.iter().flat_map(|&[one, other]| [[one, other], [other, one]]) {
            edges.push(
                [format!("xyz{end}"), format!("{start}xyy")].iter().flat_map(|word| coding::of_word(word)).collect(),
            );
        }
        edges
    },
    random: Some(random),
    simpler,
    pitfalls: &[
        Pitfall {
            name: "draw-as-loss",
            describe: || t!("pitfall-draw-as-loss"),
            answer: |words| {
                let lost_if_drawn = |outcome| if outcome == Outcome::Draw { Outcome::Loss } else { outcome };
                Some(answer(outcomes(words).ok()?.into_iter().map(lost_if_drawn).collect()))
            },
        },
        Pitfall { name: "on-stack", describe: || t!("pitfall-on-stack"), answer: by_recursion },
    ],
    ..listed("abc209-e", "AtCoder ABC209 E", "Shiritori", "graph")
};

/// The code of `aaa`. The codes of all words of three letters follow it.
const FIRST_NODE: u64 = 52 * 52 + 52 + 1;

/// The successors of each three letters.
struct Words(FxHashMap<u64, SmallVec<[u64; 2]>>);

impl Words {
    fn of(edges: &[[u64; 2]]) -> Words {
        let mut words = Words(FxHashMap::default());
        for &[from, to] in edges {
            words.0.entry(from).or_default().push(to);
        }
        words
    }

    fn after(&self, node: u64) -> &[u64] {
        self.0.get(&node).map_or(&[], |successors| successors)
    }
}

impl Game for Words {
    type State = u64;
    type Move = u64;

    fn moves(&self, &node: &u64) -> Result<impl Iterator<Item = u64>> {
        Ok(self.after(node).iter().copied())
    }

    fn play(&self, _: &u64, &next: &u64) -> u64 {
        next
    }
}

fn edges(words: &[u64]) -> Result<Vec<[u64; 2]>> {
    let edge = |&word: &u64| {
        let word = coding::to_word(word);
        if word.len() < 3 {
            bail!("word-short", word);
        }
        Ok([coding::of_word(&word[..3])?, coding::of_word(&word[word.len() - 3..])?])
    };
    words.iter().map(edge).collect()
}

/// For Aoki, who is to move once Takahashi has said each word.
fn outcomes(words: &[u64]) -> Result<Vec<Outcome>> {
    let edges = edges(words)?;
    retrograde_outcomes(&Words::of(&edges), &edges.iter().map(|[_, to]| *to).collect::<Vec<_>>())
}

fn answer(outcomes: Vec<Outcome>) -> Answer {
    let winner = |outcome| match outcome {
        Outcome::Win => "Aoki",
        Outcome::Draw => "Draw",
        Outcome::Loss => "Takahashi",
    };
    outcomes.into_iter().map(winner).join("\n").into()
}

fn by_recursion(words: &[u64]) -> Option<Answer> {
    let edges = edges(words).ok().filter(|edges| edges.len() <= on_stack::NODES)?;
    let (graph, mut memo) = (Words::of(&edges), IndexMap::new());
    let solve = |&[_, to]: &[u64; 2]| on_stack::solve(to, &|node| graph.after(node).to_vec(), &mut memo);
    Some(answer(edges.iter().map(solve).collect()))
}

fn word_between(from: u64, to: u64, middle: &str) -> u64 {
    let [from, to] = [from, to].map(coding::to_word);
    let word = if from == to && middle.is_empty() { from } else { format!("{from}{middle}{to}") };
    coding::of_word(&word).unwrap_or_default()
}

/// The same graph with plain names, and with two nodes made one. Cutting words out would break its paths.
fn simpler(words: &[u64]) -> Vec<Case> {
    const MERGED_NODES: usize = 20;
    let edges = edges(words).unwrap_or_default();
    let nodes: IndexSet<u64> = edges.iter().flatten().copied().collect();
    let merged = |(kept, gone): (usize, usize)| {
        let name = |node: u64| match nodes.get_index_of(&node).unwrap_or(0) {
            index if index == gone => FIRST_NODE + kept as u64,
            index => FIRST_NODE + (index - usize::from(index > gone)) as u64,
        };
        edges.iter().map(|&[from, to]| word_between(name(from), name(to), "")).unique().collect()
    };
    let pairs = (0..if nodes.len() <= MERGED_NODES { nodes.len() } else { 0 }).tuple_combinations();
    pairs.chain([(0, usize::MAX)]).map(merged).collect()
}

/// Random words would never link up, so they join a few nodes. Some of those differ only in letter case.
fn random(rng: &mut Rng, most: u64) -> Case {
    let words = log_uniform(rng, most.min(2000)).max(most.min(rng.u64(1..=6)));
    // With two or three words from each node, wins, losses and draws are all common.
    let nodes = if rng.bool() { rng.u64(1..=words + 1) } else { 1 + words * 10 / rng.u64(15..=30) };
    let is_plain = most < 10 || rng.bool();
    let word = |_| {
        let [from, to] =
            [rng.u64(..nodes), rng.u64(..nodes)].map(|node| FIRST_NODE + if is_plain { node } else { node * 13 });
        word_between(from, to, if is_plain { "" } else { ["", "x", "Zz"][rng.usize(..3)] })
    };
    (0..words).map(word).collect()
}
