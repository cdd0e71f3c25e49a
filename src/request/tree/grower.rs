//! Grows a tree a level at a time, from the positions of a game or from the calls of a recursion.

use crate::{
    document::{Block, EdgeLabel, Report, Tree, tree::root},
    error::Result,
    host::monitor,
    limits,
};
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value as Json, json};
use std::{hash::Hash, rc::Rc};

/// A node's hidden children are counted up to here.
pub const COUNTED: usize = 1000;

/// What a tree is grown from.
pub trait Source: Sized {
    type Node: Clone + Eq + Hash;

    fn root(&self) -> Self::Node;

    /// At most `most` children, after the first `skipped`.
    fn children(&self, node: &Self::Node, skipped: usize, most: usize) -> Result<Vec<(Branch, Self::Node)>>;

    /// The children to draw where there is room for only `most`.
    fn some_children(&self, node: &Self::Node, most: usize) -> Result<Vec<(Branch, Self::Node)>> {
        self.children(node, 0, most)
    }

    /// What stands for a node and all that are equal to it, in a merged tree.
    fn canonical(&self, node: &Self::Node) -> Self::Node;

    /// How many short nodes one of these costs as much as.
    fn weight(&self) -> usize {
        1
    }

    fn may_merge_unasked(&self) -> bool {
        false
    }

    /// The same source, under the names that programs get, if those may differ.
    fn for_programs(&self) -> Option<Self> {
        None
    }

    /// How a program of the user's has failed.
    fn fault(&self) -> Option<Block> {
        None
    }

    /// Adds what follows the tree in a report.
    fn conclude(&self, report: &mut Report) -> Result<()>;

    fn tree(&self, grown: &Grown<Self::Node>) -> Result<Tree>;

    fn json(&self, grown: &Grown<Self::Node>) -> Result<Json>;
}

#[derive(Clone)]
pub struct Branch {
    pub label: EdgeLabel,
    /// Its place among the node's children, unless a theory found it without counting.
    pub index: Option<usize>,
}

/// A tree that has no labels yet.
#[derive(Clone)]
pub struct Grown<N> {
    pub graph: DiGraph<N, Branch>,
    pub is_merged: bool,
    /// How often it has grown, so no node lies deeper.
    pub depth: usize,
}

pub struct Grower<S: Source> {
    pub source: Rc<S>,
    pub grown: Grown<S::Node>,
    pub most_nodes: usize,
    by_canonical: FxHashMap<S::Node, NodeIndex>,
}

impl<S: Source> Clone for Grower<S> {
    fn clone(&self) -> Self {
        Grower {
            source: self.source.clone(),
            grown: self.grown.clone(),
            by_canonical: self.by_canonical.clone(),
            ..*self
        }
    }
}

impl<S: Source> Grower<S> {
    pub fn new(source: &Rc<S>, is_merged: bool, most_nodes: usize) -> Self {
        let mut graph = DiGraph::new();
        graph.add_node(source.root());
        Grower {
            source: source.clone(),
            grown: Grown { graph, is_merged, depth: 0 },
            most_nodes: most_nodes.min((2 * limits::TREE_NODES / source.weight()).max(4)),
            // A cycle may lead back to the root.
            by_canonical: FxHashMap::from_iter([(source.canonical(&source.root()), root())]),
        }
    }

    pub fn tree(&self) -> Result<Tree> {
        self.source.tree(&self.grown)
    }

    fn room(&self) -> usize {
        self.most_nodes.saturating_sub(self.grown.graph.node_count())
    }

    /// Whether all children of a level fit, with at most `branches` to a node.
    pub fn fits(&self, level: &[NodeIndex], branches: usize) -> Result<bool> {
        let (mut fresh, mut edges) = (FxHashSet::default(), self.grown.graph.edge_count());
        let most_edges = if self.grown.is_merged { 3 * self.most_nodes } else { edges + self.room() };
        for &node in level {
            let most = branches.min(most_edges.saturating_sub(edges)) + 1;
            let children = self.source.children(&self.grown.graph[node], 0, most)?;
            edges += children.len();
            if self.grown.is_merged {
                let canonical = children.iter().map(|(_, child)| self.source.canonical(child));
                fresh.extend(canonical.filter(|child| !self.by_canonical.contains_key(child)));
            }
            if children.len() > branches || edges > most_edges || fresh.len() > self.room() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Returns the nodes that are new.
    pub fn add(&mut self, parent: NodeIndex, children: Vec<(Branch, S::Node)>) -> Vec<NodeIndex> {
        let graph = &mut self.grown.graph;
        let first_new = graph.node_count();
        for (branch, child) in children {
            let node = if self.grown.is_merged {
                let entry = self.by_canonical.entry(self.source.canonical(&child));
                *entry.or_insert_with_key(|canonical| graph.add_node(canonical.clone()))
            } else {
                graph.add_node(child)
            };
            graph.add_edge(parent, node, branch);
        }
        (first_new..graph.node_count()).map(NodeIndex::new).collect()
    }

    /// Adds the next level and returns it: whole, or with the room that is left shared out.
    pub fn grow(&mut self, level: &[NodeIndex], is_whole: bool) -> Result<Vec<NodeIndex>> {
        self.grown.depth += 1;
        let mut next = Vec::new();
        for (done, &parent) in level.iter().enumerate() {
            monitor::report(self.grown.graph.node_count() as u64, self.most_nodes as u64)?;
            let node = &self.grown.graph[parent];
            let children = if is_whole {
                self.source.children(node, 0, usize::MAX)?
            } else {
                self.source.some_children(node, self.room().div_ceil(level.len() - done))?
            };
            next.extend(self.add(parent, children));
        }
        Ok(next)
    }
}

/// A tree as data, with an object for each node.
pub fn tree_json<N>(title: &str, is_complete: bool, nodes: Vec<Json>, graph: &DiGraph<N, Branch>) -> Json {
    let mut edges = Vec::new();
    for edge in graph.raw_edges() {
        let (from, to, label) = (edge.source().index(), edge.target().index(), &edge.weight.label);
        edges.push(json!({ "from": from, "to": to, "move": label.name, "best": label.is_best }));
    }
    json!({ "title": title, "complete": is_complete, "nodes": nodes, "edges": edges })
}
