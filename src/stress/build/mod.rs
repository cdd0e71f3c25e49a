//! Builds a student's source file in a temporary folder, with the compiler's checks where it has them.

mod built;
mod native;

#[cfg(unix)]
pub use built::STACK_BYTES;
pub use built::{BuiltProgram, LongWidth, compiler_errors};
pub use native::Compiler;

use super::source_text;
use crate::{error::Result, host::files, limits, system::children::INTERPRETERS};
use built::find_tool;
use std::{
    ffi::{OsStr, OsString},
    path::Path,
    process::Command,
};

/// The interpreter behind a name. A launcher, such as pyenv's or `py`, may take ten times as long to start.
fn real_python(name: &OsStr) -> Option<OsString> {
    let asking = ["-I", "-X", "utf8", "-c", "import sys; print(sys.executable, end='')"];
    let path = String::from_utf8(Command::new(name).args(asking).output().ok()?.stdout).ok()?;
    Path::new(&path).is_file().then(|| path.into())
}

/// The program, or what the compiler has to say against it. `is_for_windows` if the problem's judge builds for Windows.
pub fn build(source: &Path, is_for_windows: bool) -> Result<std::result::Result<BuiltProgram, String>> {
    let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["c", "cpp", "cc", "cxx", "c++", "java", "py"].contains(&extension.as_str()) {
        bail!("build-language", file = source.display());
    }
    let mut built = BuiltProgram::new(source, files::read(source, limits::SOURCE_BYTES)?)?;
    built.is_slow = ["java", "py"].contains(&extension.as_str());
    let source = std::path::absolute(source)?;
    let compiler_errors = match extension.as_str() {
        "py" => built.python(&source)?,
        "java" => built.java(&built.text.clone(), &[])?,
        _ => built.native(&source, extension != "c", is_for_windows)?,
    };
    Ok(match compiler_errors {
        Some(compiler_errors) => Err(built.without_folder(&compiler_errors)),
        None => Ok(built),
    })
}

impl BuiltProgram {
    /// A Python file is run where it is, so that it finds its own modules.
    fn python(&mut self, source: &Path) -> Result<Option<String>> {
        let mut python = find_tool("GRUNDY_PYTHON", &INTERPRETERS)?;
        if INTERPRETERS.iter().any(|&name| python == name) {
            python = real_python(&python).unwrap_or(python);
        }
        self.command = vec![python.display().to_string(), "-B".into(), source.display().to_string()];
        let check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[2], 'exec')";
        compiler_errors(self.command_here(python).args(["-I", "-c", check]).arg(source).arg(&self.file))
    }

    /// Builds `text` in place of the student's own, together with the `others` in its folder.
    pub fn java(&mut self, text: &str, others: &[&str]) -> Result<Option<String>> {
        let (public, main) = source_text::java_classes(&self.text);
        self.file = format!("{}.java", public.as_deref().unwrap_or("Main"));
        std::fs::write(self.path(&self.file), text)?;
        let (classes, main) = (self.path(""), main.unwrap_or("Main".into()));
        self.command = ["java", "-Xss256m", "-DONLINE_JUDGE=true", "-cp", &classes, &main].map(String::from).into();
        compiler_errors(self.command_here("javac").args(["-encoding", "UTF-8", "-d", ".", &self.file]).args(others))
    }
}
