//! Runs the user's file under its language's recorder, and makes a `Recursion` of what that reports.

use super::{
    boards::Boards,
    call_result::CallResult,
    listing::{Sources, has_name},
    reader::{Counting, Interruption, Reader},
    recorded::Recursion,
    repeats::Repeats,
    run::{CallId, Counts, Exit, Run},
    selection::Selection,
    state::State,
};
use crate::{
    document::printed,
    error::{Error, Result},
    host::{
        self,
        scripts::{Recorder, RunEnd, RunOptions, Script},
    },
    language::{
        Code, unknown,
        words::{clip, count},
    },
    limits, python,
};
use itertools::Itertools;

/// After so many functions have turned out to be recursive late in a run, every call of every function is reported.
const RERUNS: usize = 2;
/// How C, C++ and Java read their input.
const READING: [&str; 7] = ["cin >>", "cin>>", "scanf", "getchar", "fgets", "stdin", "System.in"];
const ALL: &str = "*";

pub struct Job {
    pub script: Script,
    /// The expression to run. Without one, the whole program runs.
    pub call: Option<String>,
    pub input: Option<String>,
    pub functions: Vec<String>,
    pub watch: Vec<String>,
    pub most_calls: u64,
    /// Whether to record each line that runs, where the language allows it.
    pub with_lines: bool,
}

/// A run that has been read to its end.
struct Finished {
    run: Run,
    /// The calls that its last exception has ended, innermost first.
    unwound: Vec<CallId>,
    result: Option<String>,
    stop: Option<Error>,
    has_skipped: bool,
}

impl Job {
    /// `Solver::dfs` and `Solver.dfs` name `dfs`.
    fn function_names(&self) -> Vec<String> {
        self.functions.iter().map(|name| name.rsplit(['.', ':']).next().unwrap_or_default().trim().into()).collect()
    }

    fn recorder(&self) -> Result<Box<dyn Recorder>> {
        if !self.script.is_trusted {
            bail!("python-untrusted", file = self.script.name);
        }
        match self.script.code() {
            Code::Python => {
                Ok(Box::new(python::PythonRecorder::new(&self.script, self.call.as_deref(), self.with_lines)))
            }
            Code::Cpp | Code::Java => host::current().build_recorder(&self.script, &self.watch),
        }
    }

    /// A recorder skips a helper that runs very often. If that proves to be part of a recursion, it starts again.
    fn run(&self, recorder: &mut dyn Recorder, named: &[String]) -> Result<Finished> {
        let mut kept = named.to_vec();
        loop {
            let counting = Counting { named, with_callers: self.call.is_some(), most_calls: self.most_calls };
            let mut reader = Reader::new(counting);
            let seconds = limits::RECORDED_SECONDS * self.most_calls.div_ceil(limits::RECORDED_CALLS);
            let options = RunOptions { input: self.input.as_deref(), kept: &kept, watch: &self.watch, seconds };
            printed::take();
            let RunEnd { result, fault } = recorder.run(&options, &mut |record| reader.read(record))?;
            let stop = match reader.interruption.take() {
                Some(Interruption::Missed(name)) => {
                    kept.extend((kept.len() >= named.len() + RERUNS).then(|| ALL.into()).into_iter().chain([name]));
                    continue;
                }
                Some(Interruption::TooManyCalls) => Some(over_limit!("call-limit", most = count(self.most_calls))),
                Some(Interruption::TooDeep) => Some(over_limit!("call-too-deep", most = count(limits::TRACE_DEPTH))),
                None => fault,
            };
            let (has_skipped, (run, unwound)) = (reader.has_skipped, reader.finish());
            return Ok(Finished { run, unwound, result, stop, has_skipped });
        }
    }

    /// A function that has not run is worth a remark, and a name that the file does not have is a slip.
    fn remarks_on_functions(&self, run: &Run) -> Result<Vec<String>> {
        let mut remarks = Vec::new();
        for name in self.function_names().iter().filter(|name| run.functions.iter().all(|it| it.name != **name)) {
            if !has_name(&self.script.source, name) {
                return Err(
                    unknown(t!("kind-function"), name, run.functions.iter().map(|it| &it.name)).at("--function")
                );
            }
            remarks.push(t!("call-never-made", name));
        }
        Ok(remarks)
    }

    fn whole(&self) -> &str {
        self.call.as_deref().map_or(&self.script.name, str::trim)
    }
}

