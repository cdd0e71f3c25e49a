//! AtCoder AGC017 D: cutting the edges of a tree whose root is vertex 1.

use crate::{
    contest::log_uniform,
    games::{
        hackenbush::{self, Edge},
        prelude::*,
        problems::common::{ALICE_BOB, either, listed, open},
    },
};
use petgraph::unionfind::UnionFind;

const VERTICES: u64 = 100_000;

pub static AGC017_D: ListedProblem = ListedProblem {
    format: Format::new(Layout::Single, Shape::List(List { each: 2, fewer: 1, ..List::PLAIN })),
    limits: Limits { items: 1..=VERTICES - 1, numbers: 1..=VERTICES },
    allows: is_tree,
    sample: "5\n1 2\n2 3\n2 4\n4 5\n",
    answer: |ends| {
        if !is_tree(ends) {
            bail!("tree-unfit", vertices = ends.len() / 2 + 1);
        }
        Ok(either(hackenbush::grundy(&edges(ends)) != 0, ALICE_BOB))
    },
    position: |problem, ends, _| {
        open(problem.game, words::join(edges(ends).iter().map(|[a, b]| format!("{a}-{b}")), " "))
    },
    interpretation: Some(|| t!("reading-tree")),
    edge_cases: || {
        let tree = |parent: fn(u64) -> u64| (2..=VERTICES).flat_map(|vertex| [parent(vertex), vertex]).collect();
        let path: Case = tree(|vertex| vertex - 1);
        // A path's value is its length, which too narrow a type takes for 0.
        let of_length = |edges: usize| path[..2 * edges].to_vec();
        vec![of_length(1 << 8), of_length(1 << 16), path, tree(|_| 1), tree(|vertex| vertex / 2)]
    },
    random: Some(random),
    simpler: |ends| {
        let is_leaf = |&vertex: &u64| ends.iter().filter(|&&end| end == vertex).count() == 1;
        (2..=ends.len() as u64 / 2 + 1).rev().take(200).filter(is_leaf).map(|leaf| without(ends, leaf)).collect()
    },
    pitfalls: &[
        Pitfall {
            name: "edge-parity",
            describe: || t!("pitfall-edge-parity"),
            answer: |ends| Some(either(ends.len() / 2 % 2 == 1, ALICE_BOB)),
        },
        Pitfall {
            name: "one-way",
            describe: || t!("pitfall-one-way"),
            answer: |ends| Some(either(one_way(ends, 1)? != 0, ALICE_BOB)),
        },
    ],
    ..listed("agc017-d", "AtCoder AGC017 D", "Game on Tree", "hackenbush")
};

/// N − 1 edges on the vertices from 1 to N are a tree unless one of them closes a cycle.
fn is_tree(ends: &[u64]) -> bool {
    let vertices = ends.len() as u64 / 2 + 1;
    let mut joined = UnionFind::new(vertices as usize + 1);
    ends.iter().all(|end| (1..=vertices).contains(end))
        && ends.chunks(2).all(|edge| joined.union(edge[0] as usize, edge[1] as usize))
}

/// Vertex 1 is the ground.
fn edges(ends: &[u64]) -> Vec<Edge> {
    ends.chunks(2).map(|edge| [edge[0], edge[1]].map(|end| if end == 1 { 0 } else { end })).collect()
}

/// The tree without a leaf. The vertices after it move up by one.
fn without(ends: &[u64], leaf: u64) -> Case {
    let kept = ends.chunks(2).filter(|edge| !edge.contains(&leaf)).flatten();
    kept.map(|&end| if end > leaf { end - 1 } else { end }).collect()
}

/// The value that a program finds if it takes the first end of each edge for the parent.
fn one_way(ends: &[u64], vertex: u64) -> Option<u64> {
    if ends.len() > 1000 {
        return None;
    }
    let mut children = ends.chunks(2).filter(|edge| edge[0] == vertex);
    children.try_fold(0, |value, edge| Some(value ^ (one_way(ends, edge[1])? + 1)))
}

fn random(rng: &mut Rng, most: u64) -> Case {
    let mut parents: Vec<u64> = Vec::new();
    let reach = log_uniform(rng, most.min(500));
    for vertex in 1..=log_uniform(rng, most.min(500) / 2) {
        parents.push(rng.u64(vertex.saturating_sub(reach)..vertex));
    }
    // The same branches again make a loss, and all but one edge of them come close to it.
    let half = parents.len() as u64;
    let copy: Vec<u64> = parents.iter().map(|&parent| if parent == 0 { 0 } else { parent + half }).collect();
    parents.extend(&copy[..[0, copy.len(), copy.len(), copy.len() - 1][rng.usize(..4)]]);
    let mut names: Vec<u64> = (1..=parents.len() as u64 + 1).collect();
    rng.shuffle(&mut names[1..]);
    let mut edges: Vec<Edge> = parents.iter().zip(&names[1..]).map(|(&up, &name)| [names[up as usize], name]).collect();
    rng.shuffle(&mut edges);
    edges.iter_mut().for_each(|edge| rng.shuffle(edge));
    edges.concat()
}
