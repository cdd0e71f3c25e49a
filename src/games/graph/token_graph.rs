//! The graph: built from a file, and given its Grundy values wherever no cycle is in reach.

use super::names::{Names, Naming};
use crate::games::prelude::*;
use petgraph::{
    algo,
    graph::{DiGraph, NodeIndex},
};
use rustc_hash::FxHashSet;

const GRAPH_NODES: usize = 2_000_000;
const GRAPH_EDGES: usize = 5_000_000;

/// The nodes and edges that have been read so far.
#[derive(Default)]
pub struct Builder {
    pub(super) names: Names,
    pub(super) edges: Vec<(NodeIndex, NodeIndex)>,
    /// A sentence on what was skipped.
    pub(super) remark: Option<String>,
}

fn too_large() -> crate::error::Error {
    over_limit!("graph-too-large", nodes = words::count(GRAPH_NODES), edges = words::count(GRAPH_EDGES))
}

impl Builder {
    pub fn node(&mut self, id: &str) -> Result<NodeIndex> {
        let node = self.names.add(id);
        if self.names.len() > GRAPH_NODES { Err(too_large()) } else { Ok(node) }
    }

    pub fn edge(&mut self, from: NodeIndex, to: NodeIndex) -> Result<()> {
        self.edges.push((from, to));
        if self.edges.len() > GRAPH_EDGES { Err(too_large()) } else { Ok(()) }
    }
}

#[derive(Clone)]
pub struct TokenGraph {
    graph: Rc<DiGraph<(), ()>>,
    pub(super) names: Rc<Names>,
    naming: Naming,
    remark: Option<String>,
    /// Every node after its successors, but for those on a cycle with it.
    pub order: Rc<Vec<NodeIndex>>,
    /// None for a node from which a cycle can be reached.
    grundy: Rc<Vec<Option<u32>>>,
    /// Whether the tokens of this game can reach a cycle.
    pub has_cycles: bool,
}

impl TokenGraph {
    pub fn of(Builder { names, mut edges, remark }: Builder) -> Result<TokenGraph> {
        if names.len() == 0 {
            bail!("graph-empty");
        }
        let mut graph = DiGraph::with_capacity(names.len(), edges.len());
        for _ in 0..names.len() {
            graph.add_node(());
        }
        let mut distinct = FxHashSet::default();
        edges.retain(|&edge| distinct.insert(edge));
        drop(distinct);
        // petgraph lists a node's edges newest first, and moves should come in the file's order.
        for (from, to) in edges.into_iter().rev() {
            graph.add_edge(from, to, ());
        }
        let order: Vec<NodeIndex> = match algo::toposort(&graph, None) {
            Ok(order) => order.into_iter().rev().collect(),
            Err(_) => algo::kosaraju_scc(&graph).concat(),
        };
        let mut grundy = vec![None; order.len()];
        for &node in &order {
            let value = |next: NodeIndex| grundy[next.index()].map(|value: u32| Nimber(value.into()));
            let values: Option<Vec<Nimber>> = graph.neighbors(node).map(value).collect();
            grundy[node.index()] = values.map(|values| Nimber::mex(&values).0 as u32);
        }
        let has_cycles = grundy.contains(&None);
        let (graph, names, order, grundy) = (graph.into(), names.into(), order.into(), grundy.into());
        Ok(TokenGraph { graph, names, naming: Naming::Labels, remark, order, grundy, has_cycles })
    }

    pub fn with_ids(&self) -> TokenGraph {
        TokenGraph { naming: Naming::Ids, ..self.clone() }
    }

    /// A summary of the graph, so that a file which was not read as it was meant is noticed.
    pub fn what_was_read(&self) -> String {
        let (nodes, edges) = (words::count(self.graph.node_count()), words::count(self.graph.edge_count()));
        words::join([t!("graph-read", nodes, edges)].iter().chain(&self.remark), " ")
    }

    pub fn reaches_cycle(&self, node: NodeIndex) -> bool {
        self.grundy[node.index()].is_none()
    }

    /// Where a token starts if nobody says: a node that no edge leads to, or with cycles the first in the file.
    pub fn start(&self) -> NodeIndex {
        if self.has_cycles { NodeIndex::new(0) } else { self.order[self.order.len() - 1] }
    }

    /// One cycle in reach of a node, by name.
    pub fn cycle_from(&self, start: NodeIndex) -> String {
        let (mut walk, mut visited, mut node) = (Vec::new(), FxHashSet::default(), start);
        while visited.insert(node) {
            walk.push(node);
            node = self.successors(node).find(|&next| self.reaches_cycle(next)).unwrap_or(node);
        }
        let cycle = walk.into_iter().skip_while(|&other| other != node).chain([node]);
        words::first(cycle.map(|node| words::clip(&self.name(node), 30)), 20, " → ")
    }

    pub fn name(&self, node: NodeIndex) -> String {
        self.names.name(node, self.naming)
    }

    /// The Grundy value of a node that reaches no cycle.
    pub fn value_of(&self, node: NodeIndex) -> Nimber {
        Nimber(self.grundy[node.index()].expect("a game with cycles has no Grundy values").into())
    }

    pub fn successors(&self, node: NodeIndex) -> impl Iterator<Item = NodeIndex> {
        self.graph.neighbors(node)
    }
}
