//! Grows a tree a level at a time, from the positions of a game or from the calls of a recursion.

use crate::{
    document::{Block, EdgeLabel, Report, Tree, tree::root},
    error::Result,
    host::monitor,
    limits,
    request::{args::TreeArgs, context::at_most},
};
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};
use std::{hash::Hash, rc::Rc};

/// A node's hidden children are counted up to here.
pub const COUNTED: usize = 1000;
/// What a class can take in from the back of the room.
const CLASSROOM_NODES: usize = 40;
const CLASSROOM_BRANCHES: usize = 16;
const DEEP_NODES: usize = 1000;

/// What a tree with nodes of type `N` is grown from.
pub trait Source<N> {
    fn root(&self) -> N;

    /// At most `most` children, after the first `skipped`.
    fn children(&self, node: &N, skipped: usize, most: usize) -> Result<Vec<(Branch, N)>>;

    /// The children to draw where there is room for only `most`.
    fn some_children(&self, node: &N, most: usize) -> Result<Vec<(Branch, N)>> {
        self.children(node, 0, most)
    }

    /// What stands for a node and all that are equal to it, in a merged tree.
    fn canonical(&self, node: &N) -> N;

    /// How many short nodes one of these costs as much as.
    fn weight(&self) -> usize {
        1
    }

    /// Labels what has been grown.
    fn tree(&self, grown: &Grower<N>) -> Result<Tree>;
}

#[derive(Clone)]
pub struct Branch {
    pub label: EdgeLabel,
    /// Its place among the node's children, unless a theory found it without counting.
    pub index: Option<usize>,
}

/// A tree that has no labels yet, and can grow.
#[derive(Clone)]
pub struct Grower<'a, N> {
    source: &'a dyn Source<N>,
    pub graph: DiGraph<N, Branch>,
    pub is_merged: bool,
    /// How often it has grown, so no node lies deeper.
    pub depth: usize,
    most_nodes: usize,
    by_canonical: FxHashMap<N, NodeIndex>,
}

impl<'a, N: Clone + Eq + Hash> Grower<'a, N> {
    pub fn new(source: &'a dyn Source<N>, is_merged: bool, most_nodes: usize) -> Self {
        let mut graph = DiGraph::new();
        graph.add_node(source.root());
        let most_nodes = most_nodes.min((2 * limits::TREE_NODES / source.weight()).max(4));
        // A cycle may lead back to the root.
        let by_canonical = FxHashMap::from_iter([(source.canonical(&source.root()), root())]);
        Grower { source, graph, is_merged, depth: 0, most_nodes, by_canonical }
    }

    /// Grown as far as `--depth` and `--max-nodes` say, or else for as long as it stays readable.
    pub fn as_asked(source: &'a dyn Source<N>, args: &TreeArgs) -> Result<Self> {
        let classroom = args.depth.is_none() && args.max_nodes.is_none();
        let usual = if classroom { CLASSROOM_NODES } else { DEEP_NODES };
        let most = at_most("--max-nodes", args.max_nodes.unwrap_or(usual), limits::TREE_NODES)?;
        let (mut grower, mut level) = (Grower::new(source, args.merge, most), vec![root()]);
        while !level.is_empty() && Some(grower.depth) != args.depth {
            let is_first = grower.depth == 0;
            level = match grower.open(&level, if classroom && is_first { CLASSROOM_BRANCHES } else { usize::MAX })? {
                Some(next) => next,
                // Half a level would look like the whole truth, so by default only whole ones are drawn.
                None if classroom && !is_first => break,
                None if classroom => return Grower::new(source, args.merge, CLASSROOM_BRANCHES - 3).filled_up(&level),
                None => return grower.filled_up(&level),
            };
        }
        Ok(grower)
    }

    pub fn tree(&self) -> Result<Tree> {
        self.source.tree(self)
    }

    pub fn report(&self) -> Result<Report> {
        let (tree, mut report) = (self.tree()?, Report::default());
        report.fact("nodes", tree.graph.node_count());
        report.fact("cut", tree.graph.node_weights().filter(|node| node.state.is_unvisited()).count());
        report.fact("complete", tree.is_complete);
        report.add(Block::Tree(Rc::new(tree)));
        Ok(report)
    }

    fn room(&self) -> usize {
        self.most_nodes.saturating_sub(self.graph.node_count())
    }

    fn add(&mut self, parent: NodeIndex, children: Vec<(Branch, N)>) -> Result<()> {
        monitor::report(self.graph.node_count() as u64, self.most_nodes as u64)?;
        for (branch, child) in children {
            let node = if self.is_merged {
                let entry = self.by_canonical.entry(self.source.canonical(&child));
                *entry.or_insert_with_key(|canonical| self.graph.add_node(canonical.clone()))
            } else {
                self.graph.add_node(child)
            };
            self.graph.add_edge(parent, node, branch);
        }
        Ok(())
    }

    /// Adds all children of a level, and returns the nodes that are new.
    /// None, with the tree as it was, if they do not fit or if a node has more than `branches`.
    pub fn open(&mut self, level: &[NodeIndex], branches: usize) -> Result<Option<Vec<NodeIndex>>> {
        let (nodes, edges) = (self.graph.node_count(), self.graph.edge_count());
        let most_edges = if self.is_merged { 3 * self.most_nodes } else { edges + self.room() };
        for &parent in level {
            let most = branches.min(most_edges.saturating_sub(self.graph.edge_count()));
            let children = self.source.children(&self.graph[parent], 0, most + 1)?;
            let are_too_many = children.len() > most;
            self.add(parent, children)?;
            if are_too_many || self.graph.node_count() > self.most_nodes {
                self.graph.retain_edges(|_, edge| edge.index() < edges);
                self.graph.retain_nodes(|_, node| node.index() < nodes);
                self.by_canonical.retain(|_, node| node.index() < nodes);
                return Ok(None);
            }
        }
        self.depth += 1;
        Ok(Some((nodes..self.graph.node_count()).map(NodeIndex::new).collect()))
    }

    /// Shares out the room that is left among the children of a level.
    pub fn filled_up(mut self, level: &[NodeIndex]) -> Result<Self> {
        for (done, &parent) in level.iter().enumerate() {
            let share = self.room().div_ceil(level.len() - done);
            self.add(parent, self.source.some_children(&self.graph[parent], share)?)?;
        }
        self.depth += 1;
        Ok(self)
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
