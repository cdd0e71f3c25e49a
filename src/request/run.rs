//! Sends each request to the code that answers it.

use super::{
    Context, Dialogue, ExploredTree, Quiz, Request, args::TreeArgs, compare, play, solve::SolveResult, table::TableResult,
    trace::TraceResult, tree,
};
use crate::{analysis::Position, document::CommandResult, error::Result};

impl Request {
    /// For a quiz or a game, this is how it looks on paper; `dialogue` makes it interactive.
    pub fn run<'a>(&'a self, context: &'a Context) -> Result<Box<dyn CommandResult + 'a>> {
        Ok(match self {
            Request::Solve(args) => Box::new(SolveResult::new(&args.subject, args.brief, Some(args), context)?),
            Request::Explain(args) => Box::new(SolveResult::new(&args.subject, args.brief, None, context)?),
            Request::Trace(args) => Box::new(TraceResult::new(args, context)),
            Request::Table(args) => Box::new(TableResult::new(args, context)?),
            Request::Tree(args) => tree::tree(args, context)?,
            Request::Compare(args) => Box::new(compare::compare(args, context)?),
            Request::Quiz(args) => Box::new(Quiz::start(args, context)?.report()?),
            Request::Play(args) => Box::new(play::on_paper(&context.open_or_example(&args.subject)?)?),
        })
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
