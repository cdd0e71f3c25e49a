//! A game tree of any size, grown a few children at a time as a reader opens its nodes.

use super::{
    grower::{Branch, Source},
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
    search::{Kind, Player, State},
};
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};

/// Moves listed at a time.
const BATCH: usize = 100;

pub struct ExploredTree {
    source: Positions,
    graph: DiGraph<Node, Branch>,
}

impl ExploredTree {
    /// Honours `--blank` and `--cutoffs`.
    pub fn new(position: Position, args: &TreeArgs) -> Result<Self> {
        let source = Positions::new(position, &TreeArgs { strategy: false, ..args.clone() })?;
        let mut tree = ExploredTree { source, graph: DiGraph::new() };
        tree.graph.add_node(tree.describe(&tree.source.root(), 0, 0)?);
        tree.source.mark_search(&mut tree.graph, 0)?;
        Ok(tree)
    }

    /// Whether values stay hidden until they are asked for.
    pub fn is_blank(&self) -> bool {
        self.source.args.blank
    }

    pub fn position(&self, node: NodeIndex) -> &Position {
        &self.graph[node].position
    }

    pub fn depth(&self, node: NodeIndex) -> usize {
        std::iter::successors(self.parent(node), |&above| self.parent(above)).count()
    }

    pub fn is_over(&self, node: NodeIndex) -> bool {
        self.graph[node].is_over
    }

    pub fn parent(&self, node: NodeIndex) -> Option<NodeIndex> {
        self.graph.neighbors_directed(node, petgraph::Incoming).next()
    }

    /// `place` counts the nodes that are grown together, from 1; the root has 0.
    fn describe(&self, position: &Position, depth: usize, place: usize) -> Result<Node> {
        let alternating = if depth.is_multiple_of(2) { Player::First } else { Player::Second };
        let mut node = Node::blank(position, Some(alternating))?;
        let allowance = self.source.allowance()?.at_place(place);
        if self.is_blank() {
            node.fill_in_givens(0, allowance)?;
        } else {
            node.solve(false, allowance)?;
        }
        Ok(node)
    }

    /// The children that have been grown, in order. A best move that was found out of turn comes first.
    pub fn children(&self, node: NodeIndex) -> Vec<NodeIndex> {
        let children = tree::children(&self.graph, node).into_iter();
        let (out_of_turn, listed): (Vec<_>, Vec<_>) = children.partition(|(branch, _)| branch.index.is_none());
        out_of_turn.into_iter().chain(listed).map(|(_, child)| child).collect()
    }

    /// How many of a node's moves have been grown in the order of the rules.
    fn listed(&self, node: NodeIndex) -> usize {
        self.graph.edges(node).filter(|edge| edge.weight().index.is_some()).count()
    }

    pub fn has_more(&self, node: NodeIndex) -> Result<bool> {
        Ok(self.position(node).rules().count_moves(self.listed(node) + 1)? > self.listed(node))
    }

    /// Grows a node's next children, and returns them. If that fails, the tree is as it was.
    pub fn grow(&mut self, node: NodeIndex) -> Result<Vec<NodeIndex>> {
        let position = self.position(node);
        let most = (BATCH * 200 / position.weight()).clamp(4, BATCH);
        let children = match self.listed(node) {
            // In a huge pile the move that wins would never be reached by scrolling.
            0 if position.rules().count_moves(most + 1)? > most => self.source.some_children(position, most)?,
            listed => self.source.children(position, listed, most)?,
        };
        let (mut larger, depth) = (self.graph.clone(), self.depth(node) + 1);
        for (place, (branch, position)) in (1..).zip(children) {
            let child = larger.add_node(self.describe(&position, depth, place)?);
            larger.add_edge(node, child, branch);
        }
        self.source.mark_search(&mut larger, depth)?;
        let first_new = std::mem::replace(&mut self.graph, larger).node_count();
        Ok(self.children(node).into_iter().filter(|child| child.index() >= first_new).collect())
    }

    /// Shows the value that a blank tree hides.
    pub fn reveal(&mut self, node: NodeIndex) -> Result<()> {
        self.graph[node].solve(false, self.source.allowance()?)
    }

    /// The node's label, and that of the move to it, which also says what the move is worth to the mover.
    pub fn labels(&self, index: NodeIndex) -> Result<(Option<EdgeLabel>, NodeLabel)> {
        let node = &self.graph[index];
        let Some(parent) = self.parent(index) else { return Ok((None, node.label(None, false))) };
        let mut edge = self.source.edge(&self.graph, EdgeIndex::new(index.index() - 1))?;
        if let Some(worth) = node.value.and_then(|value| value.for_mover().outcome()) {
            edge.name += &format!(" ({})", worth.in_words());
        }
        Ok((Some(edge), node.label(Some(self.position(parent)), false)))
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
