//! Questions about a whole tree: filling it in, and which of its leaves alpha-beta skips.

use crate::{
    analysis::Position,
    document::{Block, Figure, Tree},
    error::Result,
    language::{OutcomeNotation, words},
    request::{
        args::TreeArgs,
        tree::{self, SkippedLeaf},
    },
    search::{Kind, Score},
};
use std::{collections::BTreeMap, rc::Rc};

/// The most nodes in a question.
const QUIZ_NODES: usize = 100;

/// Its nodes, or any number above `most` if it has more.
pub fn size(position: &Position, most: usize) -> Result<usize> {
    let (mut waiting, mut nodes) = (vec![position.clone()], 1);
    while let Some(next) = waiting.pop().filter(|_| nodes <= most) {
        nodes += next.rules().count_moves(most)?;
        waiting.extend(next.moves()?.take(most).map(|successor| successor.after));
    }
    Ok(nodes)
}

/// The most nodes that leave room to write on a sheet of paper.
pub fn max_nodes(position: &Position) -> usize {
    if position.given_tree().is_some() { 32 } else { 16 }
}

/// The whole tree, and the leaves that are cut off.
fn whole(position: &Position, args: TreeArgs) -> Result<(Tree, Vec<SkippedLeaf>)> {
    if size(position, QUIZ_NODES)? > QUIZ_NODES {
        bail!("ask-no-tree", nodes = QUIZ_NODES);
    }
    tree::with_skipped_leaves(position, &TreeArgs { max_nodes: Some(QUIZ_NODES), ..args })
}

fn block((tree, _): (Tree, Vec<SkippedLeaf>)) -> Block {
    Block::Tree(Rc::new(tree))
}

pub fn task(position: &Position) -> String {
    let what = match position.kind() {
        Kind::Impartial => t!("fill-grundy"),
        Kind::Outcome if OutcomeNotation::is_pn() && !position.has_draws() => t!("fill-pn"),
        Kind::Outcome => t!("fill-outcome"),
        Kind::Score => t!("fill-score"),
        Kind::Puzzle => t!("fill-solutions"),
    };
    t!("ask-fill-tree", what)
}

pub fn blank(position: &Position) -> Result<Block> {
    whole(position, TreeArgs { blank: true, ..TreeArgs::default() }).map(block)
}

pub fn filled(position: &Position) -> Result<Block> {
    whole(position, TreeArgs::default()).map(block)
}

pub fn searched(position: &Position) -> Result<Tree> {
    Ok(pruned(position)?.0)
}

fn pruned(position: &Position) -> Result<(Tree, Vec<SkippedLeaf>)> {
    whole(position, TreeArgs { cutoffs: true, ..TreeArgs::default() })
}

pub fn with_cutoffs(position: &Position) -> Result<Block> {
    pruned(position).map(block)
}

/// The scores of the leaves that are never looked at, from left to right.
pub fn skipped_leaves(position: &Position) -> Result<Vec<Score>> {
    Ok(pruned(position)?.1.iter().map(|leaf| leaf.score).collect())
}

/// What each name stands for in a list of skipped leaves: a leaf's score, no more than its leaves, or a mistake.
pub fn names(position: &Position) -> Result<BTreeMap<String, Option<Vec<String>>>> {
    let mut names = BTreeMap::new();
    for node in searched(position)?.graph.node_weights() {
        if let (Some(name), Figure::Tree(tree, _)) = (&node.given_name, (node.figure)()) {
            let scores = tree.score.into_iter().map(Score::key).collect();
            names.insert(name.to_lowercase(), node.state.is_unvisited().then_some(scores));
        }
    }
    Ok(names)
}

pub fn pruning_hints(position: &Position) -> Result<Vec<String>> {
    let (tree, skipped) = pruned(position)?;
    let cuts = tree.graph.node_weights().filter(|node| node.visit.is_some_and(|visit| visit.closed.is_some())).count();
    let score = position.value()?.number();
    Ok(vec![t!("hint-cuts", score, cuts), t!("hint-skipped", leaves = skipped.len())])
}

/// What is wrong with a list of leaves, without giving the right one.
pub fn fault(given: &[Score], right: &[Score]) -> String {
    let times = |list: &[Score], score: Score| list.iter().filter(|&&other| other == score).count();
    match given.iter().find(|&&score| times(given, score) > times(right, score)) {
        Some(&score) if times(right, score) == 0 => t!("wrong-not-skipped", score),
        Some(score) => t!("wrong-too-often", score),
        None => t!("wrong-more-skipped"),
    }
}

pub fn reason(position: &Position) -> Result<String> {
    let ((_, leaves), score) = (pruned(position)?, position.value()?.number());
    if leaves.is_empty() {
        return Ok(t!("reason-none-skipped", score));
    }
    let labels = leaves.iter().map(|leaf| &leaf.label);
    Ok(t!("reason-skipped", leaves = words::join(labels, &t!("list-comma")), score))
}
