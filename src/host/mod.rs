//! All that the engine asks of the world outside it. A front end installs a `Host` once, before it runs a request.
//! The modules here are built on it: which files may be read, their encodings, and progress.

pub mod decode;
pub mod files;
pub mod monitor;
pub mod scripts;

use crate::{error::Result, limits, search::Limits};
use scripts::{Recorder, Script};
use std::{
    io::{self, Read},
    path::{Path, PathBuf},
    sync::OnceLock,
};

/// Each default suits a host that has no operating system.
pub trait Host: Sync {
    fn open(&self, _path: &Path) -> io::Result<Box<dyn Read>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn look_up(&self, _path: &Path) -> io::Result<FileInfo> {
        Err(io::ErrorKind::NotFound.into())
    }

    /// A Python that runs our modules, and has not yet been given its file, which may be a built-in one.
    fn start_python(&self, _is_built_in: bool) -> Result<Box<dyn PythonProcess>> {
        bail!("python-unavailable")
    }

    /// Builds a C, C++ or Java program so that it reports its calls, and the variables in `watch` among others.
    fn build_recorder(&self, script: &Script, _watch: &[String]) -> Result<Box<dyn Recorder>> {
        bail!("program-unavailable", file = script.name)
    }

    /// Hears the work done and the total (0 if unknown), and says whether to go on.
    fn report_progress(&self, _done: u64, _total: u64) -> bool {
        true
    }

    /// How far any one search may go.
    fn search_limits(&self) -> Limits {
        Limits { calls: limits::SEARCH_CALLS, depth: limits::SEARCH_DEPTH, states: limits::SEARCH_STATES }
    }

    /// For random choices, where the user has named no seed.
    fn seed(&self) -> u64 {
        0
    }
}

pub struct FileInfo {
    /// With every link followed.
    pub real_path: PathBuf,
    /// It is a plain file, and not a folder or a device.
    pub is_file: bool,
    pub stamp: Stamp,
}

/// It changes whenever a file is saved: the time of that in nanoseconds, and the file's length.
pub type Stamp = (u128, u64);

/// The pipe to a running Python. Dropping it ends the process.
pub trait PythonProcess {
    fn send(&mut self, line: &str) -> io::Result<()>;

    /// A message: the letter that says its kind, and its bytes.
    fn receive(&mut self) -> io::Result<(u8, Vec<u8>)>;

    /// Ends the process. Returns its exit status, and what the interpreter itself has said.
    fn kill(&mut self) -> (String, String);
}

struct NoSystem;

impl Host for NoSystem {}

static HOST: OnceLock<&dyn Host> = OnceLock::new();

/// Only the first call has any effect.
pub fn install(host: &'static dyn Host) {
    HOST.get_or_init(|| host);
}

pub fn current() -> &'static dyn Host {
    HOST.get().copied().unwrap_or(&NoSystem)
}
