//! The default tree of a picture: as much as its page holds at a size that a class can read.

use super::grower::{Grower, Source};
use crate::{
    document::{Fits, Tree, tree::root},
    error::Result,
};
use petgraph::{graph::NodeIndex, visit::EdgeRef};
use std::rc::Rc;

/// Larger trees are not even tried.
const SLIDE_NODES: usize = 80;
/// How many of the root's children to try, if all are too many.
const BRANCHES: [usize; 10] = [16, 14, 12, 10, 8, 6, 4, 3, 2, 1];
/// A merged tree with more edges is hard to read, so it is drawn only if it is the whole game.
const ARROWS: usize = 24;
/// The most nodes that are opened one by one, past the last whole level.
const SINGLE_NODES: usize = 6;

pub struct Slide<'a, S> {
    pub source: &'a Rc<S>,
    pub fits: Fits,
}

struct Fitting<S: Source> {
    grower: Grower<S>,
    tree: Tree,
}

/// Where a line of play leaves the tree. It takes a best move wherever one is marked, and else the first.
fn end_of_line(tree: &Tree) -> Option<NodeIndex> {
    let mut node = root();
    loop {
        let visited = tree.graph.edges(node).filter(|edge| !tree.graph[edge.target()].state.is_unvisited());
        match visited.min_by_key(|edge| (!edge.weight().is_best, tree.is_leaf(edge.target()), edge.id())) {
            Some(edge) => node = edge.target(),
            None => return tree.graph[node].hidden.as_ref().map(|_| node),
        }
    }
}

/// The nodes that have more children to show, and that the search visits.
fn frontier(tree: &Tree) -> Vec<NodeIndex> {
    let is_open = |&node: &NodeIndex| tree.graph[node].hidden.is_some() && !tree.graph[node].state.is_unvisited();
    tree.graph.node_indices().filter(is_open).collect()
}

impl<S: Source> Slide<'_, S> {
    fn if_it_fits(&self, grower: Grower<S>) -> Result<Option<Fitting<S>>> {
        let tree = grower.tree()?;
        Ok(if (self.fits)(&tree)? { Some(Fitting { grower, tree }) } else { None })
    }

    /// As many whole levels as fit. None if not even the root's children do.
    fn whole_levels(&self, is_merged: bool) -> Result<Option<Fitting<S>>> {
        let (mut grower, mut level) = (Grower::new(self.source, is_merged, SLIDE_NODES), vec![root()]);
        let mut stages = Vec::new();
        while !level.is_empty() && grower.fits(&level, usize::MAX)? {
            level = grower.grow(&level, true)?;
            stages.push(grower.clone());
        }
        stages.into_iter().rev().find_map(|stage| self.if_it_fits(stage).transpose()).transpose()
    }

    /// The root and some of its children.
    fn part_of_first_level(&self, is_merged: bool) -> Result<Tree> {
        for branches in BRANCHES {
            let mut grower = Grower::new(self.source, is_merged, 1 + branches);
            grower.grow(&[root()], false)?;
            if let Some(fitting) = self.if_it_fits(grower)? {
                return Ok(fitting.tree);
            }
        }
        Grower::new(self.source, is_merged, 1).tree()
    }

    /// Opens these nodes, if the tree then still fits.
    fn opened(&self, fitting: &Fitting<S>, nodes: &[NodeIndex]) -> Result<Option<Fitting<S>>> {
        let mut grower = fitting.grower.clone();
        if nodes.is_empty() || !grower.fits(nodes, usize::MAX)? {
            return Ok(None);
        }
        grower.grow(nodes, true)?;
        self.if_it_fits(grower)
    }

    /// Uses the room that is left for all the children of each node along one line.
    fn follow_a_line(&self, mut fitting: Fitting<S>) -> Result<Tree> {
        for _ in 0..SINGLE_NODES {
            let Some(longer) = self.opened(&fitting, end_of_line(&fitting.tree).as_slice())? else { break };
            fitting = longer;
        }
        Ok(fitting.tree)
    }

    /// For a search with cut-offs. The room goes to what it visits, and none to what lies below a cut: whole levels,
    /// and then single nodes, first those with a cut.
    pub fn follow_the_search(&self) -> Result<Tree> {
        if let Some(whole) = self.whole_levels(false)?.filter(|fitting| fitting.tree.is_complete) {
            return Ok(whole.tree);
        }
        let grower = Grower::new(self.source, false, SLIDE_NODES);
        let mut fitting = Fitting { tree: grower.tree()?, grower };
        while let Some(deeper) = self.opened(&fitting, &frontier(&fitting.tree))? {
            fitting = deeper;
        }
        if fitting.grower.grown.depth == 0 {
            return self.part_of_first_level(false);
        }
        let mut nodes = frontier(&fitting.tree);
        nodes.sort_by_key(|&node| fitting.tree.graph[node].visit.is_none_or(|visit| visit.closed.is_none()));
        for node in nodes.into_iter().take(SINGLE_NODES) {
            if let Some(larger) = self.opened(&fitting, &[node])? {
                fitting = larger;
            }
        }
        Ok(fitting.tree)
    }

    pub fn fill(&self, is_merged: bool) -> Result<Tree> {
        let levels = match self.whole_levels(is_merged)? {
            Some(fitting) if is_merged || fitting.tree.is_complete => return Ok(fitting.tree),
            levels => levels,
        };
        // A tree is easier to read, so nodes are shared unasked only where that shows more.
        if !is_merged
            && self.source.may_merge_unasked()
            && let Some(Fitting { grower, tree }) = self.whole_levels(true)?
        {
            let unmerged_depth = levels.as_ref().map_or(0, |fitting| fitting.grower.grown.depth);
            if tree.is_complete || (grower.grown.depth > unmerged_depth && tree.arrows() <= ARROWS) {
                return Ok(tree);
            }
        }
        match levels {
            Some(fitting) => self.follow_a_line(fitting),
            None => self.part_of_first_level(is_merged),
        }
    }
}
