//! What a lesson cell can ask for, and the code that answers each request. Nothing here writes a file.

mod args;
mod compare;
mod context;
mod dialogue;
mod extras;
mod pitfalls;
mod play;
mod quiz;
mod recording;
mod solitaire;
mod solve;
mod table;
mod trace;
mod tree;
mod usage;
mod verdict;

pub use args::{Ask, Request, setting};
pub use context::Context;
pub use dialogue::{Answered, Attempt, Dialogue, read_outcome, says};
pub use quiz::{Pool, Quiz};
pub use solve::worked_solution;
pub use tree::ExploredTree;
pub use usage::usage_error;

use crate::{analysis::GameSize, document::CommandResult, error::Result};
use args::TreeArgs;
use solve::SolveResult;
use table::TableResult;
use trace::TraceResult;

impl Request {
    /// For a quiz or a game, this is how it looks on paper; `dialogue` makes it interactive.
    pub fn run<'a>(&'a self, context: &'a Context) -> Result<Box<dyn CommandResult + 'a>> {
        self.check_recording()?;
        Ok(match self {
            Request::Solve(args) => Box::new(SolveResult::solve(args, context)?),
            Request::Explain(args) => Box::new(SolveResult::explain(args, context)?),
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

    /// The tree of its position, to be opened by hand.
    pub fn explore(&self, context: &Context) -> Result<ExploredTree> {
        if self.recording().is_some() {
            bail!("call-no-position");
        }
        let args = if let Request::Tree(args) = self { args } else { &TreeArgs::default() };
        let subject = self.subject();
        if subject.position.is_empty() {
            return ExploredTree::new(context.open_or_example(&subject)?, args);
        }
        ExploredTree::new(context.open_on_demand(&subject, GameSize::SECONDS)?, args)
    }
}
