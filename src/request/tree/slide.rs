//! The tree of a picture: unless a size is asked for, as much as its page holds at a size that a class can read.

use super::grower::{Grower, Source};
use crate::{
    document::{Content, Fits, Tree, tree::root},
    error::Result,
    request::args::TreeArgs,
};
use petgraph::{graph::NodeIndex, visit::EdgeRef};
use std::{hash::Hash, rc::Rc};

/// Larger trees are not even tried.
const SLIDE_NODES: usize = 80;
/// How many of the root's children to try, if all are too many.
const BRANCHES: [usize; 10] = [16, 14, 12, 10, 8, 6, 4, 3, 2, 1];
/// A merged tree with more edges is hard to read, so it is drawn only if it is the whole game.
const ARROWS: usize = 24;
/// The most nodes that are opened one by one, past the last whole level.
const SINGLE_NODES: usize = 6;

pub struct Slide<'a, N> {
    pub source: &'a dyn Source<N>,
    pub fits: Fits,
    pub may_merge_unasked: bool,
}

struct Fitting<'a, N> {
    grower: Grower<'a, N>,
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

impl<'a, N: Clone + Eq + Hash> Slide<'a, N> {
    pub fn picture(&self, args: &TreeArgs) -> Result<Content> {
        let tree = if args.depth.is_some() || args.max_nodes.is_some() {
            Grower::as_asked(self.source, args)?.tree()?
        } else if args.cutoffs {
            self.follow_the_search()?
        } else {
            self.fill(args.merge)?
        };
        Ok(Content::Tree(Rc::new(tree)))
    }

    fn if_it_fits(&self, grower: Grower<'a, N>) -> Result<Option<Fitting<'a, N>>> {
        let tree = grower.tree()?;
        Ok(if (self.fits)(&tree)? { Some(Fitting { grower, tree }) } else { None })
    }

    /// As many whole levels as fit. None if not even the root's children do.
    fn whole_levels(&self, is_merged: bool) -> Result<Option<Fitting<'a, N>>> {
        let (mut grower, mut level) = (Grower::new(self.source, is_merged, SLIDE_NODES), vec![root()]);
        let mut stages = Vec::new();
        while !level.is_empty()
            && let Some(next) = grower.open(&level, usize::MAX)?
        {
            level = next;
            stages.push(grower.clone());
        }
        stages.into_iter().rev().find_map(|stage| self.if_it_fits(stage).transpose()).transpose()
    }

    /// The root and some of its children.
    fn part_of_first_level(&self, is_merged: bool) -> Result<Tree> {
        for branches in BRANCHES {
            let grower = Grower::new(self.source, is_merged, 1 + branches).filled_up(&[root()])?;
            if let Some(fitting) = self.if_it_fits(grower)? {
                return Ok(fitting.tree);
            }
        }
        Grower::new(self.source, is_merged, 1).tree()
    }

    /// Opens these nodes, if the tree then still fits.
    fn opened(&self, fitting: &Fitting<'a, N>, nodes: &[NodeIndex]) -> Result<Option<Fitting<'a, N>>> {
        let mut grower = fitting.grower.clone();
        if nodes.is_empty() || grower.open(nodes, usize::MAX)?.is_none() {
            return Ok(None);
        }
        self.if_it_fits(grower)
    }

    /// Uses the room that is left for all the children of each node along one line.
    fn follow_a_line(&self, mut fitting: Fitting<'a, N>) -> Result<Tree> {
        for _ in 0..SINGLE_NODES {
            let Some(longer) = self.opened(&fitting, end_of_line(&fitting.tree).as_slice())? else { break };
            fitting = longer;
        }
        Ok(fitting.tree)
    }

    /// For a search with cut-offs. The room goes to what it visits, and none to what lies below a cut: whole levels,
    /// and then single nodes, first those with a cut.
    fn follow_the_search(&self) -> Result<Tree> {
        if let Some(whole) = self.whole_levels(false)?.filter(|fitting| fitting.tree.is_complete) {
            return Ok(whole.tree);
        }
        let grower = Grower::new(self.source, false, SLIDE_NODES);
        let mut fitting = Fitting { tree: grower.tree()?, grower };
        while let Some(deeper) = self.opened(&fitting, &frontier(&fitting.tree))? {
            fitting = deeper;
        }
        if fitting.grower.depth == 0 {
            return self.part_of_first_level(false);
        }
        let has_cut = |&node: &NodeIndex| fitting.tree.graph[node].visit.is_some_and(|visit| visit.closed.is_some());
        let (with_cut, others): (Vec<_>, Vec<_>) = frontier(&fitting.tree).into_iter().partition(has_cut);
        for node in with_cut.into_iter().chain(others).take(SINGLE_NODES) {
            if let Some(larger) = self.opened(&fitting, &[node])? {
                fitting = larger;
            }
        }
        Ok(fitting.tree)
    }

    fn fill(&self, is_merged: bool) -> Result<Tree> {
        let levels = match self.whole_levels(is_merged)? {
            Some(fitting) if is_merged || fitting.tree.is_complete => return Ok(fitting.tree),
            levels => levels,
        };
        // A tree is easier to read, so nodes are shared unasked only where that shows more.
        if !is_merged
            && self.may_merge_unasked
            && let Some(Fitting { grower, tree }) = self.whole_levels(true)?
        {
            let unmerged_depth = levels.as_ref().map_or(0, |fitting| fitting.grower.depth);
            if tree.is_complete || (grower.depth > unmerged_depth && tree.arrows() <= ARROWS) {
                return Ok(tree);
            }
        }
        match levels {
            Some(fitting) => self.follow_a_line(fitting),
            None => self.part_of_first_level(is_merged),
        }
    }
}
