//! A student's program in the temporary folder where it is built and run, and the tools that build it.

use crate::{
    error::{Error, Result},
    language::words,
};
use std::{
    ffi::OsString,
    io::ErrorKind,
    path::Path,
    process::{Command, Stdio},
};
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
    /// An empty folder for it. Nothing is built yet.
    pub fn new(source: &Path, text: String) -> Result<BuiltProgram> {
        Ok(BuiltProgram {
            text,
            folder: tempfile::tempdir().map_err(|error| Error::from(error).at(std::env::temp_dir().display()))?,
            file: source.file_name().unwrap_or_default().to_string_lossy().into(),
            command: Vec::new(),
            checked: None,
            lacks_checks: false,
            long: LongWidth::Unused,
            is_slow: false,
        })
    }

    pub fn path(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    /// For a tool, and for the program too, so that a file which it writes harms none of the student's.
    pub fn command_here(&self, program: impl Into<OsString>) -> Command {
        let mut command = Command::new(program.into());
        command.current_dir(self.folder.path()).env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
        command
    }

    pub fn without_folder(&self, text: &str) -> String {
        text.replace(&self.path(""), "")
    }

    pub fn line(&self, number: usize) -> Option<String> {
        self.text.lines().nth(number.checked_sub(1)?).map(|line| words::clip(line.trim(), 200))
    }
}

pub fn succeeds(command: &mut Command) -> bool {
    let status = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}

/// The program that an environment variable names, or else the first of these that is there.
pub fn find_tool(variable: &str, names: &[&str]) -> Result<OsString> {
    if let Some(name) = std::env::var_os(variable).filter(|name| !name.is_empty()) {
        // The tool is run in another folder. A bare name is left for PATH to find.
        let is_path = Path::new(&name).components().count() > 1;
        return Ok(if is_path { std::path::absolute(name)?.into() } else { name });
    }
    let found = names.iter().map(OsString::from).find(|name| succeeds(Command::new(name).arg("--version")));
    found.ok_or_else(|| error!("build-no-tool", names = names.join(", ")))
}

/// What a compiler printed. None if it succeeded.
pub fn compiler_errors(command: &mut Command) -> Result<Option<String>> {
    let name = command.get_program().display().to_string();
    let output = command.stdin(Stdio::null()).output().map_err(|error| match error.kind() {
        ErrorKind::NotFound => error!("build-no-tool", names = name),
        _ => error!("program-unfit", name, error),
    })?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    Ok(if output.status.success() { None } else { Some(printed) })
}
