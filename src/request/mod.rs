//! What a lesson cell can ask for. Nothing here runs a program or writes a file.

mod against_search;
mod args;
mod calls;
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
mod tree;
mod usage;
pub mod verdict;

pub use args::{Ask, Measure, Opponent, Request, setting};
pub use dialogue::{Answered, Attempt, Dialogue, says, says_quit};
pub use quiz::{Pool, Quiz};
pub use solve::worked_solution;
pub use tree::{PrunedSearch, call_for};
pub use usage::usage_error;

use crate::{
    analysis::{Position, Recording},
    document::{Block, Medium, Report},
    error::{Error, Limit, Result},
    games,
    language::words::count,
    limits,
    system::{files::Files, scripts::Script},
};
use args::{Subject, TraceArgs};
use std::rc::Rc;

/// Events that a trace prints unless asked for more.
const TRACE_SHOWN: usize = 200;
const TRACE_RECORDED: usize = 1_000_000;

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

fn trace(args: &TraceArgs, context: &Context) -> Result<Report> {
    let usual = if args.frames.is_some() {
        // One more than can be drawn shows that there are too many.
        limits::FRAMES + 1
    } else if args.step || context.medium.is_data() {
        TRACE_RECORDED
    } else {
        TRACE_SHOWN
    };
    let events = at_most("--limit", args.limit.unwrap_or(usual).max(1), limits::TRACE_EVENTS)?;
    let recording =
        Recording { events, depth: args.depth.unwrap_or(usize::MAX), calls: call_limit(args.max_calls)?.max(1) };
    if let Some(call) = &args.call {
        return calls::trace(context.script(&args.subject, "--call")?, call, recording);
    }
    let trace = match context.open(&args.subject)?.trace(args.variant.as_deref(), recording) {
        // Any other search that is stopped has its first steps to show.
        Err(Error::OutOfReach(Limit::Calls(most))) => return Err(over_limit!("sweep-limit", most = count(most))),
        trace => trace?,
    };
    let mut report = Report::default();
    if let Some(value) = trace.totals.value {
        report.fact("calls", trace.totals.calls);
        report.fact("cutoffs", trace.totals.cutoffs);
        report.fact("memo-hits", trace.totals.memo_hits);
        if trace.is_puzzle {
            report.fact("rejected", trace.totals.rejections);
        }
        report.fact("value", value.number());
        report.value_fact(value);
        if trace.sweep().is_some() {
            report.fact("positions", trace.totals.calls);
        }
    }
    report.add(Block::Trace(Rc::new(trace)));
    Ok(report)
}

impl Request {
    /// For a quiz or a game, this is how it looks on paper; `dialogue` brings it to life.
    pub fn run(&self, context: &Context) -> Result<Report> {
        match self {
            Request::Solve(args) => solve::solve(args, context),
            Request::Explain(args) => solve::explain(args, context),
            Request::Trace(args) => trace(args, context),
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
        let position = context.open_or_example(&self.subject())?;
        if let Request::Tree(args) = self { tree::root(args, position) } else { Ok(position) }
    }
}
