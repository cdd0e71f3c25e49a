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

use super::{Context, args::TreeArgs};
use crate::{
    analysis::{Position, Recording},
    document::{CommandResult, Tree, tree::root},
    error::Result,
    python,
    search::Value,
};
use calls::Calls;
use grower::Grower;
use petgraph::visit::Dfs;
use positions::Positions;

pub fn tree(args: &TreeArgs, context: &Context) -> Result<Box<dyn CommandResult>> {
    let Some(call) = &args.call else { return Ok(Box::new(Positions::new(context.open(&args.subject)?, args)?)) };
    let script = context.script(&args.subject, "--call")?;
    let trace = python::record(script, call, Recording::first(4 * Recording::CALLS as usize))?;
    Ok(Box::new(Calls::new(trace, args)?))
}

/// A tree for an exercise or its answer, with the scores of the leaves that are cut off, from left to right.
pub fn with_skipped_leaves(position: &Position, args: &TreeArgs) -> Result<(Tree, Vec<i64>)> {
    let source = Positions::new(position.clone(), args)?;
    let grower = Grower::as_asked(&source, args)?;
    let (tree, mut skipped) = (grower.tree()?, Vec::new());
    let mut walk = Dfs::new(&tree.graph, root());
    while let Some(node) = walk.next(&tree.graph) {
        if tree.graph[node].state.is_unvisited() {
            skipped.extend(grower.graph[node].rules().ending()?.and_then(Value::score));
        }
    }
    Ok((tree, skipped))
}
