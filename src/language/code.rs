//! The programming language that listings are shown in. Like the reader's own language, it is chosen once.

use std::{cell::Cell, path::Path};

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Code {
    #[default]
    #[value(alias = "c++")]
    Cpp,
    Java,
    #[value(alias = "py")]
    Python,
}

thread_local!(static CURRENT: Cell<Code> = const { Cell::new(Code::Cpp) });

impl Code {
    pub fn current() -> Code {
        CURRENT.get()
    }

    /// The language that a source file's extension names.
    pub fn of_file(path: &Path) -> Option<Code> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "cpp" | "cc" | "cxx" => Some(Code::Cpp),
            "java" => Some(Code::Java),
            "py" => Some(Code::Python),
            _ => None,
        }
    }

    pub fn select(self) {
        CURRENT.set(self);
    }

    pub fn next(self) -> Code {
        match self {
            Code::Cpp => Code::Java,
            Code::Java => Code::Python,
            Code::Python => Code::Cpp,
        }
    }

    /// As it is typed after `--code`, and after a fence.
    pub fn key(self) -> &'static str {
        ["cpp", "java", "python"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["C++", "Java", "Python"][self as usize]
    }

    pub fn file(self) -> &'static str {
        ["main.cpp", "Main.java", "main.py"][self as usize]
    }

    pub fn comment_sign(self) -> &'static str {
        if self == Code::Python { "#" } else { "//" }
    }
}
