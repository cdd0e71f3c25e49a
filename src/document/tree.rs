//! A tree of positions or of calls, ready to be shown. With merged nodes it is a graph.

use super::{
    EdgeLabel, NodeLabel,
    picture_options::{Extra, PictureOptions},
};
use petgraph::{
    graph::{DiGraph, NodeIndex},
    visit::EdgeRef,
};
use rustc_hash::FxHashSet;

/// The first node of every tree.
pub fn root() -> NodeIndex {
    NodeIndex::new(0)
}

#[derive(Default)]
pub struct Tree {
    pub title: String,
    pub graph: DiGraph<NodeLabel, EdgeLabel>,
    /// Nothing is left out.
    pub is_complete: bool,
    /// Equal positions share a node.
    pub is_merged: bool,
    /// The game is this very tree, so that a node's position and the move to it need no name.
    pub is_given: bool,
    pub text_legend: Vec<String>,
    pub picture_legend: Vec<(Applies, String)>,
    /// What a picture says that it leaves out, even if its legend is hidden.
    pub left_out: Vec<String>,
    pub extras: Extras,
    pub style: PictureOptions,
}

/// The pictures in which a sentence of the legend has something to explain.
#[derive(Clone, Copy)]
pub enum Applies {
    Always,
    With(Extra),
    WithMarkedFigures,
}

/// What a picture shows besides positions and values.
#[derive(Default)]
pub struct Extras {
    pub required: Vec<Extra>,
    /// Added while there is room, the most useful first.
    pub optional: Vec<Extra>,
}

/// A node's edges and children, in the order in which they were added.
pub fn children<N, E>(graph: &DiGraph<N, E>, node: NodeIndex) -> Vec<(&E, NodeIndex)> {
    let mut children: Vec<_> = graph.edges(node).map(|edge| (edge.weight(), edge.target())).collect();
    children.reverse();
    children
}

impl Tree {
    pub fn names_moves(&self) -> bool {
        self.graph.edge_weights().any(EdgeLabel::says_more_than_position)
    }

    /// Whether a node has no children, drawn or not.
    pub fn is_leaf(&self, node: NodeIndex) -> bool {
        self.graph[node].hidden.is_none() && self.graph.edges(node).next().is_none()
    }

    /// Its edges, with those between the same two nodes counted once.
    pub fn arrows(&self) -> usize {
        self.graph.raw_edges().iter().map(|edge| (edge.source(), edge.target())).collect::<FxHashSet<_>>().len()
    }
}
