//! Code in Markdown, which no text inside it can end early.

use crate::language::words::{join, without_control_characters};

/// More backticks than `text` has in a row, and at least `least`.
pub fn backticks(text: &str, least: usize) -> String {
    "`".repeat(text.split(|c| c != '`').map(|run| run.len() + 1).max().unwrap_or(0).max(least))
}

pub fn fenced(language: &str, code: &str) -> String {
    let (fence, language) =
        (backticks(code, 3), language.replace(|c: char| !c.is_ascii_alphanumeric() && !"+#-_.".contains(c), ""));
    format!("{fence}{language}\n{}\n{fence}", join(code.lines().map(without_control_characters), "\n"))
}
