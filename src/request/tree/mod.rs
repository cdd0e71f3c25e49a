//! `tree`: grows a tree for as long as it stays readable.

mod calls;
mod cutoffs;
mod explored;
mod grower;
mod label;
mod node;
mod positions;
mod slide;
mod solved;

pub use explored::ExploredTree;

use super::{Context, args::TreeArgs, context::at_most};
use crate::{
    analysis::{Position, Recording},
    document::{
        Block, CommandResult, Content, Fits, Report, Tree,
        tree::{children, root},
    },
    error::Result,
    limits, python,
    search::Value,
};
use calls::Calls;
use grower::{Grower, Source};
use positions::Positions;
use slide::Slide;
use std::rc::Rc;

/// What a class can take in from the back of the room.
const CLASSROOM_NODES: usize = 40;
const CLASSROOM_BRANCHES: usize = 16;
const DEEP_NODES: usize = 1000;

fn grow<S: Source>(source: &Rc<S>, args: &TreeArgs) -> Result<Grower<S>> {
    let classroom = args.depth.is_none() && args.max_nodes.is_none();
    let usual = if classroom { CLASSROOM_NODES } else { DEEP_NODES };
    let most = at_most("--max-nodes", args.max_nodes.unwrap_or(usual), limits::TREE_NODES)?;
    let (mut grower, mut level) = (Grower::new(source, args.merge, most), vec![root()]);
    while !level.is_empty() && Some(grower.grown.depth) != args.depth {
        let is_first = grower.grown.depth == 0;
        let fits = grower.fits(&level, if classroom && is_first { CLASSROOM_BRANCHES } else { usize::MAX })?;
        // Half a level would look like the whole truth, so by default only whole ones are drawn.
        if !fits && classroom && !is_first {
            break;
        }
        if !fits && classroom {
            grower.most_nodes = grower.most_nodes.min(CLASSROOM_BRANCHES - 3);
        }
        level = grower.grow(&level, fits)?;
        if !fits {
            break;
        }
    }
    Ok(grower)
}

/// All of a tree, for an exercise or its answer, with the scores of the leaves that are cut off, from left to right.
/// None if it has more than `most` nodes.
pub fn whole(position: &Position, args: TreeArgs, most: usize) -> Result<Option<(Tree, Vec<i64>)>> {
    let args = TreeArgs { max_nodes: Some(most), ..args };
    let grower = grow(&Rc::new(Positions::new(position.clone(), &args)?), &args)?;
    let graph = &grower.grown.graph;
    for node in graph.node_indices() {
        if graph[node].rules().count_moves(most + 1)? > graph.edges(node).count() {
            return Ok(None);
        }
    }
    let (tree, mut waiting, mut skipped) = (grower.tree()?, vec![root()], Vec::new());
    while let Some(node) = waiting.pop() {
        if tree.graph[node].state.is_unvisited() {
            skipped.extend(graph[node].rules().ending()?.and_then(Value::score));
        }
        waiting.extend(children(graph, node).into_iter().rev().map(|(_, child)| child));
    }
    Ok(Some((tree, skipped)))
}

struct TreeResult<'a, S> {
    source: Rc<S>,
    args: &'a TreeArgs,
}

impl<S: Source> CommandResult for TreeResult<'_, S> {
    fn report(&self) -> Result<Report> {
        let (tree, mut report) = (grow(&self.source, self.args)?.tree()?, Report::default());
        report.fact("nodes", tree.graph.node_count());
        report.fact("cut", tree.graph.node_weights().filter(|node| node.state.is_unvisited()).count());
        report.fact("complete", tree.is_complete);
        report.add(Block::Tree(Rc::new(tree)));
        self.source.conclude(&mut report)?;
        Ok(report)
    }

    fn json(&self) -> Result<Option<Content>> {
        let source = self.source.for_programs().map_or_else(|| self.source.clone(), Rc::new);
        Ok(Some(Content::Object(source.json(&grow(&source, self.args)?.grown)?)))
    }

    fn picture(&self, fits: Fits) -> Result<Option<Content>> {
        let (args, slide) = (self.args, Slide { source: &self.source, fits });
        let tree = if args.depth.is_some() || args.max_nodes.is_some() {
            grow(&self.source, args)?.tree()?
        } else if args.cutoffs {
            slide.follow_the_search()?
        } else {
            slide.fill(args.merge)?
        };
        Ok(Some(Content::Tree(Rc::new(tree))))
    }

    fn fault(&self) -> Option<Block> {
        self.source.fault()
    }
}

pub fn tree<'a>(args: &'a TreeArgs, context: &Context) -> Result<Box<dyn CommandResult + 'a>> {
    let Some(call) = &args.call else {
        return Ok(Box::new(TreeResult { source: Rc::new(Positions::new(context.open(&args.subject)?, args)?), args }));
    };
    let script = context.script(&args.subject, "--call")?;
    let trace = python::record(script, call, Recording::first(4 * Recording::CALLS as usize))?;
    Ok(Box::new(TreeResult { source: Rc::new(Calls::new(trace, args)?), args }))
}
