//! The edges that still stand, and cutting one.

use super::spanning::{Edge, SpanningTree, grounded};
use crate::{document::figure::RootedGraph, games::prelude::*};
use itertools::Itertools;

pub struct Hackenbush;

pub type Edges = Vec<Edge>;

fn undirected(&[a, b]: &Edge) -> Edge {
    [a.min(b), a.max(b)]
}

impl Game for Hackenbush {
    type State = Edges;
    /// The index of the edge to cut.
    type Move = usize;

    /// Edges between the same two nodes are alike, so only the first of them is cut.
    fn moves(&self, edges: &Edges) -> Result<impl Iterator<Item = usize>> {
        Ok((0..edges.len()).unique_by(|&index| undirected(&edges[index])))
    }

    fn play(&self, edges: &Edges, &cut: &usize) -> Edges {
        let mut after = edges.clone();
        after.remove(cut);
        let mut is_grounded = grounded(&after).into_iter();
        after.retain(|_| is_grounded.next() == Some(true));
        after
    }

    fn memo_key(&self, edges: &Edges) -> Edges {
        edges.iter().map(undirected).sorted().collect()
    }
}

impl Notation for Hackenbush {
    fn write(&self, edges: &Edges) -> String {
        if edges.is_empty() { "0".into() } else { words::join(edges.iter().map(|[a, b]| format!("{a}-{b}")), " ") }
    }

    fn name_move(&self, edges: &Edges, &cut: &usize) -> String {
        t!("hackenbush-cut", edge = words::join(edges[cut], "-"))
    }

    fn read_move(&self, edges: &Edges, text: &str) -> Option<usize> {
        let [a, b] = typed::numbers_in(text)[..] else { return None };
        edges.iter().position(|edge| undirected(edge) == undirected(&[a, b]))
    }

    fn figure(&self, edges: &Edges) -> Figure {
        Figure::Rooted(RootedGraph::of(edges))
    }

    /// A tree, with one more edge if the example has a cycle.
    fn exercise(&self, example: &Edges, rng: &mut Rng) -> Option<Edges> {
        let last = rng.u64(4..=7);
        let mut edges: Edges = (1..=last).map(|node| [rng.u64(node.saturating_sub(3)..node), node]).collect();
        if SpanningTree::of(example).has_cycles() {
            edges.push([rng.u64(0..last), last]);
        }
        Some(edges)
    }
}
