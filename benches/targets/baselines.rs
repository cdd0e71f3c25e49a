//! The programs that grundy is held against. Each is built as `cargo build --release` builds any project.

use crate::measure::median;
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// The latest release.
const RELEASE: &str = "192aba6";

const MANIFEST: &str = "
[package]
name = 'by-hand'
edition = '2024'

[dependencies]
rustc-hash = '2'

[workspace]
";

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

/// Our own flags and profile favour a quick build, and would slow a baseline down.
fn build(project: &Path, program: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--quiet", "--target-dir", "target"]);
    run(cargo.current_dir(project).env("CARGO_ENCODED_RUSTFLAGS", ""));
    project.join("target/release").join(program)
}

/// The median seconds of a search in `by_hand.rs`.
pub fn by_hand(search: &str, runs: usize) -> f64 {
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("by-hand");
    fs::create_dir_all(project.join("src")).unwrap();
    fs::write(project.join("Cargo.toml"), MANIFEST).unwrap();
    fs::write(project.join("src/main.rs"), include_str!("by_hand.rs")).unwrap();
    let program = build(&project, "by-hand");
    let once = |_| {
        let output = Command::new(&program).arg(search).stderr(Stdio::inherit()).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().parse().unwrap()
    };
    median((0..runs).map(once))
}

/// The grundy of the latest release, from this repository's history.
pub fn release() -> String {
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join(RELEASE);
    if !project.join("Cargo.toml").exists() {
        let archive = project.with_extension("tar");
        fs::create_dir_all(&project).unwrap();
        run(Command::new("git").args(["archive", RELEASE, "-o"]).arg(&archive).current_dir(env!("CARGO_MANIFEST_DIR")));
        run(Command::new("tar").arg("-xf").arg(&archive).current_dir(&project));
    }
    build(&project, "grundy").display().to_string()
}
