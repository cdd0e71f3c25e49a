//! Builds a student's source file in a temporary folder, with the compiler's checks where it has them.

mod native;

use super::source_text;
use crate::{
    error::{Error, Result},
    language::words,
    limits,
    system::{files, scripts::INTERPRETERS},
};
use native::Compiler;
use std::{
    ffi::{OsStr, OsString},
    io::ErrorKind,
    path::Path,
    process::{Command, Stdio},
};
use tempfile::TempDir;

/// What was done about `long`, for a judge on Windows.
#[derive(Clone, Copy, PartialEq)]
pub enum Long {
    Unused,
    Narrowed,
    /// The program does not build that way.
    Kept,
}

pub struct Built {
    folder: TempDir,
    /// The name of the copy that is built, and the text as the student wrote it.
    pub file: String,
    pub text: String,
    pub command: Vec<String>,
    /// The same program, built to stop at an overflow or a read out of bounds.
    pub checked: Option<Vec<String>>,
    /// It is C or C++, and the compiler has no sanitizers. Its library may still check the indices of containers.
    pub lacks_checks: bool,
    pub long: Long,
    /// It is Java or Python, which judges give more time.
    pub is_slow: bool,
}

/// The program, or what the compiler has to say against it.
pub type Outcome = std::result::Result<Built, String>;

fn succeeds(command: &mut Command) -> bool {
    let status = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}

/// The program that an environment variable names, or else the first of these that is there.
fn tool(variable: &str, names: &[&str]) -> Result<OsString> {
    if let Some(name) = std::env::var_os(variable).filter(|name| !name.is_empty()) {
        // The tool is run in another folder. A bare name is left for PATH to find.
        let is_path = Path::new(&name).components().count() > 1;
        return Ok(if is_path { std::path::absolute(name)?.into() } else { name });
    }
    let found = names.iter().map(OsString::from).find(|name| succeeds(Command::new(name).arg("--version")));
    found.ok_or_else(|| error!("build-no-tool", names = names.join(", ")))
}

/// The interpreter behind a name. A launcher, such as pyenv's or `py`, may take ten times as long to start.
fn real_python(name: &OsStr) -> Option<OsString> {
    let asking = ["-I", "-X", "utf8", "-c", "import sys; print(sys.executable, end='')"];
    let path = String::from_utf8(Command::new(name).args(asking).output().ok()?.stdout).ok()?;
    Path::new(&path).is_file().then(|| path.into())
}

/// None if it succeeds, and else what it printed.
fn complaints(command: &mut Command) -> Result<Option<String>> {
    let name = command.get_program().display().to_string();
    let output = command.stdin(Stdio::null()).output().map_err(|error| match error.kind() {
        ErrorKind::NotFound => error!("build-no-tool", names = name),
        _ => error!("program-unfit", name, error),
    })?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    Ok(if output.status.success() { None } else { Some(printed) })
}

/// `is_for_windows` if the problem's judge builds for Windows.
pub fn build(source: &Path, is_for_windows: bool) -> Result<Outcome> {
    let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["c", "cpp", "cc", "cxx", "c++", "java", "py"].contains(&extension.as_str()) {
        bail!("build-language", file = source.display());
    }
    let mut built = Built {
        text: files::read(source, limits::SOURCE_BYTES)?,
        folder: tempfile::tempdir().map_err(|error| Error::from(error).at(std::env::temp_dir().display()))?,
        file: source.file_name().unwrap_or_default().to_string_lossy().into(),
        command: Vec::new(),
        checked: None,
        lacks_checks: false,
        long: Long::Unused,
        is_slow: ["java", "py"].contains(&extension.as_str()),
    };
    let source = std::path::absolute(source)?;
    let complaints = match extension.as_str() {
        "py" => built.python(&source)?,
        "java" => built.java()?,
        "c" => built.native(&source, &Compiler::for_c()?, is_for_windows)?,
        _ => built.native(&source, &Compiler::for_cpp(is_for_windows)?, is_for_windows)?,
    };
    Ok(match complaints {
        Some(complaints) => Err(built.without_folder(&complaints)),
        None => Ok(built),
    })
}

impl Built {
    fn path(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    fn command_here(&self, program: impl Into<OsString>) -> Command {
        let mut command = Command::new(program.into());
        command.current_dir(self.folder.path());
        command
    }

    /// It runs in the folder too, so that a file which it writes harms none of the student's.
    pub fn set_up(&self, command: &mut Command) {
        command.current_dir(self.folder.path()).env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    }

    pub fn without_folder(&self, text: &str) -> String {
        text.replace(&self.path(""), "")
    }

    pub fn line(&self, number: usize) -> Option<String> {
        self.text.lines().nth(number.checked_sub(1)?).map(|line| words::clip(line.trim(), 200))
    }

    /// It is run where it is, so that it finds its own modules.
    fn python(&mut self, source: &Path) -> Result<Option<String>> {
        let mut python = tool("GRUNDY_PYTHON", &INTERPRETERS)?;
        if INTERPRETERS.iter().any(|&name| python == name) {
            python = real_python(&python).unwrap_or(python);
        }
        self.command = vec![python.display().to_string(), "-B".into(), source.display().to_string()];
        let check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[2], 'exec')";
        complaints(self.command_here(python).args(["-I", "-c", check]).arg(source).arg(&self.file))
    }

    fn java(&mut self) -> Result<Option<String>> {
        let (public, main) = source_text::java_classes(&self.text);
        self.file = format!("{}.java", public.as_deref().unwrap_or("Main"));
        std::fs::write(self.path(&self.file), &self.text)?;
        let (classes, main) = (self.path(""), main.unwrap_or("Main".into()));
        self.command = ["java", "-Xss256m", "-DONLINE_JUDGE=true", "-cp", &classes, &main].map(String::from).into();
        complaints(self.command_here("javac").args(["-encoding", "UTF-8", "-d", ".", &self.file]))
    }
}
