//! Runs a program that has been built with a recorder. Its records come among its output, each after a mark.

use crate::{
    document::printed,
    error::{Error, Result},
    host::{
        monitor,
        scripts::{Recorder, RunEnd, RunOptions},
    },
    language::words::clip,
    limits,
    stress::{BuiltProgram, crash_site, raise_stack_limit},
    system::{children::ProcessGroup, signals},
};
use std::{
    io::{PipeReader, Read, Seek, Write},
    process::ExitStatus,
    sync::mpsc::{Receiver, RecvTimeoutError, sync_channel},
    time::{Duration, Instant},
};

/// ASCII's record separator.
const MARK: u8 = 0x1e;
const TICK: Duration = Duration::from_millis(100);
/// The end of what the program prints is kept, since a crash is explained there.
const LAST_WORDS_BYTES: usize = 20_000;

pub struct InstrumentedProgram {
    pub built: BuiltProgram,
    /// The source, as the user named it.
    pub name: String,
    pub remarks: Vec<String>,
    /// It is dropped last, so that Ctrl-C leaves no folder behind.
    pub _hold: signals::Hold,
}

/// On a thread of its own, so that waiting for the program can time out.
fn chunks_of(mut pipe: PipeReader) -> Receiver<Vec<u8>> {
    let (sender, receiver) = sync_channel(16);
    std::thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });
    receiver
}

/// Parts the records from the program's own words.
#[derive(Default)]
struct Splitter {
    /// The record that has begun, if one has.
    record: Option<Vec<u8>>,
    records: u64,
    own: Vec<u8>,
}

impl Splitter {
    /// Returns whether the program should run on.
    fn read(&mut self, mut bytes: &[u8], name: &str, on_record: &mut dyn FnMut(&str) -> bool) -> bool {
        while !bytes.is_empty() {
            let ending = if self.record.is_some() { b'\n' } else { MARK };
            let end = bytes.iter().position(|&byte| byte == ending);
            let piece = &bytes[..end.unwrap_or(bytes.len())];
            bytes = &bytes[end.map_or(bytes.len(), |end| end + 1)..];
            match &mut self.record {
                Some(record) => record.extend(piece),
                None if piece.is_empty() => {}
                None => {
                    printed::keep(name, piece);
                    self.own.extend(piece);
                    self.own.drain(..self.own.len().saturating_sub(LAST_WORDS_BYTES));
                }
            }
            match end.map(|_| self.record.take()) {
                Some(Some(record)) if !on_record(&String::from_utf8_lossy(&record)) => return false,
                Some(Some(_)) => self.records += 1,
                Some(None) => self.record = Some(Vec::new()),
                None => {}
            }
        }
        true
    }
}

impl InstrumentedProgram {
    fn start(&self, options: &RunOptions) -> Result<(ProcessGroup, Receiver<Vec<u8>>)> {
        raise_stack_limit();
        let mut input = tempfile::tempfile().map_err(|error| Error::from(error).at(std::env::temp_dir().display()))?;
        input.write_all(options.input.unwrap_or_default().as_bytes())?;
        input.rewind()?;
        let (name, mut command) = (&self.built.command[0], self.built.command_here(&self.built.command[0]));
        command.args(&self.built.command[1..]).env("GRUNDY_KEPT", format!(",{},", options.kept.join(",")));
        // With one pipe for both streams, what the program prints stays in order.
        let (output, both) = std::io::pipe()?;
        command.stdin(input).stdout(both.try_clone()?).stderr(both);
        let child = ProcessGroup::spawn(command).map_err(|error| error!("program-unfit", name, error))?;
        Ok((child, chunks_of(output)))
    }

    /// Java goes on after an exception in a thread, and then ends as if all were well.
    fn crash(&self, status: ExitStatus, last_words: &str) -> Option<Error> {
        let exception =
            last_words.lines().find_map(|line| line.split_once("Exception in thread ")?.1.split_once("\" "));
        let error = match exception {
            Some((_, text)) => error!("python-error", text = clip(text, 300)),
            None if status.success() => return None,
            None if status.to_string().contains("SIGFPE") => error!("call-divided", status),
            None if status.to_string().contains("SIGSEGV") => error!("call-bad-memory", status),
            None => error!("call-crashed", status),
        };
        let line = crash_site::find(last_words, &self.built.file).and_then(|site| site.line);
        Some(match line.and_then(|line| Some((line, self.built.line(line)?))) {
            Some((line, code)) => error.at(t!("python-at-line", line, code = clip(&code, 60))),
            None => error,
        })
    }
}

impl Recorder for InstrumentedProgram {
    fn run(&mut self, options: &RunOptions, on_record: &mut dyn FnMut(&str) -> bool) -> Result<RunEnd> {
        let (mut child, output) = self.start(options)?;
        let (mut splitter, mut last_tick) = (Splitter::default(), Instant::now());
        // Time is counted in ticks, so that a pause with Ctrl-Z is only one of them.
        let (mut ticks, mut silent_ticks, mut records_then) = (0, 0, 0);
        let fault = loop {
            signals::check()?;
            match output.recv_timeout(TICK) {
                Ok(bytes) if !splitter.read(&bytes, &self.name, on_record) => break None,
                Ok(_) => {}
                Err(why) => match child.0.try_wait()? {
                    Some(status) => break self.crash(status, &String::from_utf8_lossy(&splitter.own)),
                    None if why == RecvTimeoutError::Disconnected => std::thread::sleep(TICK / 50),
                    None => {}
                },
            }
            if last_tick.elapsed() < TICK {
                continue;
            }
            monitor::report(splitter.records, 0)?;
            silent_ticks = if splitter.records == records_then { silent_ticks + 1 } else { 0 };
            (last_tick, ticks, records_then) = (Instant::now(), ticks + 1, splitter.records);
            if (TICK * silent_ticks).as_secs() >= limits::SILENT_SECONDS {
                break Some(over_limit!("call-silent", seconds = limits::SILENT_SECONDS));
            }
            if (TICK * ticks).as_secs() >= options.seconds {
                break Some(over_limit!("call-too-long", seconds = options.seconds));
            }
        };
        Ok(RunEnd { result: None, fault: fault.map(|error| error.at(&self.name)) })
    }

    fn remarks(&self) -> Vec<String> {
        self.remarks.clone()
    }
}
