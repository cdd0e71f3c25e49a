//! Finding and running compilers.

use crate::error::Result;
use std::{
    ffi::OsString,
    io::ErrorKind,
    path::Path,
    process::{Command, Stdio},
};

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
