//! Running the binary in a folder of its own.

use std::{
    fs,
    io::{Seek, Write},
    path::PathBuf,
    process::Command,
};

/// `GRUNDY_BINARY` names another build, such as an optimised one for the slow tests.
pub fn binary() -> String {
    std::env::var("GRUNDY_BINARY").unwrap_or(env!("CARGO_BIN_EXE_grundy").into())
}

/// Unless the second is true, the binary finds no Python there.
pub struct Folder(pub tempfile::TempDir, bool);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Folder(tempfile::tempdir().unwrap(), false)
    }

    /// With Python, and with the games under `tests/fixtures/python`.
    pub fn with_python() -> Self {
        Folder::with_fixtures("python")
    }

    /// With Python, and with the files of one folder under `tests/fixtures`.
    pub fn with_fixtures(name: &str) -> Self {
        let folder = Folder(tempfile::tempdir().unwrap(), true);
        for file in fs::read_dir(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap().flatten() {
            fs::copy(file.path(), folder.0.path().join(file.file_name())).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(binary());
        command
            .args(shlex::split(line).unwrap())
            .current_dir(&self.0)
            .env("GRUNDY_HOME", self.path("home"))
            .env("LC_ALL", "C")
            .env_remove("CLICOLOR_FORCE");
        if !self.1 {
            command.env("GRUNDY_PYTHON", self.path("no-python"));
        }
        command
    }

    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).unwrap();
        stdin.rewind().unwrap();
        finish(self.command(line).stdin(stdin))
    }

    pub fn run(&self, line: &str) -> Run {
        self.feed(line, "")
    }
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { code: output.status.code().unwrap_or(-1), out: text(&output.stdout), err: text(&output.stderr) }
}

pub fn grundy(line: &str) -> Run {
    Folder::new().run(line)
}

pub fn feed(line: &str, input: impl AsRef<[u8]>) -> Run {
    Folder::new().feed(line, input)
}

/// Whether `text` has `part`, wherever its lines were broken.
#[track_caller]
pub fn has(text: &str, part: &str) {
    let flat = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(flat(text).contains(&flat(part)), "no {part:?} in:\n{text}");
}

impl Run {
    /// The output of a run that went well and had nothing to complain of.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn refused(self, cause: &str) -> Self {
        assert_eq!(self.code, 2, "{self:?}");
        has(&self.err, cause);
        self
    }
}

/// An example of every game.
pub fn examples() -> Vec<String> {
    let games = grundy("games --format json").json();
    games
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["example"].as_str().unwrap().into())
        .chain(["nim 2 + kayles 3".into()])
        .collect()
}

/// The lessons that need no Python.
pub fn course() -> impl Iterator<Item = &'static str> {
    every_lesson().filter(|&lesson| lesson != "your-game")
}

pub fn every_lesson() -> impl Iterator<Item = &'static str> {
    include_str!("../../lessons/course.json").split("\"name\": \"").skip(1).filter_map(|rest| rest.split('"').next())
}

pub fn sheet_and_key(arguments: &str) -> (String, String) {
    let folder = Folder::new();
    assert_eq!(folder.run(&format!("worksheet {arguments} -o sheet.md")).code, 0, "{arguments}");
    (folder.read("sheet.md"), folder.read("sheet-key.md"))
}
