//! What a lesson cell can ask for. Nothing here runs a program or writes a file.

mod against_search;
mod args;
mod compare;
mod dialogue;
mod guess;
mod pitfalls;
mod play;
mod quiz;
mod review;
mod solitaire;
mod solutions;
mod solve;
mod table;
mod trace;
mod tree;
mod usage;
pub mod verdict;

pub use args::{Ask, Measure, Opponent, Request, setting};
pub use dialogue::{Answered, Attempt, Dialogue, says, says_quit};
pub use quiz::{Pool, Quiz};
pub use solve::worked_solution;
pub use tree::ExploredTree;
pub use usage::usage_error;

use crate::{
    analysis::{Position, Recording},
    document::{Block, Medium, Report},
    error::Result,
    games,
    language::words::count,
    limits,
    system::{files::Files, scripts::Script},
};
use args::{Subject, TreeArgs};

pub struct Context<'a> {
    pub files: &'a Files,
    /// For a command that names no seed of its own.
    pub seed: Option<u64>,
    pub medium: Medium,
    /// Hears the first block as soon as it is known, since the rest may take a while.
    pub first_block: &'a dyn Fn(&Block) -> Result<()>,
}

impl<'a> Context<'a> {
    pub fn new(files: &'a Files, seed: Option<u64>) -> Self {
        Context { files, seed, medium: Medium::Text, first_block: &|_| Ok(()) }
    }

    /// The files that a command may read, with its `--set`.
    fn files_for(&self, subject: &Subject) -> Result<Files> {
        if !subject.settings.is_empty() && subject.scripts().is_empty() {
            bail!("flag-needs-python", flag = "--set");
        }
        let mut files = self.files.setting(&subject.settings);
        files.is_for_programs = self.medium.is_data();
        Ok(files)
    }

    /// The Python file that a flag needs.
    fn script(&self, subject: &Subject, flag: &str) -> Result<Script> {
        if !games::is_own(&subject.game) {
            bail!("flag-needs-python", flag);
        }
        self.files_for(subject)?.script(&subject.game)
    }

    fn open(&self, subject: &Subject) -> Result<Position> {
        let position = games::open(&subject.game, &subject.position, &self.files_for(subject)?)?;
        if subject.misere { position.misere() } else { Ok(position) }
    }

    fn open_or_example(&self, subject: &Subject) -> Result<Position> {
        let position = games::open_or_example(&subject.game, &subject.position, &self.files_for(subject)?)?;
        if subject.misere { position.misere() } else { Ok(position) }
    }

    fn rng(&self, seed: Option<u64>) -> fastrand::Rng {
        seed.or(self.seed).map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed)
    }
}

fn at_most<T: PartialOrd + std::fmt::Display>(flag: &str, value: T, most: T) -> Result<T> {
    if value > most {
        return Err(over_limit!("flag-limit", flag, most = count(most)));
    }
    Ok(value)
}

fn call_limit(calls: Option<u64>) -> Result<u64> {
    at_most("--max-calls", calls.unwrap_or(Recording::CALLS), limits::SEARCH_CALLS)
}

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
