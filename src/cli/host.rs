//! The host of the command line and the full screen.

use crate::{
    error::Result,
    host::{
        FileInfo, Host, PythonProcess,
        scripts::{Recorder, Script},
    },
    instrument,
    system::{atomic, children::Python, native},
};
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    time::UNIX_EPOCH,
};

pub struct Native;

impl Host for Native {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        atomic::note_input(path);
        Ok(Box::new(File::open(path)?))
    }

    fn look_up(&self, path: &Path) -> io::Result<FileInfo> {
        let file = path.metadata()?;
        let saved = file.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        Ok(FileInfo { real_path: dunce::canonicalize(path)?, is_file: file.is_file(), stamp: (saved, file.len()) })
    }

    fn start_python(&self, is_built_in: bool) -> Result<Box<dyn PythonProcess>> {
        Ok(Box::new(Python::start(is_built_in)?))
    }

    fn build_recorder(&self, script: &Script, watch: &[String]) -> Result<Box<dyn Recorder>> {
        instrument::build(script, watch)
    }

    fn report_progress(&self, done: u64, total: u64) -> bool {
        native::report_progress(done, total)
    }

    fn seed(&self) -> u64 {
        fastrand::u64(..)
    }
}
