//! Graphs: named nodes with arrows, or edges that rise from a base line.

use super::cell::Cell;
use crate::document::text::Role;
use rustc_hash::{FxHashMap, FxHashSet};

/// Of a directed graph. A large one may list only the nodes whose cells are not blank.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub name: String,
    pub cell: Cell,
    pub successors: Vec<String>,
}

/// An undirected graph whose node 0 is the base line. It may have cycles.
#[derive(Clone, Debug, PartialEq)]
pub struct RootedGraph {
    pub edges: Vec<([u64; 2], EdgeState)>,
    /// What a node shows in place of its number.
    pub labels: FxHashMap<u64, String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EdgeState {
    Present,
    /// The last move has removed it.
    Removed,
    /// It has lost its path to the root by that move.
    Detached,
}

/// A graph's nodes and edges, in the order of a breadth-first search from the base line.
pub struct Walk {
    pub nodes: Vec<u64>,
    pub edges: Vec<WalkedEdge>,
}

pub struct WalkedEdge {
    /// Indices into `nodes`.
    pub from: usize,
    pub to: usize,
    pub state: EdgeState,
    /// Otherwise it closes a cycle.
    pub finds_node: bool,
}

/// A tree of cells.
pub struct Branch {
    pub cell: Cell,
    pub children: Vec<Branch>,
}

pub(super) fn mark(now: &mut Vec<Node>, before: &[Node]) {
    let blank = Cell::new("");
    let mut unmatched: FxHashMap<&str, &Node> = before.iter().map(|old| (old.name.as_str(), old)).collect();
    for node in now.iter_mut() {
        node.cell.mark(unmatched.remove(node.name.as_str()).map_or(&blank, |old| &old.cell));
    }
    for old in before.iter().filter(|old| unmatched.contains_key(old.name.as_str())) {
        now.push(Node { cell: Cell { marked: true, gone: true, ..blank.clone() }, ..old.clone() });
    }
}

impl RootedGraph {
    /// No slide and no terminal has room for more edges.
    pub const DRAWN: usize = 60;

    pub fn of(edges: &[[u64; 2]]) -> RootedGraph {
        let edges = edges.iter().map(|&ends| (ends, EdgeState::Present)).collect();
        RootedGraph { edges, labels: FxHashMap::default() }
    }

    pub fn present_edges(&self) -> impl Iterator<Item = [u64; 2]> + Clone {
        self.edges.iter().filter(|(_, state)| *state == EdgeState::Present).map(|(ends, _)| *ends)
    }

    pub fn has_mark(&self) -> bool {
        self.edges.iter().any(|(_, state)| *state == EdgeState::Removed)
    }

    pub fn label(&self, node: u64) -> String {
        self.labels.get(&node).cloned().unwrap_or_else(|| node.to_string())
    }

    pub fn breadth_first(&self) -> Walk {
        let (mut walk, mut from) = (Walk { nodes: vec![0], edges: Vec::new() }, 0);
        while let Some(&node) = walk.nodes.get(from) {
            for &([a, b], state) in self.edges.iter().filter(|(ends, _)| ends.contains(&node)) {
                let other = if a == node { b } else { a };
                let known = walk.nodes.iter().position(|&known| known == other);
                let to = known.unwrap_or(walk.nodes.len());
                if known.is_none() {
                    walk.nodes.push(other);
                }
                // Otherwise the edge was walked from its other end.
                if to >= from {
                    walk.edges.push(WalkedEdge { from, to, state, finds_node: known.is_none() });
                }
            }
            from += 1;
        }
        walk
    }

    /// A breadth-first tree with every edge, for text. One that closes a cycle ends in an arrow to its other node.
    pub fn spanning_tree(&self) -> Branch {
        let cell = cell_above(self.label(0), EdgeState::Present);
        Branch { cell, children: self.branches(&self.breadth_first(), 0) }
    }

    fn branches(&self, walk: &Walk, from: usize) -> Vec<Branch> {
        let branch = |edge: &WalkedEdge| {
            let node = walk.nodes[edge.to];
            if edge.finds_node {
                Branch { cell: cell_above(self.label(node), edge.state), children: self.branches(walk, edge.to) }
            } else {
                Branch { cell: cell_above(format!("→{node}"), edge.state), children: Vec::new() }
            }
        };
        walk.edges.iter().filter(|edge| edge.from == from).map(branch).collect()
    }

    pub(super) fn legend(&self) -> Option<String> {
        let nodes: FxHashSet<u64> = self.edges.iter().flat_map(|(ends, _)| *ends).chain([0]).collect();
        let removed = self.has_mark().then(|| t!("figure-edge-removed"));
        let arrows = (self.edges.len() >= nodes.len()).then(|| t!("figure-cycle-arrows"));
        let sentences: Vec<String> = removed.into_iter().chain(arrows).collect();
        if sentences.is_empty() || self.edges.len() > Self::DRAWN { None } else { Some(sentences.join(" ")) }
    }

    /// Puts back the edges that a move has taken from `before`.
    pub(super) fn mark(&mut self, before: &RootedGraph) {
        let mut rest = self.present_edges().peekable();
        let attached: FxHashSet<u64> = rest.clone().flatten().chain([0]).collect();
        let mut state = |ends: [u64; 2]| match rest.next_if_eq(&ends) {
            Some(_) => EdgeState::Present,
            None if ends.iter().any(|node| attached.contains(node)) => EdgeState::Removed,
            None => EdgeState::Detached,
        };
        let edges = before.edges.iter().map(|&(ends, _)| (ends, state(ends))).collect();
        // After an undo, there are edges that `before` does not have.
        if rest.count() == 0 {
            self.edges = edges;
        }
    }
}

/// The node at the top of an edge shows what has become of that edge.
fn cell_above(label: String, state: EdgeState) -> Cell {
    match state {
        EdgeState::Present => Cell::new(label).role(Role::Strong),
        EdgeState::Removed => Cell { marked: true, gone: true, ..Cell::new(format!("×{label}")) },
        EdgeState::Detached => Cell { gone: true, ..Cell::new(format!("({label})")) },
    }
}

#[cfg(test)]
mod tests {
    use super::{EdgeState::*, *};

    fn after(before: &[[u64; 2]], now: &[[u64; 2]]) -> RootedGraph {
        let mut graph = RootedGraph::of(now);
        graph.mark(&RootedGraph::of(before));
        graph
    }

    #[test]
    fn what_hangs_on_a_removed_edge_is_detached_unless_a_cycle_holds_it() {
        let states = |graph: RootedGraph| graph.edges.into_iter().map(|(_, state)| state).collect::<Vec<_>>();
        assert_eq!(states(after(&[[0, 1], [1, 2], [2, 3]], &[[0, 1]])), [Present, Removed, Detached]);
        assert_eq!(states(after(&[[0, 1], [1, 2], [2, 0]], &[[1, 2], [2, 0]])), [Removed, Present, Present]);
        assert_eq!(states(after(&[[0, 1]], &[[0, 1], [1, 2]])), [Present, Present]);
    }

    #[test]
    fn the_legend_has_only_the_signs_that_are_drawn() {
        assert_eq!(RootedGraph::of(&[[0, 1], [1, 2]]).legend(), None);
        assert_eq!(after(&[[0, 1], [1, 2]], &[[0, 1]]).legend(), Some(t!("figure-edge-removed")));
        assert_eq!(RootedGraph::of(&[[0, 1], [1, 1]]).legend(), Some(t!("figure-cycle-arrows")));
    }
}
