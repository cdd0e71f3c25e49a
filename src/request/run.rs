//! Sends each request to the code that answers it.

use super::{Context, Dialogue, ExploredTree, Quiz, Request, args::TreeArgs, compare, play, solve, table, trace, tree};
use crate::{analysis::Position, document::Report, error::Result};

impl Request {
    /// For a quiz or a game, this is how it looks on paper; `dialogue` brings it to life.
    pub fn run(&self, context: &Context) -> Result<Report> {
        match self {
            Request::Solve(args) => solve::solve(args, context),
            Request::Explain(args) => solve::explain(args, context),
            Request::Trace(args) => trace::trace(args, context),
            Request::Table(args) => table::table(args, context),
            Request::Tree(args) => tree::tree(args, context),
            Request::Compare(args) => compare::compare(args, context),
            Request::Quiz(args) => Quiz::start(args, context)?.report(),
            Request::Play(args) => play::Match::start(args, context)?.report(),
        }
    }

    pub fn dialogue(&self, context: &Context) -> Result<Option<Box<dyn Dialogue>>> {
        Ok(match self {
            Request::Quiz(args) => Some(Box::new(Quiz::start(args, context)?)),
            Request::Play(args) => Some(play::dialogue(args, context)?),
            _ => None,
        })
    }

    pub fn position(&self, context: &Context) -> Result<Position> {
        if self.records_call() {
            bail!("call-no-position");
        }
        context.open_or_example(&self.subject())
    }

    /// The tree of its position, to be opened by hand.
    pub fn explore(&self, context: &Context) -> Result<ExploredTree> {
        let args = if let Request::Tree(args) = self { args } else { &TreeArgs::default() };
        ExploredTree::new(self.position(context)?, args)
    }
}
