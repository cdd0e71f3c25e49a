//! C and C++. The preprocessor runs first, so that macros and `#if` hide nothing. Only the user's own lines are read.

mod bodies;
mod from_c;
mod functions;
mod lambdas;
mod rewriter;
mod scopes;

use super::{
    failures::{Omissions, does_not_build, recorder_says},
    tokens::Tokens,
};
use crate::{
    error::Result,
    host::{files, scripts::Script},
    limits,
    stress::{BuiltProgram, Compiler, compiler_errors},
};
use rewriter::Rewriter;
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

const HEADER: &str = "grundy-recorder.hpp";
const RUNTIME: &str = "grundy-runtime.cpp";
const FILES: [(&str, &str); 4] = [
    (HEADER, include_str!("grundy-recorder.hpp")),
    ("grundy-values.hpp", include_str!("grundy-values.hpp")),
    ("grundy-text.hpp", include_str!("grundy-text.hpp")),
    (RUNTIME, include_str!("grundy-runtime.cpp")),
];
/// C allows these, and C++ does not.
const C_FLAGS: [&str; 3] = ["-fpermissive", "-Wno-narrowing", "-Wno-register"];
/// Old C calls `printf` and the like without declaring them.
const C_HEADERS: [&str; 6] = ["-include", "stdio.h", "-include", "stdlib.h", "-include", "string.h"];

struct Build<'a> {
    built: &'a BuiltProgram,
    compiler: &'a Compiler<'a>,
    dialect: &'static str,
    is_c: bool,
    needs_c_headers: bool,
    watch: &'a [String],
}

/// The line and the file that a marker such as `# 12 "a.cpp" 1` names, and its flags.
fn line_marker(line: &str) -> Option<(usize, &str, &str)> {
    let (number, rest) = line.strip_prefix("# ")?.split_once(" \"")?;
    let (file, flags) = rest.rsplit_once('"')?;
    Some((number.parse().ok()?, file, flags))
}

/// The tokens of the user's file, whose name is then empty, and of their own headers.
fn own_tokens(preprocessed: &str, mut is_own_header: impl FnMut(&str) -> bool) -> Tokens<'_> {
    let (mut tokens, mut own, mut offset) = (Tokens::new(preprocessed), Vec::new(), 0);
    // The part that is being read: where it starts, its line and its file.
    let mut part: Option<(usize, usize, &str)> = None;
    for text in preprocessed.split_inclusive('\n').chain(["#"]) {
        if text.starts_with('#') {
            let read = part.take().inspect(|&(start, line, file)| tokens.read(start..offset, line, file));
            if let Some((line, file, flags)) = line_marker(text) {
                // Flag 1 marks the start of a header.
                let is_own_header = flags.contains('1') && is_own_header(file);
                own.extend((own.is_empty() || is_own_header).then_some(file));
                part = own.contains(&file).then(|| (offset + text.len(), line, if file == own[0] { "" } else { file }));
            } else if let Some((start, line, file)) = read {
                // A #pragma.
                part = Some((offset + text.len(), line + preprocessed[start..offset].matches('\n').count() + 1, file));
            }
        }
        offset += text.len();
    }
    tokens
}

impl Build<'_> {
    fn command(&self) -> Command {
        let mut command = self.built.compiler_command(self.compiler, self.dialect);
        command.args(C_FLAGS.iter().filter(|_| self.is_c));
        command
    }

    /// The compiler's errors, if it has any, and the names of the user's files as it gives them.
    fn attempt(&self, omissions: &Omissions) -> Result<(Option<String>, Vec<String>)> {
        let (mut preprocess, mut names) = (self.command(), vec![self.built.file.clone()]);
        preprocess.args(C_HEADERS.iter().filter(|_| self.needs_c_headers));
        preprocess.args([
            "-include",
            HEADER,
            "-O2",
            "-E",
            "-x",
            "c++",
            &format!("./{}", self.built.file),
            "-o",
            "grundy.ii",
        ]);
        if let Some(errors) = compiler_errors(&mut preprocess)? {
            return Ok((Some(errors), names));
        }
        let preprocessed = String::from_utf8_lossy(&fs::read(self.built.path("grundy.ii"))?).into_owned();
        // A header is the user's if it is beside their file or below it, and they include it in quotes.
        let mut own_text = self.built.text.clone();
        let tokens = own_tokens(&preprocessed, |header| {
            let path = PathBuf::from(header.replace("\\\\", "\\"));
            let is_quoted = own_text.contains(&format!("{}\"", path.file_name().unwrap_or_default().display()));
            let is_own = is_quoted && path.starts_with(self.compiler.beside);
            if is_own {
                own_text += &files::read(&path, limits::SOURCE_BYTES).unwrap_or_default();
                names.push(header.into());
            }
            is_own
        });
        fs::write(self.built.path("grundy.ii"), Rewriter::new(tokens, self.is_c, omissions, self.watch).rewritten())?;
        let (errors, of_runtime) = std::thread::scope(|scope| {
            let runtime =
                scope.spawn(|| compiler_errors(self.command().args(["-O2", "-c", RUNTIME, "-o", "runtime.o"])));
            (compiler_errors(self.command().args(["-O2", "-c", "grundy.ii", "-o", "program.o"])), runtime.join())
        });
        let errors = match errors?.or(of_runtime.unwrap_or(Ok(None))?) {
            None => compiler_errors(self.command().args(["program.o", "runtime.o", "-o", &program()]))?,
            errors => errors,
        };
        Ok((errors, names))
    }
}

fn program() -> String {
    format!("recorded{}", env::consts::EXE_SUFFIX)
}

pub fn build(script: &Script, path: &Path, watch: &[String], built: &mut BuiltProgram) -> Result<Omissions> {
    let is_c = script.name.to_lowercase().ends_with(".c");
    built.command = vec![built.path(&program())];
    let compiler = &built.compiler(path, true, false)?;
    for (name, text) in FILES.into_iter().chain([(built.file.as_str(), built.text.as_str())]) {
        fs::write(built.path(name), text)?;
    }
    let mut build = Build { built, compiler, dialect: compiler.dialects[0], is_c, needs_c_headers: false, watch };
    let (mut omissions, mut failures) = (Omissions::default(), 0);
    loop {
        let (Some(errors), files) = build.attempt(&omissions)? else { return Ok(omissions) };
        if is_c && !build.needs_c_headers && errors.contains("declared") {
            build.needs_c_headers = true;
            continue;
        }
        // The fault may be the student's own, or the program may be in another version of the language.
        if failures == 0 {
            let own = if is_c { &built.compiler(path, false, false)? } else { compiler };
            let dialect = built.dialect_of(own)?.map_err(|errors| does_not_build(script, built, &errors))?;
            if !is_c && dialect != build.dialect {
                build.dialect = dialect;
                continue;
            }
        }
        if ["constant expression", "constant-expression", "constexpr’ function", "constexpr' function"]
            .iter()
            .any(|words| errors.contains(words))
            && built.text.contains("constexpr")
            && !omissions.keeps_constexpr
        {
            omissions.keeps_constexpr = true;
            continue;
        }
        if !omissions.add_from(&errors, &files, failures) {
            let errors = recorder_says(built, &errors);
            return Err(if is_c { error!("program-only-c", errors) } else { error!("program-not-recorded", errors) }
                .at(&script.name));
        }
        failures += 1;
    }
}
