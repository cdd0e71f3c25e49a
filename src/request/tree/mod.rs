//! `tree`: grows a tree for as long as it stays readable.

mod allowance;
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

use super::{Context, args::TreeArgs, recording};
use crate::{
    analysis::{GameSize, Position, Recording},
    document::{CommandResult, Tree, tree::root},
    error::Result,
    search::{Score, Value},
};
use calls::Calls;
use grower::Grower;
use petgraph::visit::Dfs;
use positions::Positions;

pub fn tree(args: &TreeArgs, context: &Context) -> Result<Box<dyn CommandResult>> {
    Ok(match recording::record(&args.subject, &args.record, Recording::CALLS, false, context)? {
        Some(recursion) => Box::new(Calls::new(recursion, args)?),
        None => Box::new(Positions::new(context.open_on_demand(&args.subject, GameSize::SECONDS)?, args)?),
    })
}

/// A tree for an exercise or its answer, with the scores of the leaves that are cut off, from left to right.
pub fn with_skipped_leaves(position: &Position, args: &TreeArgs) -> Result<(Tree, Vec<Score>)> {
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
