//! Trees and graphs of labels, ready to be shown: still, or changing from step to step.

use super::{
    EdgeLabel, NodeLabel,
    picture_options::{Extra, PictureOptions},
};
use petgraph::{
    graph::{DiGraph, NodeIndex},
    visit::EdgeRef,
};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// The first node of every tree.
pub fn root() -> NodeIndex {
    NodeIndex::new(0)
}

/// A tree of positions or of calls. With merged nodes it is a graph.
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
    /// Nodes must show figures and not names, however small the figures get.
    pub needs_figures: bool,
    /// A deep tree may be broken into rows.
    pub may_wrap: bool,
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
#[derive(Clone, Default)]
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

/// A tree or a graph whose labels change from step to step. A view lays it out once, so nothing moves as it grows.
#[derive(Default)]
pub struct Animation {
    /// In a tree, a parent comes before its children.
    pub graph: DiGraph<Timeline<NodeLabel>, Timeline<EdgeLabel>>,
    /// By step: the node that the step is about.
    pub current: Vec<NodeIndex>,
    pub is_tree: bool,
    /// It is a given tree, all of which is shown from the first step.
    pub is_given: bool,
    pub extras: Extras,
    /// Nodes must show figures and not names, however small the figures get.
    pub needs_figures: bool,
    /// A deep tree may be broken into rows.
    pub may_wrap: bool,
}

/// A label, and the step from which it holds.
pub struct Keyframe<T> {
    pub from: usize,
    pub label: T,
}

/// Most steps change only two or three nodes, so only the changes are kept. Before the first, nothing is shown.
pub struct Timeline<T>(pub Vec<Keyframe<T>>);

impl<T> Default for Timeline<T> {
    fn default() -> Self {
        Timeline(Vec::new())
    }
}

impl<T> Timeline<T> {
    pub fn starting(from: usize, label: T) -> Self {
        Timeline(vec![Keyframe { from, label }])
    }

    pub fn push(&mut self, from: usize, label: T) {
        self.0.push(Keyframe { from, label });
    }

    pub fn push_if_changed(&mut self, from: usize, label: T)
    where
        T: PartialEq,
    {
        if self.0.last().is_none_or(|last| last.label != label) {
            self.push(from, label);
        }
    }

    pub fn at(&self, step: usize) -> Option<&T> {
        self.0.iter().rfind(|keyframe| keyframe.from <= step).map(|keyframe| &keyframe.label)
    }

    pub fn first(&self) -> &T {
        &self.0[0].label
    }

    pub fn last(&self) -> &T {
        &self.0[self.0.len() - 1].label
    }

    /// Each label with its steps, in an animation of `steps` steps.
    pub fn spans(&self, steps: usize) -> impl Iterator<Item = (Range<usize>, &T)> {
        let ends = self.0.iter().skip(1).map(|next| next.from).chain([steps]);
        self.0.iter().zip(ends).map(|(keyframe, end)| (keyframe.from..end, &keyframe.label))
    }
}

impl Animation {
    /// In a tree: a node's parent, and the edge from there.
    pub fn parent(&self, node: NodeIndex) -> Option<(NodeIndex, &Timeline<EdgeLabel>)> {
        let edge = self.graph.first_edge(node, petgraph::Incoming).filter(|_| self.is_tree)?;
        let edge = &self.graph.raw_edges()[edge.index()];
        Some((edge.source(), &edge.weight))
    }
}
