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

pub struct SkippedLeaf {
    pub score: Score,
    /// The score, with its name if it has one.
    pub label: String,
}

/// A tree for an exercise or its answer, with the leaves that are cut off, from left to right.
pub fn with_skipped_leaves(position: &Position, args: &TreeArgs) -> Result<(Tree, Vec<SkippedLeaf>)> {
    let source = Positions::new(position.clone(), args)?;
    let grower = Grower::as_asked(&source, args)?;
    let (tree, mut skipped) = (grower.tree()?, Vec::new());
    let mut walk = Dfs::new(&tree.graph, root());
    while let Some(node) = walk.next(&tree.graph) {
        let position = &grower.graph[node];
        if tree.graph[node].state.is_unvisited()
            && let Some(score) = position.rules().ending()?.and_then(Value::score)
        {
            let label = position.given_tree().and_then(|given| given.tree.leaf_label());
            skipped.push(SkippedLeaf { score, label: label.unwrap_or_else(|| score.to_string()) });
        }
    }
    Ok((tree, skipped))
}
