//! A tempting way to treat cycles, which is wrong: call a position on the stack a draw, and keep every result in a memo.

use super::{TokenGraph, rules::Tokens};
use crate::games::prelude::*;
use indexmap::IndexMap;
use std::hash::Hash;

/// The recursion goes no deeper than there are nodes.
pub const NODES: usize = 500;
const SHOWN: usize = 30;

/// A position is entered in the memo as a draw, and stays one for as long as it is on the stack.
pub fn solve<N: Copy + Eq + Hash>(node: N, next: &dyn Fn(N) -> Vec<N>, memo: &mut IndexMap<N, Outcome>) -> Outcome {
    if let Some(&known) = memo.get(&node) {
        return known;
    }
    memo.insert(node, Outcome::Draw);
    let mut best = Outcome::Loss;
    for successor in next(node) {
        best = best.max(-solve(successor, next, memo));
    }
    memo.insert(node, best);
    best
}

pub fn study(graph: &TokenGraph, tokens: &Tokens, report: &mut Report) -> Result<()> {
    if tokens.len() != 1 || graph.order.len() > NODES {
        bail!("on-stack-unfit", most = NODES);
    }
    let mut memo = IndexMap::new();
    solve(tokens[0], &|node| graph.successors(node).collect(), &mut memo);
    let starts: Vec<Tokens> = memo.keys().map(|&node| Tokens::from_slice(&[node])).collect();
    let truths = crate::analysis::retrograde_outcomes(graph, &starts)?;
    let mut table = Table::new(spans![t!("head-node"), t!("head-in-memo"), t!("head-by-retrograde")], []);
    let mut wrong = Vec::new();
    for ((&node, &kept), truth) in memo.iter().zip(truths) {
        let shown = Value::Outcome(kept);
        let shown = if kept == truth { shown.into() } else { Role::Error.span(t!("marked-wrong", answer = shown)) };
        table.rows.push(spans![graph.name(node), shown, truth]);
        if kept != truth {
            wrong.push(node);
        }
    }
    report.say(t!("on-stack-how", start = graph.name(tokens[0])));
    table.rows.truncate(SHOWN);
    report.add(table);
    if memo.len() > SHOWN {
        report.note(t!("rows-cut", n = SHOWN));
    }
    let nodes = words::first(wrong.iter().map(|&node| graph.name(node)), SHOWN, ", ");
    report.say(if wrong.is_empty() { t!("on-stack-right") } else { t!("on-stack-wrong", nodes) });
    let ids = words::first(wrong.iter().map(|&node| graph.names.id(node)), SHOWN, ",");
    report.fact("wrong", if wrong.is_empty() { "none" } else { &ids });
    Ok(())
}
