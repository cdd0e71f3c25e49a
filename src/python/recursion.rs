//! The calls that Python has recorded, as a `Trace`.

use super::{fault::Fault, process::Process};
use crate::{
    analysis::trace::{CallResult, Exit, Recording, RecursionTrace, StepKind, Writer},
    document::Listing,
    error::Result,
    host::scripts::Script,
    language::words::{clip, count},
    limits,
    search::Value,
};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::json;

/// The start of a call, or its end.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Record {
    kind: String,
    /// The call, or its result.
    text: String,
    line: u32,
    /// Of a start: the caller's line, its own number, and that of the first call with the same text, if it is a repeat.
    from_line: u32,
    number: u32,
    same_as: Option<u32>,
}

#[derive(Deserialize)]
struct Totals {
    calls: u64,
    ends: u64,
    /// The calls that the expression made itself.
    roots: u64,
    hits: u64,
    repeats: u64,
    /// The first and the last of the functions that were called.
    lines: [usize; 2],
    stop: Option<Fault>,
    result: Option<String>,
}

struct LogBuilder {
    writer: Writer,
    trace: RecursionTrace,
    /// The open calls, each with the line that made it.
    open: Vec<(usize, u32)>,
    /// By a call's number: the index of its text.
    texts: FxHashMap<u32, u32>,
}

impl LogBuilder {
    fn write(&mut self, kind: StepKind, line: u32, value: Option<Value>) {
        self.writer.write(kind, None, value, None);
        self.trace.lines.push(line);
    }

    fn begin(&mut self, record: Record) {
        if !self.open.is_empty() {
            self.write(StepKind::Try, record.from_line, None);
        }
        // A cache hit shares its text with the call that it reads, which is how the views find that one.
        let earlier = record.same_as.and_then(|first| self.texts.get(&first).copied());
        let text = earlier.unwrap_or_else(|| self.writer.add_text(record.text));
        self.writer.begin_call(record.number, text, None);
        self.write(StepKind::Call, record.line, None);
        self.texts.insert(record.number, text);
        self.open.push((self.trace.results.len(), record.from_line));
        self.trace.results.push(CallResult { same_as: record.same_as, ..CallResult::default() });
    }

    fn end(&mut self, exit: Exit, result: String, line: u32) {
        let Some((index, from_line)) = self.open.pop() else { return };
        let call = &mut self.trace.results[index];
        (call.exit, call.result) = (exit, result);
        let value = Value::Score(call.number().unwrap_or(0));
        self.write(if exit == Exit::Cached { StepKind::MemoHit } else { StepKind::Return }, line, Some(value));
        if !self.open.is_empty() {
            self.write(StepKind::ChildReturned, from_line, None);
        }
    }
}

fn listing(script: &Script, [first, last]: [usize; 2]) -> Listing {
    let lines: Vec<&str> = script.source.lines().take(last).skip(first - 1).collect();
    Listing { lines_above: first - 1, ..Listing::code("python", &lines.join("\n")) }
}

/// Runs an expression in the file, and records the calls that it makes.
pub fn record(script: Script, call: &str, recording: Recording) -> Result<RecursionTrace> {
    let limits = json!({
        "calls": recording.calls,
        "depth": recording.depth.min(limits::PYTHON_DEPTH),
        // A start and an end are each two events, but for those of the root.
        "records": recording.events.div_ceil(2),
        "deepest": limits::PYTHON_DEPTH,
    });
    let mut records: Vec<Record> = Vec::new();
    let mut read = |batch: &[u8]| {
        records.extend(serde_json::from_slice::<Vec<Record>>(batch).map_err(|status| error!("python-ended", status))?);
        Ok(())
    };
    let request = json!({ "task": "record", "call": call, "is_trusted": script.takes_any_call, "limits": limits });
    let mut totals: Totals = Process::start(&script)?.ask(&script, request, &mut read)?;
    if totals.calls == 0 {
        return Err(match totals.stop {
            Some(fault) => fault.into_error(&script),
            None => error!("python-no-call", call = clip(call, 60)).at(&script.name),
        });
    }

    // An exception that nobody catches ends the trace where it was raised.
    if totals.stop.is_some() && records.len() as u64 == totals.calls + totals.ends {
        let unwound = records.iter().rev().take_while(|record| record.kind == "raise").count().saturating_sub(1);
        records.truncate(records.len() - unwound);
        totals.ends -= unwound as u64;
    }
    let stop = totals.stop.take().map(|fault| match fault.kind.as_str() {
        "calls" => t!("python-calls", most = count(recording.calls)),
        _ => fault.into_error(&script).to_string(),
    });
    let outcome = match totals.result.take() {
        Some(result) => CallResult { exit: Exit::Returned, result, same_as: None },
        None => CallResult::default(),
    };
    let trace = RecursionTrace {
        title: format!("{} {}", script.name, clip(call.trim(), 40)),
        file: script.name.clone(),
        listing: listing(&script, totals.lines).into(),
        outcome,
        repeats: totals.repeats,
        stop,
        ..RecursionTrace::default()
    };
    let steps = LogBuilder { writer: Writer::new(recording), trace, open: Vec::new(), texts: FxHashMap::default() };
    Ok(build(steps, call.trim(), records, &totals, recording.depth))
}

fn build(mut steps: LogBuilder, call: &str, records: Vec<Record>, totals: &Totals, depth: usize) -> RecursionTrace {
    // An expression such as `f(3) + f(4)` is the root of its own calls.
    let is_root = totals.roots > 1;
    if is_root {
        steps.begin(Record { text: call.into(), ..Record::default() });
    }
    let is_whole = records.len() as u64 == totals.calls + totals.ends;
    for record in records {
        match record.kind.as_str() {
            "call" => steps.begin(record),
            "cached" => steps.end(Exit::Cached, record.text, record.line),
            "yield" => steps.end(Exit::Yielded, record.text, record.line),
            "raise" => steps.end(Exit::Raised, record.text, record.line),
            _ => steps.end(Exit::Returned, record.text, record.line),
        }
    }
    if is_root && steps.open.len() == 1 && steps.trace.stop.is_none() && (is_whole || depth != usize::MAX) {
        steps.end(Exit::Returned, steps.trace.outcome.result.clone(), 0);
    }

    let mut trace = RecursionTrace { log: steps.writer.log, ..steps.trace };
    // An exception that ends the run is never returned to a caller.
    if trace.stop.is_some() && is_whole && trace.results.iter().any(|call| call.exit == Exit::Raised) {
        trace.log.steps.pop_if(|last| last.kind == StepKind::ChildReturned);
    }
    let all_events = 2 * (totals.calls + totals.ends) + 2 * u64::from(is_root);
    let edges = if is_root { 0 } else { 1 + u64::from(totals.calls == totals.ends) };
    trace.totals.events = if is_whole { trace.log.steps.len() as u64 } else { all_events - edges };
    (trace.totals.calls, trace.totals.memo_hits) = (totals.calls, totals.hits);
    trace.totals.value = trace.outcome.number().map(Value::Score);
    trace
}
