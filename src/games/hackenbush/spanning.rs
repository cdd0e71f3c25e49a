//! What is joined to the ground, and a spanning tree of it.

use itertools::Itertools;
use petgraph::{
    Direction::{Incoming, Outgoing},
    graph::{DiGraph, NodeIndex},
    unionfind::UnionFind,
    visit::EdgeRef,
};
use rustc_hash::{FxBuildHasher, FxHashMap};

/// An edge's two nodes. Node 0 is the ground.
pub type Edge = [u64; 2];

/// A node holds its name, and an edge its index. The ground is the first node.
fn graph_of(edges: &[Edge]) -> DiGraph<u64, u32> {
    let mut graph = DiGraph::with_capacity(edges.len() + 1, edges.len());
    let mut nodes = FxHashMap::with_capacity_and_hasher(edges.len() + 1, FxBuildHasher);
    nodes.insert(0, graph.add_node(0));
    // petgraph lists a node's edges newest first.
    for (index, ends) in edges.iter().enumerate().rev() {
        let [a, b] = ends.map(|name| *nodes.entry(name).or_insert_with(|| graph.add_node(name)));
        graph.add_edge(a, b, index as u32);
    }
    graph
}

/// For each edge, whether a path joins it to the ground.
pub fn grounded(edges: &[Edge]) -> Vec<bool> {
    let graph = graph_of(edges);
    let mut joined = UnionFind::new(graph.node_count());
    for edge in graph.edge_references() {
        joined.union(edge.source(), edge.target());
    }
    let ground = joined.find(NodeIndex::new(0));
    graph.edge_references().rev().map(|edge| joined.find_mut(edge.source()) == ground).collect()
}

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

impl SpanningTree {
    pub fn of(edges: &[Edge]) -> SpanningTree {
        let graph = graph_of(edges);
        let mut tree = SpanningTree { nodes: Vec::with_capacity(graph.node_count()), non_tree_edges: Vec::new() };
        tree.nodes.push(Node { name: 0, below: None });
        // The tree's nodes as the graph has them, and for each of the graph's its place in the tree.
        let (mut queue, mut index_of) = (vec![NodeIndex::new(0)], vec![None; graph.node_count()]);
        index_of[0] = Some(0);
        let mut is_seen = vec![false; edges.len()];
        let mut next = 0;
        while let Some(&node) = queue.get(next) {
            let leaving = graph.edges_directed(node, Outgoing).map(|edge| (*edge.weight() as usize, edge.target()));
            let arriving = graph.edges_directed(node, Incoming).map(|edge| (*edge.weight() as usize, edge.source()));
            for (edge, other) in leaving.merge(arriving) {
                if std::mem::replace(&mut is_seen[edge], true) {
                    continue;
                }
                if let Some(known) = index_of[other.index()] {
                    tree.non_tree_edges.push([next, known as usize]);
                } else {
                    index_of[other.index()] = Some(queue.len() as u32);
                    queue.push(other);
                    tree.nodes.push(Node { name: graph[other], below: Some((next, edge)) });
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
