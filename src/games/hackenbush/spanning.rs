//! The nodes that are joined to the ground, each with one way down to it.

use super::ground::{Edge, Numbered};

pub struct Node {
    pub name: u64,
    /// The index of the node below it, and of the edge between them. The ground has neither.
    pub below: Option<(usize, usize)>,
}

/// A breadth-first tree. It is built without recursion, since a stalk may be 100,000 edges tall.
pub struct Spanning {
    /// The ground first, and each node after the one below it.
    pub nodes: Vec<Node>,
    /// The edges that are not in the tree, by the indices of their nodes. Each closes a cycle.
    pub others: Vec<[usize; 2]>,
}

/// The ends of edges at each node, as linked lists. Edge e has the ends 2e and 2e + 1.
struct Ends {
    first: Vec<Option<u32>>,
    next: Vec<Option<u32>>,
}

impl Ends {
    fn of(numbered: &Numbered) -> Ends {
        let (mut first, mut next) = (vec![None; numbered.nodes], vec![None; 2 * numbered.edges.len()]);
        for (end, &node) in numbered.edges.as_flattened().iter().enumerate().rev() {
            next[end] = first[node as usize].replace(end as u32);
        }
        Ends { first, next }
    }

    /// In the order of the edges.
    fn at(&self, node: u32) -> impl Iterator<Item = usize> {
        std::iter::successors(self.first[node as usize], |&end| self.next[end as usize]).map(|end| end as usize)
    }
}

impl Spanning {
    pub fn of(edges: &[Edge]) -> Spanning {
        let numbered = Numbered::of(edges);
        let ends = Ends::of(&numbered);
        let mut tree = Spanning { nodes: Vec::with_capacity(numbered.nodes), others: Vec::new() };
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
                    tree.others.push([next, known as usize]);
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
        !self.others.is_empty()
    }

    /// Each node but the ground, with the node below it and the edge between them, from the ground up.
    pub fn branches(&self) -> impl DoubleEndedIterator<Item = (usize, usize, usize)> {
        self.nodes.iter().enumerate().filter_map(|(index, node)| node.below.map(|(below, edge)| (index, below, edge)))
    }

    /// For each node, the lowest one that it is fused with when every cycle is drawn together into a point.
    pub fn fused(&self) -> Vec<usize> {
        let mut lowest: Vec<usize> = (0..self.nodes.len()).collect();
        for &[mut a, mut b] in &self.others {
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

/// Follows the links down, and shortens them for the next time.
fn find(lowest: &mut [usize], mut node: usize) -> usize {
    while lowest[node] != node {
        lowest[node] = lowest[lowest[node]];
        node = lowest[node];
    }
    node
}
