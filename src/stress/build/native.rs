//! C and C++: which compiler and dialect, and a second build with the compiler's checks.

use super::built::{BuiltProgram, LongWidth, STACK_BYTES, compiler_errors, find_tool, succeeds};
use crate::{error::Result, stress::source_text};
use std::{env, ffi::OsString, fs, path::Path, process::Command};

const C_COMPILERS: [&str; 3] = ["gcc", "clang", "cc"];
const CPP_COMPILERS: [&str; 3] = ["g++", "clang++", "c++"];
/// Sets of sanitizers, the best first. The second needs no library of its own for memory.
const SANITIZERS: [&str; 2] = [
    "-fsanitize=address,return,signed-integer-overflow,bounds,shift-exponent,integer-divide-by-zero",
    "-fsanitize=return,signed-integer-overflow,bounds,shift-exponent,integer-divide-by-zero",
];
const CHECK_FLAGS: [&str; 3] = ["-O1", "-g", "-D_GLIBCXX_ASSERTIONS"];

/// The flags for one version of a language, with the standard first.
type Dialect = &'static str;

/// Tried in this order. A compiler's own choice will not do: it may be C++98, as in Dev-C++, or C23, where `bool` is taken.
const C_DIALECTS: [Dialect; 3] = [
    "-std=gnu11",
    "-std=gnu2x",
    "-std=gnu99 -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion \
        -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch",
];
const CPP_DIALECTS: [Dialect; 6] =
    ["-std=gnu++17", "-std=gnu++20", "-std=gnu++2b", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98"];
/// The old compilers of POJ and HDU get these headers with `<iostream>`.
const OLD_JUDGES_CPP: Dialect = "-std=gnu++98 -include cstdio -include cstdlib -include cstring -include climits";
/// What stands in for headers that only they have. A solution seldom uses anything from the last three.
const OLD_JUDGES_HEADERS: [(&str, &str); 4] = [
    ("iostream.h", "#include <iostream>\nusing std::cin; using std::cout; using std::endl;\n"),
    ("windows.h", "#include <stdlib.h>\n#include <string.h>\n"),
    ("malloc.h", "#include <stdlib.h>\n"),
    ("conio.h", ""),
];

/// What stands in for `bits/stdc++.h` where the compiler has none, as on a Mac.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex \
    cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory \
    numeric queue random set sstream stack string tuple unordered_map unordered_set utility vector";
const LIBCXX_HEADER: &str = "grundy-libcxx.hpp";
const INCLUDE_PATHS: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

pub struct Compiler<'a> {
    program: OsString,
    is_cpp: bool,
    pub dialects: Vec<Dialect>,
    /// The folder of the student's file.
    pub beside: &'a Path,
}

/// The dialects to try, from the first that the compiler knows.
fn cpp_dialects(compiler: &OsString, is_for_windows: bool) -> Vec<Dialect> {
    let is_known = |dialect| succeeds(Command::new(compiler).args([dialect, "-fsyntax-only", "-x", "c++", "-"]));
    let first = CPP_DIALECTS.into_iter().position(is_known).unwrap_or(0);
    CPP_DIALECTS[first..].iter().copied().chain(is_for_windows.then_some(OLD_JUDGES_CPP)).collect()
}

/// The variable's folders, written so that they are found from any other.
fn absolute_paths(variable: &str) -> Option<OsString> {
    env::join_paths(env::split_paths(&env::var_os(variable)?).flat_map(std::path::absolute)).ok()
}

