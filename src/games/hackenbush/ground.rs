//! Which edges are joined to the ground.

use petgraph::unionfind::UnionFind;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// An edge's two nodes. Node 0 is the ground.
pub type Edge = [u64; 2];

/// The edges again, with their nodes numbered as they appear, so that arrays can stand in for maps. The ground is 0.
pub struct Numbered {
    pub nodes: usize,
    pub edges: Vec<[u32; 2]>,
}

impl Numbered {
    pub fn of(edges: &[Edge]) -> Numbered {
        let mut numbers = FxHashMap::with_capacity_and_hasher(edges.len() + 1, FxBuildHasher);
        numbers.insert(0, 0);
        let mut number = |name: u64| {
            let unused = numbers.len() as u32;
            *numbers.entry(name).or_insert(unused)
        };
        let edges = edges.iter().map(|&[a, b]| [number(a), number(b)]).collect();
        Numbered { nodes: numbers.len(), edges }
    }
}

/// For each edge, whether a path joins it to the ground.
pub fn grounded(edges: &[Edge]) -> Vec<bool> {
    let numbered = Numbered::of(edges);
    let mut joined = UnionFind::new(numbered.nodes);
    for &[a, b] in &numbered.edges {
        joined.union(a, b);
    }
    let ground = joined.find(0);
    numbered.edges.iter().map(|&[node, _]| joined.find_mut(node) == ground).collect()
}
