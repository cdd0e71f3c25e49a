//! `trace`: a search of ours, or with `--call` a recursion of the user's.

use super::{
    Context,
    args::TraceArgs,
    context::{at_most, call_limit},
};
use crate::{
    analysis::{Recording, trace::RecursionTrace},
    document::{Block, Landmark, Overview, Report, TraceShape},
    error::{Error, Limit, Result},
    language::words::count,
    limits, python,
};
use std::rc::Rc;

/// Events that a trace prints unless asked for more.
const TRACE_SHOWN: usize = 200;
const TRACE_RECORDED: usize = 1_000_000;

pub fn recursion_facts(trace: &RecursionTrace, report: &mut Report) {
    report.fact("calls", trace.totals.calls);
    report.fact("memo-hits", trace.totals.memo_hits);
    report.fact("repeated", trace.repeats);
    report.fact("finished", trace.stop.is_none());
    if trace.stop.is_none() {
        report.fact("value", &trace.outcome.result);
    }
    report.shows_fault = trace.stop.is_some();
}

pub fn trace(args: &TraceArgs, context: &Context) -> Result<Report> {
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
    let mut report = Report::default();
    if let Some(call) = &args.call {
        let trace = python::record(context.script(&args.subject, "--call")?, call, recording)?;
        recursion_facts(&trace, &mut report);
        report.add(Block::Trace(Rc::new(trace)));
        return Ok(report);
    }
    let trace = match context.open(&args.subject)?.trace(args.variant.as_deref(), recording) {
        // Any other search that is stopped has its first steps to show.
        Err(Error::OutOfReach(Limit::Calls(most))) => return Err(over_limit!("sweep-limit", most = count(most))),
        trace => trace?,
    };
    let Overview { totals, shape, landmarks, .. } = trace.overview();
    if let Some(value) = totals.value {
        report.fact("calls", totals.calls);
        report.fact("cutoffs", totals.cutoffs);
        report.fact("memo-hits", totals.memo_hits);
        if landmarks.contains(&Landmark::Rejection) {
            report.fact("rejected", totals.rejections);
        }
        report.fact("value", value.number());
        report.value_fact(value);
        if shape == TraceShape::Graph {
            report.fact("positions", totals.calls);
        }
    }
    report.add(Block::Trace(trace));
    Ok(report)
}
