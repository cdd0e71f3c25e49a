//! A build that fails: what to leave out of the next try, and what to tell the user.

use crate::{document::printed, error::Error, host::scripts::Script, language::words, stress::BuiltProgram};
use std::collections::BTreeSet;

const COMPILER_LINES: usize = 20;
/// How often a build is tried again with more lines left alone, before all are.
const RETRIES: usize = 2;

/// The lines on which what we add has not built. There, values are `?`.
#[derive(Default)]
pub struct Omissions {
    lines: BTreeSet<usize>,
    pub is_everything: bool,
    /// The compiler needs a recursive `constexpr` function as it is, which then cannot report its calls.
    pub keeps_constexpr: bool,
}

impl Omissions {
    pub fn has(&self, line: usize) -> bool {
        self.is_everything || self.lines.contains(&line)
    }

    /// Adds the lines that a compiler names, as in `a.cpp:12:`. False if nothing is left to try.
    pub fn add_from(&mut self, errors: &str, files: &[String], attempt: usize) -> bool {
        let was_everything = self.is_everything;
        let before = self.lines.len();
        for marker in files.iter().map(|file| format!("{file}:")) {
            let number = |rest: &str| rest.split(':').next()?.parse::<usize>().ok();
            self.lines.extend(errors.split(&marker).skip(1).filter_map(number));
        }
        self.is_everything = attempt >= RETRIES || before == self.lines.len();
        !was_everything
    }

    pub fn remarks(&self) -> Vec<String> {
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
pub fn recorder_says(built: &BuiltProgram, errors: &str) -> String {
    compiler_says(built, &words::join(errors.lines().filter(|line| line.contains("error")), "\n"))
}

pub fn does_not_build(script: &Script, built: &BuiltProgram, errors: &str) -> Error {
    error!("program-not-built", errors = compiler_says(built, errors)).at(&script.name)
}
