//! Records a C, C++ or Java program: a copy of its source gets calls to a recorder, and is built as `stress` builds it.
//! Nothing that is added has a line break, so every line keeps its number.

mod cpp;
mod declarations;
mod java;
mod process;
mod tokens;

use crate::{
    document::printed,
    error::{Error, Result},
    host::scripts::{Recorder, Script},
    language::{Code, words},
    stress::BuiltProgram,
    system::signals,
};
use process::InstrumentedProgram;
use std::{collections::BTreeSet, path::Path};

const COMPILER_LINES: usize = 20;
/// How often a build is tried again with more lines left alone, before all are.
const RETRIES: usize = 2;

/// The lines on which what we add has not built. There, values are `?`.
#[derive(Default)]
pub struct Omissions {
    lines: BTreeSet<usize>,
    is_everything: bool,
    /// The compiler needs a recursive `constexpr` function as it is, which then cannot report its calls.
    keeps_constexpr: bool,
}

impl Omissions {
    pub fn has(&self, line: usize) -> bool {
        self.is_everything || self.lines.contains(&line)
    }

    /// Adds the lines that a compiler names, as in `a.cpp:12:`. False if nothing is left to try.
    fn add_from(&mut self, errors: &str, files: &[String], attempt: usize) -> bool {
        let was_everything = self.is_everything;
        let before = self.lines.len();
        for marker in files.iter().map(|file| format!("{file}:")) {
            let number = |rest: &str| rest.split(':').next()?.parse::<usize>().ok();
            self.lines.extend(errors.split(&marker).skip(1).filter_map(number));
        }
        self.is_everything = attempt >= RETRIES || before == self.lines.len();
        !was_everything
    }

    fn remarks(&self) -> Vec<String> {
        let of_values = match self.lines.iter() {
            _ if self.is_everything => Some(t!("call-no-values")),
            lines if lines.len() > 0 => Some(t!("call-some-values", lines = words::first(lines, 6, ", "))),
            _ => None,
        };
        of_values.into_iter().chain(self.keeps_constexpr.then(|| t!("call-no-constexpr"))).collect()
    }
}

/// The first error among all that a compiler has said. The rest is shown as its output.
fn compiler_says(built: &BuiltProgram, errors: &str) -> String {
    let errors = built.without_folder(errors);
    printed::keep(&t!("call-compiler"), words::first(errors.lines(), COMPILER_LINES, "\n").as_bytes());
    let is_error = |line: &&str| line.contains("error") || line.contains("undefined");
    words::clip(errors.lines().find(is_error).unwrap_or(&errors).trim(), 300)
}

/// The same for the rewritten source, whose lines the user would not know.
fn recorder_says(built: &BuiltProgram, errors: &str) -> String {
    compiler_says(built, &words::join(errors.lines().filter(|line| line.contains("error")), "\n"))
}

fn does_not_build(script: &Script, built: &BuiltProgram, errors: &str) -> Error {
    error!("program-not-built", errors = compiler_says(built, errors)).at(&script.name)
}

pub fn build(script: &Script, watch: &[String]) -> Result<Box<dyn Recorder>> {
    let hold = signals::Hold::start();
    let path = script.path.as_deref().unwrap_or(Path::new(&script.name));
    let mut built = BuiltProgram::new(path, script.source.replace("\r\n", "\n").replace('\r', "\n"))?;
    let omissions = if script.code() == Code::Java {
        java::build(script, &mut built)
    } else {
        cpp::build(script, path, watch, &mut built)
    };
    signals::check()?;
    Ok(Box::new(InstrumentedProgram { remarks: omissions?.remarks(), built, name: script.name.clone(), _hold: hold }))
}
