//! A tree or a graph whose labels change from step to step. A view lays it out once, so nothing moves as it grows.

use super::{EdgeLabel, NodeLabel, tree::Extras};
use petgraph::graph::{DiGraph, NodeIndex};
use std::ops::Range;

#[derive(Default)]
pub struct Animation {
    /// In a tree, a parent comes before its children.
    pub graph: DiGraph<Timeline<NodeLabel>, Timeline<EdgeLabel>>,
    /// By step: the node that the step is about.
    pub current: Vec<NodeIndex>,
    pub is_tree: bool,
    pub extras: Extras,
    /// Nodes must show figures and not names, however small the figures get.
    pub needs_figures: bool,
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
