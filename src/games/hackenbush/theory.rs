//! The colon principle: an edge with a value g on top is worth g + 1, and branches at one node xor.
//!
//! The fusion principle: the nodes of a cycle may be fused. Its edges are then loops, each worth 1.

use super::{
    rules::{Edges, Hackenbush},
    spanning::{Edge, SpanningTree},
};
use crate::games::prelude::*;

/// The game's length is searched for only with so few edges.
const SEARCHED_EDGES: usize = 12;

pub struct NodeValues {
    pub tree: SpanningTree,
    pub fused: Vec<usize>,
    /// The Grundy value of all that stands on each node.
    pub on: Vec<u64>,
}

impl NodeValues {
    pub fn of(edges: &[Edge]) -> NodeValues {
        let tree = SpanningTree::of(edges);
        let (fused, mut on) = (tree.fused(), vec![0; tree.nodes.len()]);
        for &[node, _] in &tree.non_tree_edges {
            on[node] ^= 1;
        }
        for (node, below, _) in tree.branches().rev() {
            on[below] ^= with_edge(on[node], fused[node] != node);
        }
        NodeValues { tree, fused, on }
    }

    fn is_on_cycle(&self, node: usize) -> bool {
        self.fused[node] != node
    }

    /// For each edge, whether cutting it may leave `target`. That is exact, except that every edge on a cycle may.
    fn may_leave(&self, target: u64, edges: usize) -> Vec<bool> {
        let mut may_leave = vec![true; edges];
        // What would have to stand on each node, if nothing else changed.
        let mut wanted = vec![None; self.on.len()];
        wanted[0] = Some(target);
        for (node, below, edge) in self.tree.branches() {
            let others = self.on[below] ^ with_edge(self.on[node], self.is_on_cycle(node));
            let branch = wanted[below].map(|wanted| wanted ^ others);
            if self.is_on_cycle(node) {
                wanted[node] = branch.map(|branch| branch ^ 1);
            } else {
                may_leave[edge] = branch == Some(0);
                wanted[node] = branch.and_then(|branch| branch.checked_sub(1));
            }
        }
        may_leave
    }
}

/// What an edge is worth with this value on top of it.
fn with_edge(value: u64, is_on_cycle: bool) -> u64 {
    if is_on_cycle { value ^ 1 } else { value + 1 }
}

pub fn grundy(edges: &[Edge]) -> u64 {
    NodeValues::of(edges).on[0]
}

impl Theory for Hackenbush {
    fn grundy(&self, edges: &Edges) -> Option<Nimber> {
        Some(Nimber(grundy(edges)))
    }

    fn effort(&self, edges: &Edges) -> Effort {
        if edges.len() <= SEARCHED_EDGES { Effort::Quick } else { Effort::None }
    }

    fn moves_to<'a>(&'a self, edges: &'a Edges, target: Nimber) -> Option<Moves<'a, Hackenbush>> {
        let may_leave = NodeValues::of(edges).may_leave(target.0, edges.len());
        Some(Box::new(self.moves(edges).ok()?.filter(move |&edge| may_leave[edge])))
    }
}
