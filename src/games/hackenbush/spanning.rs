//! A spanning tree of the nodes that are joined to the ground.

use super::ground::{Edge, Numbered};

pub struct Node {
    pub name: u64,
    /// The index of the node below it, and of the edge between them. The ground has neither.
    pub below: Option<(usize, usize)>,
}

/// A breadth-first tree. It is built without recursion, since a stalk may be 100,000 edges tall.
pub struct SpanningTree {
    /// The ground first, and each node after the one below it.
    pub nodes: Vec<Node>,
    /// The edges that are not in the tree, by the indices of their nodes. Each closes a cycle.
    pub non_tree_edges: Vec<[usize; 2]>,
}

/// The ends of edges at each node, as linked lists. Edge e has the ends 2e and 2e + 1.
struct Adjacency {
    first: Vec<Option<u32>>,
    next: Vec<Option<u32>>,
}

impl Adjacency {
    fn of(numbered: &Numbered) -> Adjacency {
        let (mut first, mut next) = (vec![None; numbered.nodes], vec![None; 2 * numbered.edges.len()]);
        for (end, &node) in numbered.edges.as_flattened().iter().enumerate().rev() {
            next[end] = first[node as usize].replace(end as u32);
        }
        Adjacency { first, next }
    }

    /// In the order of the edges.
    fn at(&self, node: u32) -> impl Iterator<Item = usize> {
        std::iter::successors(self.first[node as usize], |&end| self.next[end as usize]).map(|end| end as usize)
    }
}

impl SpanningTree {
    pub fn of(edges: &[Edge]) -> SpanningTree {
        let numbered = Numbered::of(edges);
        let ends = Adjacency::of(&numbered);
        let mut tree = SpanningTree { nodes: Vec::with_capacity(numbered.nodes), non_tree_edges: Vec::new() };
        tree.nodes.push(Node { name: 0, below: None });
        // The numbers of the tree's nodes, and for each number its place in the tree.
        let (mut queue, mut index_of) = (vec![0], vec![None; numbered.nodes]);
        index_of[0] = Some(0);
        let mut is_seen = vec![false; edges.len()];
        let mut next = 0;
        while let Some(&node) = queue.get(next) {
            for end in ends.at(node) {
                let (edge, far_side) = (end / 2, 1 - end % 2);
                if std::mem::replace(&mut is_seen[edge], true) {
                    continue;
                }
                let other = numbered.edges[edge][far_side];
                if let Some(known) = index_of[other as usize] {
                    tree.non_tree_edges.push([next, known as usize]);
                } else {
                    index_of[other as usize] = Some(queue.len() as u32);
                    queue.push(other);
                    tree.nodes.push(Node { name: edges[edge][far_side], below: Some((next, edge)) });
                }
            }
            next += 1;
        }
        tree
    }

    pub fn has_cycles(&self) -> bool {
        !self.non_tree_edges.is_empty()
    }

    /// Each node but the ground, with the node below it and the edge between them, from the ground up.
    pub fn branches(&self) -> impl DoubleEndedIterator<Item = (usize, usize, usize)> {
        self.nodes.iter().enumerate().filter_map(|(index, node)| node.below.map(|(below, edge)| (index, below, edge)))
    }

    /// For each node, the lowest one that it is fused with when every cycle is drawn together into a point.
    pub fn fused(&self) -> Vec<usize> {
        let mut lowest: Vec<usize> = (0..self.nodes.len()).collect();
        for &[mut a, mut b] in &self.non_tree_edges {
            // Both ends climb down until they meet, and every node on the way lies on the cycle.
            loop {
                (a, b) = (find(&mut lowest, a), find(&mut lowest, b));
                let Some((below, _)) = self.nodes[a.max(b)].below.filter(|_| a != b) else { break };
                lowest[a.max(b)] = below;
            }
        }
        (0..self.nodes.len()).map(|node| find(&mut lowest, node)).collect()
    }
}

/// The `find` of union-find, with path halving.
fn find(lowest: &mut [usize], mut node: usize) -> usize {
    while lowest[node] != node {
        lowest[node] = lowest[lowest[node]];
        node = lowest[node];
    }
    node
}
