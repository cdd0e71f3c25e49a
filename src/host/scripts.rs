//! Python files, which are programs. A lesson runs one only if it is built in, or if the user has said so.

use std::path::PathBuf;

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

pub fn is_script(word: &str) -> bool {
    word.to_lowercase().ends_with(".py")
}
