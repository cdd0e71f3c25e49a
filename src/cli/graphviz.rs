//! PNG and PDF, by Graphviz's `dot`.

use crate::{
    error::{Error, Result},
    host::monitor,
    render::{Format, picture::Scene},
    system::cores,
};
use std::{
    fs,
    io::{self, ErrorKind, Seek, Write},
    process::{Child, Command, Stdio},
    time::Duration,
};
use tempfile::NamedTempFile;

/// A PNG fills a screen of this many pixels.
const SCREEN: [f64; 2] = [1920.0, 1080.0];
/// Frames have fewer, since compressing them is most of the wait.
const FRAME_SCREEN: [f64; 2] = [1280.0, 720.0];

fn command(format: Format, dots_per_inch: f64) -> Command {
    let mut dot = Command::new("dot");
    dot.arg(format!("-T{}", format.name()));
    if format == Format::Png {
        dot.arg(format!("-Gdpi={dots_per_inch:.3}"));
    }
    dot
}

fn not_started(error: io::Error) -> Error {
    if error.kind() == ErrorKind::NotFound { error!("dot-missing") } else { Error::from(error).at("dot") }
}

fn failed(message: &[u8]) -> Error {
    error!("dot-failed", cause = String::from_utf8_lossy(message).trim())
}

pub fn convert(scene: &Scene, format: Format) -> Result<Vec<u8>> {
    let mut source = tempfile::tempfile()?;
    source.write_all(scene.dot().as_bytes())?;
    source.rewind()?;
    // A large picture is meant to be zoomed, so it gets no fewer pixels than a screen's own.
    let dots_per_inch = scene.dots_per_inch(SCREEN, 96.0);
    let output = command(format, dots_per_inch).stdin(source).output().map_err(not_started)?;
    if output.status.success() { Ok(output.stdout) } else { Err(failed(&output.stderr)) }
}

/// A running `dot`, which is stopped if nobody waits for it.
struct Worker {
    child: Child,
    stderr: NamedTempFile,
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Draws each of the DOT `sources`. All have the size of `first`.
pub fn convert_frames(sources: &[Vec<u8>], first: &Scene, format: Format) -> Result<Vec<Vec<u8>>> {
    let temporary = tempfile::tempdir()?;
    let folder = temporary.path();
    let names: Vec<String> = (1..=sources.len()).map(|number| format!("{number:04}")).collect();
    names.iter().zip(sources).try_for_each(|(name, source)| fs::write(folder.join(name), source))?;
    let mut workers = Vec::new();
    for share in names.chunks(names.len().div_ceil(cores::count())) {
        let (mut dot, stderr) = (command(format, first.dots_per_inch(FRAME_SCREEN, 0.0)), NamedTempFile::new()?);
        dot.arg("-O").args(share).current_dir(folder).stdin(Stdio::null()).stderr(stderr.reopen()?);
        workers.push(Worker { child: dot.spawn().map_err(not_started)?, stderr });
    }
    for worker in &mut workers {
        while worker.child.try_wait()?.is_none() {
            let drawn = folder.read_dir()?.count().saturating_sub(names.len());
            monitor::report(drawn as u64, names.len() as u64)?;
            std::thread::sleep(Duration::from_millis(20));
        }
        if !worker.child.wait()?.success() {
            // Ctrl-C stops `dot` too, and is then the real cause.
            monitor::report(0, 0)?;
            return Err(failed(&fs::read(&worker.stderr)?));
        }
    }
    // Graphviz adds the extension to the name of its source.
    names.iter().map(|name| Ok(fs::read(folder.join(name).with_extension(format.name()))?)).collect()
}
