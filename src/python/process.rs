//! One Python process, and the messages to and from it.

use super::{fault::Fault, notation, printed};
use crate::{
    error::{Error, Result},
    limits,
    system::{
        inputs, monitor,
        scripts::{INTERPRETERS, Script},
    },
};
use process_wrap::std::{ChildWrapper, CommandWrap};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};
use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::{self, BufReader, Read, Seek, Write},
    path::PathBuf,
    process::{ChildStdin, ChildStdout, Stdio},
};

/// Each comes after those that it imports.
const MODULES: [(&str, &str); 19] = [
    ("channel", include_str!("host/channel.py")),
    ("grundy", include_str!("host/grundy.py")),
    ("watch", include_str!("host/watch.py")),
    ("positions", include_str!("host/positions.py")),
    ("imports", include_str!("host/imports.py")),
    ("settings", include_str!("host/settings.py")),
    ("source", include_str!("host/source.py")),
    ("functions", include_str!("host/functions.py")),
    ("floats", include_str!("host/floats.py")),
    ("syntax", include_str!("host/syntax.py")),
    ("aliasing", include_str!("host/aliasing.py")),
    ("rules", include_str!("host/rules.py")),
    ("replay", include_str!("host/replay.py")),
    ("exploring", include_str!("host/exploring.py")),
    ("picks", include_str!("host/picks.py")),
    ("problem", include_str!("host/problem.py")),
    ("slips", include_str!("host/slips.py")),
    ("recursion", include_str!("host/recursion.py")),
    ("server", include_str!("host/server.py")),
];
const OLDEST: (u32, u32) = (3, 8);
/// No message of ours is longer, so a longer one comes from some other program.
const MESSAGE_BYTES: usize = 1 << 29;

pub struct Process {
    child: Box<dyn ChildWrapper>,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    /// What the interpreter itself says as it fails.
    log: File,
}

impl Drop for Process {
    /// Kills the whole process group, on every way out.
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

/// Whether there is no Python to run a file with.
pub fn is_missing() -> bool {
    Process::find().is_err()
}

impl Process {
    fn spawn(interpreter: &OsStr) -> io::Result<Process> {
        let log = tempfile::tempfile()?;
        let stderr = log.try_clone()?;
        let mut command = CommandWrap::with_new(interpreter, |command| {
            // -I and -S keep all but the standard library out of our imports, and -B leaves no __pycache__ behind.
            command.args(["-I", "-S", "-B", "-X", "utf8", "-c", include_str!("host/start.py")]);
            // Each of these would reserve much of the memory that the process is allowed.
            command.env("MALLOC_ARENA_MAX", "1").env("OPENBLAS_NUM_THREADS", "1");
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr);
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let pipes = child.stdin().take().zip(child.stdout().take());
        let (requests, replies) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let mut process = Process { child, requests, replies: BufReader::new(replies), log };
        process.send(&json!(MODULES))?;
        let (_, version) = process.receive()?;
        if serde_json::from_slice::<(u32, u32)>(&version)? < OLDEST {
            return Err(io::ErrorKind::Unsupported.into());
        }
        Ok(process)
    }

    fn find() -> Result<Process> {
        let oldest = format!("{}.{}", OLDEST.0, OLDEST.1);
        match std::env::var_os("GRUNDY_PYTHON").filter(|name: &OsString| !name.is_empty()) {
            Some(name) => Process::spawn(&name).map_err(|_| error!("python-unfit", name = name.display(), oldest)),
            None => {
                let found = INTERPRETERS.iter().find_map(|name| Process::spawn(name.as_ref()).ok());
                found.ok_or_else(|| error!("python-missing", oldest))
            }
        }
    }

    /// A process that holds the file, and has not yet run it.
    pub fn start(script: &Script) -> Result<Process> {
        if !script.is_trusted {
            bail!("python-untrusted", file = script.name);
        }
        let mut process = Process::find().map_err(|error| error.at(&script.name))?;
        let path = script.path.as_ref().map(|path| path.to_string_lossy());
        let limits = json!({
            "positions": limits::PYTHON_POSITIONS,
            "moves": limits::PYTHON_MOVES,
            "moves_each": limits::PYTHON_MOVES_EACH,
            "bytes": limits::PYTHON_POSITION_BYTES,
            "memory": limits::PYTHON_MEMORY,
            "seconds": limits::PYTHON_SECONDS,
            "printed": limits::PYTHON_PRINTED_BYTES,
        });
        let first = json!({
            "file": script.name,
            "path": path,
            "source": script.source,
            "settings": notation::settings(script)?,
            "respelt": notation::respelt_characters(),
            "limits": limits,
        });
        process.send(&first).map_err(|_| process.last_words(script))?;
        Ok(process)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    fn send(&mut self, message: &Json) -> io::Result<()> {
        self.requests.write_all(format!("{message}\n").as_bytes())
    }

    fn receive(&mut self) -> io::Result<(u8, Vec<u8>)> {
        let mut head = [0; 5];
        self.replies.read_exact(&mut head)?;
        let [letter, length @ ..] = head;
        let length = u32::from_le_bytes(length) as usize;
        if length > MESSAGE_BYTES {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let mut payload = vec![0; length];
        self.replies.read_exact(&mut payload)?;
        Ok((letter, payload))
    }

    /// Why the pipe has closed.
    fn last_words(&mut self, script: &Script) -> Error {
        let _ = self.child.start_kill();
        let status = self.child.wait().map(|status| status.to_string()).unwrap_or_default();
        let mut log = Vec::new();
        let _ = self.log.rewind().and_then(|()| (&self.log).take(100_000).read_to_end(&mut log));
        Fault::of_log(&String::from_utf8_lossy(&log), script, status).into_error(script)
    }

    /// The reply to a request. `batch` gets each part that is sent ahead of it.
    pub fn ask<T: DeserializeOwned>(
        &mut self,
        script: &Script,
        request: Json,
        batch: &mut dyn FnMut(&[u8]) -> Result<()>,
    ) -> Result<T> {
        self.send(&request).map_err(|_| self.last_words(script))?;
        let garbled = |error: serde_json::Error| error!("python-ended", status = error).at(&script.name);
        loop {
            let (letter, payload) = self.receive().map_err(|_| self.last_words(script))?;
            let went_on = match letter {
                b'J' => return serde_json::from_slice(&payload).map_err(garbled),
                b'F' => return Err(serde_json::from_slice::<Fault>(&payload).map_err(garbled)?.into_error(script)),
                b'B' => monitor::report(serde_json::from_slice(&payload).unwrap_or(0), 0),
                b'I' => serde_json::from_slice(&payload).map(|path: PathBuf| inputs::note(&path)).map_err(garbled),
                b'P' => {
                    printed::keep(&script.name, &payload);
                    Ok(())
                }
                _ => batch(&payload),
            };
            if let Err(error) = went_on {
                // The reply is still to come, and must not pass for that of the next request.
                let _ = self.child.start_kill();
                return Err(error);
            }
        }
    }
}