impl BuiltProgram {
    /// Finds the compiler, and writes the headers that it may lack.
    pub fn compiler<'a>(&self, source: &'a Path, is_cpp: bool, is_for_windows: bool) -> Result<Compiler<'a>> {
        let program = if is_cpp { find_tool("CXX", &CPP_COMPILERS)? } else { find_tool("CC", &C_COMPILERS)? };
        let dialects = if is_cpp { cpp_dialects(&program, is_for_windows) } else { C_DIALECTS.into() };
        let includes: String = USUAL_HEADERS.split(' ').map(|name| format!("#include <{name}>\n")).collect();
        fs::create_dir_all(self.path("bits"))?;
        fs::write(self.path("bits/stdc++.h"), includes)?;
        fs::write(self.path(LIBCXX_HEADER), include_str!("libcxx.hpp"))?;
        for (name, text) in OLD_JUDGES_HEADERS.iter().filter(|_| is_for_windows) {
            fs::write(self.path(name), text)?;
        }
        Ok(Compiler { program, is_cpp, dialects, beside: source.parent().unwrap_or(source) })
    }

    pub(super) fn native(&mut self, source: &Path, is_cpp: bool, is_for_windows: bool) -> Result<Option<String>> {
        let compiler = &self.compiler(source, is_cpp, is_for_windows)?;
        let (converted, has_long) = source_text::as_on_windows(&self.text);
        if is_for_windows && converted != self.text {
            if self.compile(&converted, compiler)?.is_none() {
                self.long = if has_long { LongWidth::Narrowed } else { LongWidth::Unused };
                return Ok(None);
            }
            self.long = if has_long { LongWidth::Kept } else { LongWidth::Unused };
        }
        self.compile(&self.text.clone(), compiler)
    }

    /// If no dialect suits the text, the errors are those under the first.
    fn compile(&mut self, text: &str, compiler: &Compiler) -> Result<Option<String>> {
        fs::write(self.path(&self.file), text)?;
        let Some(said) = self.build_twice(compiler, compiler.dialects[0])? else { return Ok(None) };
        match self.later_dialect(compiler) {
            Some(dialect) => self.build_twice(compiler, dialect),
            None => Ok(Some(said)),
        }
    }

    fn later_dialect(&self, compiler: &Compiler) -> Option<Dialect> {
        let suits = |dialect: &Dialect| succeeds(self.compiling(compiler, dialect).arg("-fsyntax-only"));
        compiler.dialects[1..].iter().copied().find(suits)
    }

    /// The first dialect in which the file builds, or else the errors under the first of all.
    pub fn dialect_of(&self, compiler: &Compiler) -> Result<std::result::Result<Dialect, String>> {
        let first = compiler.dialects[0];
        let Some(said) = compiler_errors(self.compiling(compiler, first).args(["-o", "plain"]))? else {
            return Ok(Ok(first));
        };
        Ok(self
            .later_dialect(compiler)
            .filter(|_| !said.contains("undefined "))
            .ok_or_else(|| self.with_plain_name(&said)))
    }

    fn with_plain_name(&self, errors: &str) -> String {
        errors.replace(&format!("./{}", self.file), &self.file)
    }

    fn compiling(&self, compiler: &Compiler, dialect: Dialect) -> Command {
        let mut command = self.compiler_command(compiler, dialect);
        command.arg(format!("./{}", self.file)).arg("-lm");
        command
    }

    /// With a judge's flags, and no file yet.
    pub fn compiler_command(&self, compiler: &Compiler, dialect: Dialect) -> Command {
        let (mut command, beside) = (self.command_here(&compiler.program), compiler.beside);
        command.envs(INCLUDE_PATHS.into_iter().filter_map(|variable| Some((variable, absolute_paths(variable)?))));
        if compiler.is_cpp {
            command.args(["-include", LIBCXX_HEADER]);
        }
        command.args(dialect.split_whitespace()).args(["-DONLINE_JUDGE", "-w"]);
        // The student's folder may hold a header of their own, or a library such as AtCoder's.
        command.args(["-idirafter", ".", "-iquote"]).arg(beside).arg("-idirafter").arg(beside);
        // On Windows a program's stack is fixed when it is linked.
        if cfg!(windows) {
            command.arg(format!("-Wl,--stack,{STACK_BYTES}"));
        }
        command
    }

    /// Builds the program as a judge would, and at the same time with checks.
    fn build_twice(&mut self, compiler: &Compiler, dialect: Dialect) -> Result<Option<String>> {
        let [plain, checked] = ["plain", "checked"].map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
        let compiling = || self.compiling(compiler, dialect);
        let builds_with = |flags: &[&str]| succeeds(compiling().args(["-o", &checked]).args(CHECK_FLAGS).args(flags));
        let build_checked = || {
            let has_sanitizers = SANITIZERS.iter().any(|flag| builds_with(&[flag, "-fno-sanitize-recover=all"]));
            (has_sanitizers, has_sanitizers || (compiler.is_cpp && builds_with(&[])))
        };
        let (compiler_errors, (has_sanitizers, has_checks)) = std::thread::scope(|scope| {
            let checking = scope.spawn(build_checked);
            (compiler_errors(compiling().args(["-o", &plain, "-O2"])), checking.join().unwrap_or_default())
        });
        self.command = vec![self.path(&plain)];
        self.checked = if has_checks { Some(vec![self.path(&checked)]) } else { None };
        self.lacks_checks = !has_sanitizers;
        Ok(compiler_errors?.map(|text| self.with_plain_name(&text)))
    }
}
