//! The user's programs. A lesson builds or runs one only if it is built in, or if the user has said so.

use crate::{
    error::{Error, Result},
    language::Code,
};
use std::path::{Path, PathBuf};

/// What the user has agreed to run. It is never stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trust {
    pub everything: bool,
    pub paths: Vec<PathBuf>,
}

#[derive(Clone)]
pub struct Script {
    /// As it was typed.
    pub name: String,
    pub source: String,
    /// Its real path. A built-in one has none.
    pub path: Option<PathBuf>,
    pub settings: Vec<(String, String)>,
    pub is_trusted: bool,
    /// Whether `--call` may be any expression. To have agreed to a file is not to have agreed to that.
    pub takes_any_call: bool,
}

/// A program that reports its calls as it runs.
pub trait Recorder {
    /// Gives each record to `on_record`, and ends the program if that returns false.
    fn run(&mut self, options: &RunOptions, on_record: &mut dyn FnMut(&str) -> bool) -> Result<RunEnd>;

    /// What it will not be able to report.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }
}

pub struct RunOptions<'a> {
    pub input: Option<&'a str>,
    /// The functions whose every call is to be reported. `*` stands for all.
    pub kept: &'a [String],
    /// Variables to report, even if no function uses them.
    pub watch: &'a [String],
    pub seconds: u64,
}

#[derive(Default)]
pub struct RunEnd {
    /// That of the expression, if one was run.
    pub result: Option<String>,
    /// Why it did not run to its end.
    pub fault: Option<Error>,
}

impl Script {
    /// C counts as C++.
    pub fn code(&self) -> Code {
        Code::of_file(Path::new(&self.name)).unwrap_or(Code::Cpp)
    }
}

pub fn is_script(word: &str) -> bool {
    word.to_lowercase().ends_with(".py")
}

/// Whether it is the source of a program that must be built.
pub fn is_compiled(word: &str) -> bool {
    [".c", ".cpp", ".cc", ".cxx", ".c++", ".java"].iter().any(|ending| word.to_lowercase().ends_with(ending))
}