pub fn record(job: &Job) -> Result<Recursion> {
    let mut recorder = job.recorder()?;
    let mut finished = job.run(recorder.as_mut(), &job.function_names())?;
    let mut remarks = [recorder.remarks(), job.remarks_on_functions(&finished.run)?].concat();
    if job.input.is_none() && job.call.is_none() && READING.iter().any(|words| job.script.source.contains(words)) {
        remarks.push(t!("call-no-input"));
    }
    // With no recursion and nothing asked for, all that ran is shown.
    if !finished.run.functions.iter().any(|it| it.is_recursive || it.is_named && job.call.is_none()) {
        if finished.has_skipped {
            finished = job.run(recorder.as_mut(), &[ALL.into()])?;
        }
        finished.run.functions.iter_mut().for_each(|function| function.is_named = true);
        remarks.extend((finished.run.functions.len() > 1).then(|| t!("call-no-recursion")));
    }
    let Some(selection) = Selection::of(&mut finished.run, job.call.is_some(), job.whole()) else {
        return Err(finished.stop.unwrap_or_else(|| match &job.call {
            Some(call) => error!("python-no-call", call = clip(call, 60)).at(&job.script.name),
            None => error!("call-none").at(&job.script.name),
        }));
    };
    let outcome = finished.settle(&selection);
    analyse(job, finished, selection, outcome, remarks)
}

impl Finished {
    /// Ends the calls as the run did, and returns its result.
    fn settle(&mut self, selection: &Selection) -> CallResult {
        // An exception that nobody catches ends the trace where it was raised.
        let unwound: Vec<CallId> = self.unwound.iter().copied().filter(|&call| selection.is_shown(call)).collect();
        let is_exit = unwound.first().is_some_and(|&call| self.run.text(self.run.call(call).result) == "SystemExit");
        let root = selection.root as usize;
        if self.stop.is_some() || is_exit {
            unwound.iter().skip(1).for_each(|&call| self.run.calls[call as usize].ending = Exit::Unfinished);
            if selection.has_own_root {
                self.run.calls[root].ending = Exit::Unfinished;
            }
            return CallResult::default();
        }
        if let Some(result) = self.result.as_ref().filter(|_| selection.has_own_root) {
            self.run.calls[root].result = self.run.texts.add(result.as_bytes());
        }
        let (exit, own) = (self.run.calls[root].ending, self.run.text(self.run.calls[root].result));
        match self.result.take() {
            Some(result) => CallResult { exit: Exit::Returned, result, is_repeat: false },
            None if exit == Exit::Returned => CallResult { exit, result: own.into(), is_repeat: false },
            None => CallResult::default(),
        }
    }
}

fn analyse(
    job: &Job,
    finished: Finished,
    selection: Selection,
    outcome: CallResult,
    remarks: Vec<String>,
) -> Result<Recursion> {
    let Finished { run, stop, .. } = finished;
    let functions = |is_wanted: &dyn Fn(&CallId) -> bool| -> Vec<_> {
        selection
            .calls()
            .filter(is_wanted)
            .unique_by(|&call| run.call(call).function)
            .map(|it| run.function_of(it))
            .collect()
    };
    let sources = Sources::of(&job.script, &functions(&|_| true));
    let code = sources.code_of(&functions(&|&call| selection.recursion(call).is_some()));
    let mut state = State::of(&run, &selection, &code, job.script.code() != Code::Python);
    state.watch(&job.watch)?;
    let repeats = Repeats::of(&run, &selection, &state);
    let boards = Boards::of(&run, &selection, &state, repeats.has_memo, &code);
    let (mut totals, mut repeated, mut returns_nothing): (Counts, _, _) =
        (run.unrecorded, 0, vec![true; run.functions.len()]);
    for call in selection.calls() {
        totals.calls += 1;
        totals.cache_hits += u64::from(run.call(call).ending == Exit::Cached);
        repeated += u64::from(repeats.earlier[call as usize].is_some());
    }
    for call in run.calls.iter().filter(|call| !matches!(call.ending, Exit::Raised | Exit::Unfinished)) {
        returns_nothing[call.function as usize] &= ["", "None"].contains(&run.text(call.result));
    }
    let title =
        format!("{} {}", job.script.name, clip(job.call.as_deref().unwrap_or_default().trim(), 40)).trim().into();
    let stop = stop.map(|error| error.to_string());
    Ok(Recursion {
        title,
        run,
        selection,
        state,
        repeats,
        boards,
        sources,
        returns_nothing,
        outcome,
        totals,
        repeated,
        stop,
        remarks,
    })
}
