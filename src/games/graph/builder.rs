//! The nodes and edges that have been read from a file so far.

use super::names::{Names, composed};
use crate::games::prelude::*;
use petgraph::graph::NodeIndex;

const GRAPH_NODES: usize = 2_000_000;
const GRAPH_EDGES: usize = 5_000_000;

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
        let id = composed(id);
        match self.names.with_id(&id) {
            Some(node) => Ok(node),
            None if self.names.len() == GRAPH_NODES => Err(too_large()),
            None => Ok(self.names.add(&id)),
        }
    }

    pub fn edge(&mut self, from: NodeIndex, to: NodeIndex) -> Result<()> {
        self.edges.push((from, to));
        if self.edges.len() > GRAPH_EDGES { Err(too_large()) } else { Ok(()) }
    }

    pub fn has(&self, id: &str) -> bool {
        self.names.with_id(&composed(id)).is_some()
    }

    pub fn id(&self, node: NodeIndex) -> &str {
        self.names.id(node)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        (0..self.names.len()).map(|node| self.id(NodeIndex::new(node)))
    }

    pub fn label(&mut self, node: NodeIndex, label: String) {
        self.names.set_label(node, &composed(&label));
    }
}
