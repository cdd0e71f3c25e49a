//! What went wrong in a Python file, in words: the user's file, line and position, and nothing of ours.

use crate::{
    error::Error,
    host::scripts::Script,
    language::{
        unknown,
        words::{self, clip, count},
    },
    limits,
};
use serde::Deserialize;

/// As the Python side reports it. Each kind sets only the fields that it needs.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fault {
    pub kind: String,
    pub line: Option<usize>,
    /// The position that was being tried.
    position: Option<String>,
    text: String,
    /// The likely cause of an exception.
    slip: Option<String>,
    r#type: String,
    name: String,
    names: String,
    known: Vec<String>,
    found: usize,
    most: usize,
}

impl Fault {
    /// The fault of a process that has ended with no reply. If its alarm ended it, the log lists what was running.
    pub fn of_log(log: &str, script: &Script, status: String) -> Fault {
        if !log.contains("Timeout (") {
            return Fault { text: status, ..Fault::default() };
        }
        let frames = log.lines().filter_map(|line| line.trim().strip_prefix("File \"")?.rsplit_once("\", line "));
        let line =
            frames.filter(|(file, _)| *file == script.name).find_map(|(_, rest)| rest.split(' ').next()?.parse().ok());
        Fault { kind: "stuck".into(), line, ..Fault::default() }
    }

    fn advice(&self) -> Option<String> {
        Some(match self.slip.as_deref()? {
            "import" => t!("slip-import"),
            "tuple" => t!("slip-tuple"),
            "parts" => t!("slip-parts"),
            "table" => t!("slip-table"),
            "number" => t!("slip-number"),
            "string" => t!("slip-string"),
            _ => t!("slip-several"),
        })
    }

    fn what(&self) -> Error {
        let text = clip(&self.text, if ["error", "call"].contains(&self.kind.as_str()) { 400 } else { 60 });
        match self.kind.as_str() {
            "error" => match self.advice() {
                Some(advice) => error!("python-slip", text, advice),
                None => error!("python-error", text),
            },
            "input" => error!("python-input"),
            "stuck" => over_limit!("python-stuck", seconds = limits::PYTHON_SECONDS),
            "time" => over_limit!("call-too-long", seconds = self.most),
            "memory" => over_limit!("python-memory", megabytes = limits::PYTHON_MEMORY / 1_000_000),
            "no-moves" => error!("python-no-moves"),
            "setting" => unknown(t!("kind-setting"), &self.name, &self.known),
            "literal" => error!("python-literal", name = self.name),
            "setting-undone" => error!("python-setting-undone", name = self.name),
            "list" => error!("python-list", text),
            "float" => error!("python-float", text),
            "inexact" => error!("python-inexact", text),
            "iterator" => error!("python-iterator", name = self.name),
            "aliased" => error!("python-aliased"),
            "returned-dict" => error!("python-returned-dict"),
            "lost-return" => error!("python-lost-return"),
            "varies" if self.known.is_empty() => error!("python-varies"),
            "varies" => error!("python-varies-with", names = words::first(&self.known, 6, ", ")),
            "not-undone" => error!("python-not-undone"),
            "not-a-string" => error!("python-not-a-string", text),
            "result-test" => error!("python-result-test"),
            "setting-unread" => error!("python-setting-unread", name = self.name),
            "value" => error!("python-value", text, kind = self.r#type),
            "nested" => over_limit!("python-nested", most = self.most),
            "count" => error!("python-count", text, found = self.found, names = self.names),
            "returned" => error!("python-returned", text),
            "ending" => error!("python-ending", text),
            "points" => error!("python-points", text),
            "gain-sum" => error!("python-gain-sum"),
            "guess" => error!("python-guess", text),
            "endless-moves" => over_limit!("python-endless-moves", most = count(limits::PYTHON_MOVES_EACH)),
            "positions" => over_limit!("python-positions", most = count(limits::PYTHON_POSITIONS), text),
            "moves" => over_limit!("python-moves", most = count(limits::PYTHON_MOVES), text),
            "bytes" => over_limit!("python-bytes", megabytes = limits::PYTHON_POSITION_BYTES / 1_000_000, text),
            "pick" => error!("python-pick", text),
            "picks" => over_limit!("python-picks", most = count(self.most)),
            "answer-slow" => over_limit!("python-answer-slow", most = count(self.most)),
            "answer-parameter" => error!("python-answer-parameter", name = self.name),
            "best-moves" => over_limit!("python-best-moves", most = count(self.most)),
            "no-position" => error!("python-no-position", text),
            "mixed-sum" => error!("python-mixed-sum"),
            "game" => error!("python-game", text),
            "no-result" => error!("python-no-result", name = self.name),
            "make-varies" => error!("python-make-varies"),
            "input-short" => error!("python-input-short", case = self.found),
            "input-count" => error!("count-missing"),
            "input-stuck" => error!("python-input-stuck"),
            "input-long" => error!("python-input-long", text),
            "call" => error!("python-call", text),
            "call-in-lesson" => error!("python-call-in-lesson"),
            "deep" => over_limit!("python-deep", most = count(self.most), deepest = count(limits::PYTHON_DEPTH)),
            _ => error!("python-ended", status = text),
        }
    }

    pub fn into_error(self, script: &Script) -> Error {
        let mut error = self.what();
        // These are about the game as a whole.
        let is_general = ["positions", "moves", "bytes"].contains(&self.kind.as_str());
        if let Some(position) = self.position.filter(|_| !is_general) {
            error = error.at(t!("python-at-position", position = clip(&position, 60)));
        }
        if let Some(line) = self.line.filter(|_| !is_general) {
            error = match script.source.lines().nth(line.saturating_sub(1)).map(str::trim) {
                Some(code) if !code.is_empty() => error.at(t!("python-at-line", line, code = clip(code, 60))),
                _ => error.at_line(line),
            };
        }
        error.at(&script.name)
    }
}
