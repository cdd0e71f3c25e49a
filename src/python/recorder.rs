//! Runs a Python file under the recorder in `child/`.

use super::{fault::Fault, process::Process};
use crate::{
    error::{Error, Result},
    host::scripts::{Recorder, RunEnd, RunOptions, Script},
    limits,
};
use serde::Deserialize;
use serde_json::json;

pub struct PythonRecorder {
    script: Script,
    /// The expression to run. Without one, the file runs as a program.
    call: Option<String>,
    with_lines: bool,
}

#[derive(Default, Deserialize)]
struct Reply {
    stop: Option<Fault>,
    result: Option<String>,
}

impl PythonRecorder {
    pub fn new(script: &Script, call: Option<&str>, with_lines: bool) -> Self {
        PythonRecorder { script: script.clone(), call: call.map(String::from), with_lines }
    }
}

impl Recorder for PythonRecorder {
    fn run(&mut self, options: &RunOptions, on_record: &mut dyn FnMut(&str) -> bool) -> Result<RunEnd> {
        let request = json!({
            "task": "record",
            "call": self.call,
            "is_trusted": self.script.takes_any_call,
            "input": options.input,
            "kept": options.kept,
            "watch": options.watch,
            "seconds": options.seconds,
            "lines": if self.with_lines { limits::RECORDED_LINES } else { 0 },
            "deepest": limits::PYTHON_DEPTH,
        });
        let mut goes_on = true;
        let mut read = |batch: &[u8]| {
            goes_on = String::from_utf8_lossy(batch).split_terminator('\n').all(&mut *on_record);
            if goes_on { Ok(()) } else { Err(Error::Cancelled) }
        };
        let reply = match Process::start(&self.script)?.ask(&self.script, request, &mut read) {
            Err(Error::Cancelled) if !goes_on => Reply::default(),
            // A process that has died leaves the calls that it has reported.
            Err(Error::Refused(why)) if ["python-ended", "python-stuck"].contains(&why.message) => {
                return Ok(RunEnd { result: None, fault: Some(Error::Refused(why)) });
            }
            reply => reply?,
        };
        Ok(RunEnd { result: reply.result, fault: reply.stop.map(|fault| fault.into_error(&self.script)) })
    }
}
