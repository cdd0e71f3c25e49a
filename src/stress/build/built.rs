//! A student's program in the temporary folder where it is built and run.

use crate::language::words;
use std::{ffi::OsString, process::Command};
use tempfile::TempDir;

/// The stack that a program gets, as on a judge.
pub const STACK_BYTES: u64 = 256 << 20;

/// What was done about `long`, for a judge on Windows.
#[derive(Clone, Copy, PartialEq)]
pub enum LongWidth {
    Unused,
    Narrowed,
    /// The program does not build that way.
    Kept,
}

pub struct BuiltProgram {
    pub(super) folder: TempDir,
    /// The name of the copy that is built, and the text as the student wrote it.
    pub file: String,
    pub text: String,
    pub command: Vec<String>,
    /// The same program, built to stop at an overflow or a read out of bounds.
    pub checked: Option<Vec<String>>,
    /// The program is C or C++, and the compiler has no sanitizers. Its library may still check the indices of containers.
    pub lacks_checks: bool,
    pub long: LongWidth,
    /// The program is Java or Python, which judges give more time.
    pub is_slow: bool,
}

impl BuiltProgram {
    pub(super) fn path(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    pub(super) fn command_here(&self, program: impl Into<OsString>) -> Command {
        let mut command = Command::new(program.into());
        command.current_dir(self.folder.path());
        command
    }

    /// The program runs in the folder too, so that a file which it writes harms none of the student's.
    pub fn set_up(&self, command: &mut Command) {
        command.current_dir(self.folder.path()).env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    }

    pub fn without_folder(&self, text: &str) -> String {
        text.replace(&self.path(""), "")
    }

    pub fn line(&self, number: usize) -> Option<String> {
        self.text.lines().nth(number.checked_sub(1)?).map(|line| words::clip(line.trim(), 200))
    }
}
