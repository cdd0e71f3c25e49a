//! `judge`: a contest's input to its output, as a stream.

use super::console::Console;
use crate::{
    contest::FormatFlags,
    error::{Error, Result},
    games,
    system::atomic::{self, Buffered},
};
use std::{
    cell::RefCell,
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
};

/// Sends the answers so far before it waits for more input, so a pipe or a keyboard gets them at once.
struct Flushing<'a, 'b> {
    input: Box<dyn Read>,
    out: &'a RefCell<&'a mut Buffered<'b>>,
}

impl Read for Flushing<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.out.borrow_mut().flush()?;
        self.input.read(buffer)
    }
}

pub fn judge(game: &str, file: Option<PathBuf>, flags: &FormatFlags, console: &Console) -> Result<()> {
    console.only_text()?;
    let (problem, file) = (games::choose(game, flags)?.problem, file.filter(|path| path.as_os_str() != "-"));
    file.iter().for_each(|path| atomic::note_input(path));
    let named = |error: Error| file.iter().fold(error, |error, path| error.at(path.display()));
    let input: Box<dyn Read> = match &file {
        Some(path) => Box::new(File::open(path).map_err(|error| named(error.into()))?),
        None => Box::new(io::stdin().lock()),
    };
    console.write(|out| {
        let out = RefCell::new(out);
        let mut print = |_: &[u64], answer: &str| {
            let mut out = out.borrow_mut();
            // A case may ask nothing at all.
            if !answer.is_empty() {
                out.write_all(answer.as_bytes())?;
                out.write_all(b"\n")?;
            }
            Ok(())
        };
        problem.judge(&mut Flushing { input, out: &out }, &mut print).map_err(named)
    })
}
