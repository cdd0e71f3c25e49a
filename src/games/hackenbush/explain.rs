//! The cycles fused, and then the values from the tips down to the ground.

use super::{Edges, Hackenbush, NodeValues};
use crate::{document::figure::RootedGraph, games::prelude::*};
use std::collections::BTreeMap;

const WORKED_NODES: usize = 12;
const LISTED: usize = 8;

/// Says which nodes are fused, and gives the edges that result.
fn fuse(edges: &Edges, values: &NodeValues, report: &mut Report) -> Edges {
    let tree = &values.tree;
    let lowest: BTreeMap<u64, u64> =
        tree.nodes.iter().zip(&values.fused).map(|(node, &into)| (node.name, tree.nodes[into].name)).collect();
    let mut groups: BTreeMap<u64, Vec<u64>> = BTreeMap::new();
    for node in &tree.nodes {
        groups.entry(lowest[&node.name]).or_default().push(node.name);
    }
    groups.retain(|_, nodes| nodes.len() > 1);
    if !groups.is_empty() {
        report.add(Hackenbush.figure(edges));
        let group = |(into, nodes): (u64, Vec<u64>)| t!("hackenbush-group", nodes = words::set(nodes), into);
        report.say(t!("hackenbush-fuse", groups = words::first(groups.into_iter().map(group), LISTED, "; ")));
    }
    report.say(t!("hackenbush-loops"));
    edges.iter().map(|ends| ends.map(|name| lowest[&name])).collect()
}

/// A row for each node with something on it, the ground last. There is no cycle but loops.
fn working(values: &NodeValues, report: &mut Report) {
    let tree = &values.tree;
    let mut branches: Vec<Vec<String>> = vec![Vec::new(); tree.nodes.len()];
    for (node, below, _) in tree.branches() {
        branches[below].push(format!("({}+1)", values.on[node]));
    }
    for &[node, _] in &tree.non_tree_edges {
        branches[node].push("1".into());
    }
    let forks: Vec<usize> = (0..branches.len()).filter(|&node| !branches[node].is_empty()).collect();
    let row = |&node: &usize| {
        let sum = words::first(&branches[node], LISTED, " xor ");
        spans![tree.nodes[node].name, sum, Role::Strong.span(values.on[node])]
    };
    let header = spans![t!("head-node"), t!("head-branches"), "SG"];
    report.add(Table::new(header, forks.iter().take(WORKED_NODES).rev().map(row)));
    if forks.len() > WORKED_NODES {
        report.note(t!("hackenbush-rows-cut", shown = WORKED_NODES, nodes = words::count(forks.len())));
    }
}

impl Teach for Hackenbush {
    fn explain(&self, edges: &Edges, _: &Position, report: &mut Report) -> Result<()> {
        if edges.is_empty() {
            report.say(t!("hackenbush-bare"));
            return Ok(());
        }
        let whole = NodeValues::of(edges);
        let has_cycles = whole.tree.has_cycles();
        let edges = if has_cycles { &fuse(edges, &whole, report) } else { edges };
        let values = if has_cycles { NodeValues::of(edges) } else { whole };
        report.say(t!("hackenbush-colon"));
        if edges.len() <= RootedGraph::DRAWN {
            let nodes_with_values = values.tree.nodes.iter().zip(&values.on);
            let labels = nodes_with_values.map(|(node, on)| (node.name, format!("{}[{on}]", node.name))).collect();
            report.add(Figure::Rooted(RootedGraph { labels, ..RootedGraph::of(edges) }));
            report.note(t!("hackenbush-brackets"));
        }
        working(&values, report);
        Ok(())
    }
}
