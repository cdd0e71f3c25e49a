//! A game tree of any size, grown a few children at a time as a reader opens its nodes.

use super::{
    grower::{Grower, Source},
    node::Node,
    positions::Positions,
};
use crate::{
    analysis::Position,
    document::{
        EdgeLabel, NodeLabel,
        tree::{self, root},
    },
    error::Result,
    request::args::TreeArgs,
    search::{Kind, Player, State, Value},
};
use petgraph::graph::NodeIndex;
use std::rc::Rc;

/// Moves listed at a time.
const BATCH: usize = 100;

pub struct ExploredTree {
    grower: Grower<Positions>,
    /// By node.
    nodes: Vec<Node>,
    depths: Vec<usize>,
}

impl ExploredTree {
    /// Honours `--blank` and `--cutoffs`.
    pub fn new(position: Position, args: &TreeArgs) -> Result<Self> {
        let source = Positions::new(position, &TreeArgs { strategy: false, ..args.clone() })?;
        let grower = Grower::new(&Rc::new(source), false, usize::MAX);
        let mut tree = ExploredTree { grower, nodes: Vec::new(), depths: Vec::new() };
        tree.describe(&[root()], 0)?;
        Ok(tree)
    }

    /// Whether values stay hidden until they are asked for.
    pub fn is_blank(&self) -> bool {
        self.grower.source.args.blank
    }

    pub fn position(&self, node: NodeIndex) -> &Position {
        &self.grower.grown.graph[node]
    }

    pub fn depth(&self, node: NodeIndex) -> usize {
        self.depths[node.index()]
    }

    pub fn is_over(&self, node: NodeIndex) -> bool {
        self.nodes[node.index()].is_over
    }

    pub fn parent(&self, node: NodeIndex) -> Option<NodeIndex> {
        self.grower.grown.graph.neighbors_directed(node, petgraph::Incoming).next()
    }

    fn describe(&mut self, added: &[NodeIndex], depth: usize) -> Result<()> {
        let alternating = if depth.is_multiple_of(2) { Player::First } else { Player::Second };
        for &index in added {
            let mut node = Node::blank(self.position(index), Some(alternating))?;
            if !self.is_blank() || node.position.rules().ending()?.and_then(Value::score).is_some() {
                node.solve(false)?;
            }
            self.nodes.push(node);
            self.depths.push(depth);
        }
        self.grower.grown.depth = self.grower.grown.depth.max(depth);
        self.grower.source.mark_search(&self.grower.grown, &mut self.nodes)
    }

    /// The children that have been grown, in order. A best move that was found out of turn comes first.
    pub fn children(&self, node: NodeIndex) -> Vec<NodeIndex> {
        let mut children = tree::children(&self.grower.grown.graph, node);
        children.sort_by_key(|(branch, _)| branch.index);
        children.into_iter().map(|(_, child)| child).collect()
    }

    /// How many of a node's moves have been grown in the order of the rules.
    fn listed(&self, node: NodeIndex) -> usize {
        self.grower.grown.graph.edges(node).filter(|edge| edge.weight().index.is_some()).count()
    }

    pub fn has_more(&self, node: NodeIndex) -> Result<bool> {
        Ok(self.position(node).rules().count_moves(self.listed(node) + 1)? > self.listed(node))
    }

    /// Grows a node's next children, and returns them. If that fails, the tree is as it was.
    pub fn grow(&mut self, node: NodeIndex) -> Result<Vec<NodeIndex>> {
        let (source, position) = (&self.grower.source, self.position(node));
        let most = (BATCH * 200 / position.weight()).clamp(4, BATCH);
        let children = match self.listed(node) {
            // In a huge pile the move that wins would never be reached by scrolling.
            0 if position.rules().count_moves(most + 1)? > most => source.some_children(position, most)?,
            listed => source.children(position, listed, most)?,
        };
        let (before, count) = (self.grower.clone(), self.nodes.len());
        let added = self.grower.add(node, children);
        if let Err(error) = self.describe(&added, self.depth(node) + 1) {
            self.grower = before;
            self.nodes.truncate(count);
            self.depths.truncate(count);
            return Err(error);
        }
        Ok(self.children(node).into_iter().filter(|child| added.contains(child)).collect())
    }

    /// Shows the value that a blank tree hides.
    pub fn reveal(&mut self, node: NodeIndex) -> Result<()> {
        self.nodes[node.index()].solve(false)
    }

    /// The node's label, and that of the move to it, which also says what the move is worth to the mover.
    pub fn labels(&self, index: NodeIndex) -> Result<(Option<EdgeLabel>, NodeLabel)> {
        let (graph, node) = (&self.grower.grown.graph, &self.nodes[index.index()]);
        let Some(parent) = self.parent(index) else { return Ok((None, node.label(None, false))) };
        let branch = &graph.raw_edges()[index.index() - 1].weight;
        let mut edge = self.grower.source.edge(branch, &self.nodes[parent.index()], node)?;
        if let Some(worth) = node.value.and_then(|value| value.for_mover().outcome()) {
            edge.name += &format!(" ({worth})");
        }
        Ok((Some(edge), node.label(Some(&graph[parent]), false)))
    }

    pub fn legend(&self) -> String {
        match self.position(root()).kind() {
            _ if self.is_blank() => t!("explorer-blank"),
            Kind::Puzzle => t!("legend-leads"),
            Kind::Score => t!("legend-best"),
            Kind::Impartial | Kind::Outcome => t!("explorer-legend"),
        }
    }
}
