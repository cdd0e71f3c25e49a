//! `trace`: a search of ours, or a recursion of the user's.

use super::{
    Context,
    args::TraceArgs,
    context::{at_most, call_limit},
    recording,
};
use crate::{
    analysis::{GameSize, Position, Recording},
    document::{Block, CommandResult, Content, Fits, Landmark, Overview, Report, Trace, TraceShape},
    error::{Error, Limit, Result},
    language::words::count,
    limits,
    recursion::RecursionTrace,
};
use std::{cell::RefCell, rc::Rc};

/// Events that a trace prints unless asked for more.
const TRACE_SHOWN: usize = 200;
const TRACE_RECORDED: usize = 1_000_000;

fn search_facts(trace: &dyn Trace, report: &mut Report) {
    let Overview { totals, shape, landmarks, .. } = trace.overview();
    let Some(value) = totals.value else { return };
    report.fact("calls", totals.calls);
    report.fact("cutoffs", totals.cutoffs);
    report.fact("memo-hits", totals.memo_hits);
    report.fact("value", value.number());
    report.value_fact(value);
    if landmarks.contains(&Landmark::Rejection) {
        report.fact("rejected", totals.rejections);
    }
    if shape == TraceShape::Graph {
        report.fact("positions", totals.calls);
    }
}

/// It is recorded when a form is asked for, since a program wants far more steps than a reader does.
pub struct TraceResult<'a> {
    args: &'a TraceArgs,
    context: &'a Context<'a>,
    fault: RefCell<Option<Block>>,
}

impl<'a> TraceResult<'a> {
    pub fn new(args: &'a TraceArgs, context: &'a Context) -> Self {
        TraceResult { args, context, fault: RefCell::default() }
    }

    /// Keeps `usual` events, unless `--limit` says otherwise. `naming` picks the names of its positions.
    fn record(&self, usual: usize, naming: fn(&Position) -> Position) -> Result<Report> {
        let (args, mut report) = (self.args, Report::default());
        let events = at_most("--limit", args.limit.unwrap_or(usual).max(1), limits::TRACE_EVENTS)?;
        let recording =
            Recording { events, depth: args.depth.unwrap_or(usize::MAX), calls: call_limit(args.max_calls)?.max(1) };
        if let Some(recursion) =
            recording::record(&args.subject, &args.record, recording.calls, args.step, self.context)?
        {
            self.fault.replace(recording::fault(&recursion));
            recording::add_facts(&recursion, &mut report);
            report.add(Block::Trace(Rc::new(RecursionTrace::new(recursion.into(), recording))));
            return Ok(report);
        }
        // A game with cycles gets a retrograde search, which needs it whole and makes a call for each move.
        let size = GameSize { positions: recording.calls, moves: recording.calls };
        let trace = match naming(&self.context.open_on_demand(&args.subject, size)?)
            .trace(args.variant.as_deref(), recording)
        {
            // Any other search that is stopped has its first steps to show.
            Err(Error::OutOfReach(Limit::Calls(most))) => {
                return Err(over_limit!("retrograde-limit", most = count(most)));
            }
            trace => trace?,
        };
        search_facts(trace.as_ref(), &mut report);
        report.add(Block::Trace(trace));
        Ok(report)
    }
}

impl CommandResult for TraceResult<'_> {
    fn report(&self) -> Result<Report> {
        let usual = match self.args {
            // One more than can be drawn shows that there are too many.
            TraceArgs { frames: Some(_), .. } => limits::FRAMES + 1,
            TraceArgs { step: true, .. } => TRACE_RECORDED,
            _ => TRACE_SHOWN,
        };
        self.record(usual, Position::clone)
    }

    fn json(&self) -> Result<Option<Content>> {
        Ok(self.record(TRACE_RECORDED, Position::for_programs)?.trace().cloned().map(Content::Events))
    }

    fn picture(&self, _: Fits) -> Result<Option<Content>> {
        bail!("format-trace")
    }

    fn fault(&self) -> Option<Block> {
        self.fault.borrow().clone()
    }
}
