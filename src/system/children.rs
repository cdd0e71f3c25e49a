//! Child processes that leave none of their own behind, and the user's Python as one that runs our modules.

use super::atomic;
use crate::{error::Result, host::PythonProcess};
use process_wrap::std::{ChildWrapper, CommandWrap};
use serde_json::json;
use std::{
    collections::BTreeMap,
    ffi::OsStr,
    fs::File,
    io::{self, BufReader, Read, Seek, Write},
    path::PathBuf,
    process::{ChildStdin, ChildStdout, Command, Stdio},
    sync::{Mutex, OnceLock, PoisonError},
};

/// The names that Python goes by, in the order in which they are tried.
pub const INTERPRETERS: [&str; 3] = ["python3", "python", "py"];
const MODULES: [(&str, &str); 26] = [
    ("channel", include_str!("../python/child/channel.py")),
    ("grundy", include_str!("../python/child/grundy.py")),
    ("watch", include_str!("../python/child/watch.py")),
    ("positions", include_str!("../python/child/positions.py")),
    ("texts", include_str!("../python/child/texts.py")),
    ("functions", include_str!("../python/child/functions.py")),
    ("settings", include_str!("../python/child/settings.py")),
    ("source", include_str!("../python/child/source.py")),
    ("syntax", include_str!("../python/child/syntax.py")),
    ("aliasing", include_str!("../python/child/aliasing.py")),
    ("rules", include_str!("../python/child/rules.py")),
    ("about", include_str!("../python/child/about.py")),
    ("replay", include_str!("../python/child/replay.py")),
    ("exploring", include_str!("../python/child/exploring.py")),
    ("searching", include_str!("../python/child/searching.py")),
    ("on_demand", include_str!("../python/child/on_demand.py")),
    ("picks", include_str!("../python/child/picks.py")),
    ("problem", include_str!("../python/child/problem.py")),
    ("own_code", include_str!("../python/child/own_code.py")),
    ("shared_state", include_str!("../python/child/shared_state.py")),
    ("drawing", include_str!("../python/child/drawing.py")),
    ("judge_names", include_str!("../python/child/judge_names.py")),
    ("recorder", include_str!("../python/child/recorder.py")),
    ("decorators", include_str!("../python/child/decorators.py")),
    ("recursion", include_str!("../python/child/recursion.py")),
    ("server", include_str!("../python/child/server.py")),
];
/// The code that Python has compiled from them, for the next process.
static COMPILED: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
/// The interpreter itself, once one has been started.
static EXECUTABLE: OnceLock<PathBuf> = OnceLock::new();
const OLDEST: (u32, u32) = (3, 8);
/// No message of ours is longer, so a longer one comes from some other program.
const MESSAGE_BYTES: usize = 1 << 29;

/// A child and all that it starts. They are killed when this is dropped, on every way out.
pub struct ProcessGroup(pub Box<dyn ChildWrapper>);

impl ProcessGroup {
    pub fn spawn(command: Command) -> io::Result<ProcessGroup> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(ProcessGroup)
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

pub struct Python {
    child: ProcessGroup,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    /// What the interpreter itself says as it fails.
    log: File,
}

impl Python {
    fn spawn(interpreter: &OsStr) -> io::Result<Python> {
        let log = tempfile::tempfile()?;
        let mut command = Command::new(interpreter);
        // -I and -S keep all but the standard library out of our imports, and -B leaves no __pycache__ behind.
        command.args(["-I", "-S", "-B", "-X", "utf8", "-c", include_str!("../python/child/start.py")]);
        // Each of these would reserve much of the memory that the process is allowed.
        command.env("MALLOC_ARENA_MAX", "1").env("OPENBLAS_NUM_THREADS", "1");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log.try_clone()?);
        let mut child = ProcessGroup::spawn(command)?;
        let pipes = child.0.stdin().take().zip(child.0.stdout().take());
        let (requests, replies) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let mut process = Python { child, requests, replies: BufReader::new(replies), log };
        process.send(&json!([MODULES, *COMPILED.lock().unwrap_or_else(PoisonError::into_inner)]).to_string())?;
        let (_, about) = process.receive()?;
        let (version, executable): ((u32, u32), Option<PathBuf>) = serde_json::from_slice(&about)?;
        if version < OLDEST {
            return Err(io::ErrorKind::Unsupported.into());
        }
        EXECUTABLE.get_or_init(|| executable.unwrap_or_default());
        Ok(process)
    }

    /// A launcher such as pyenv's takes as long as Python does. A built-in file needs nothing that it sets up.
    pub fn start(is_built_in: bool) -> Result<Python> {
        if is_built_in && let Some(Ok(python)) = EXECUTABLE.get().map(|path| Python::spawn(path.as_ref())) {
            return Ok(python);
        }
        let oldest = format!("{}.{}", OLDEST.0, OLDEST.1);
        match std::env::var_os("GRUNDY_PYTHON").filter(|name| !name.is_empty()) {
            Some(name) => Python::spawn(&name).map_err(|_| error!("python-unfit", name = name.display(), oldest)),
            None => {
                let found = INTERPRETERS.iter().find_map(|name| Python::spawn(name.as_ref()).ok());
                found.ok_or_else(|| error!("python-missing", oldest))
            }
        }
    }
}

impl PythonProcess for Python {
    fn send(&mut self, line: &str) -> io::Result<()> {
        self.requests.write_all(format!("{line}\n").as_bytes())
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
        // The user's code has read this file, so no output may replace it.
        if letter == b'I' {
            atomic::note_input(&serde_json::from_slice::<PathBuf>(&payload)?);
        }
        if letter == b'C' {
            let compiled: BTreeMap<String, String> = serde_json::from_slice(&payload)?;
            COMPILED.lock().unwrap_or_else(PoisonError::into_inner).extend(compiled);
            return self.receive();
        }
        Ok((letter, payload))
    }

    fn kill(&mut self) -> (String, String) {
        let _ = self.child.0.start_kill();
        let status = self.child.0.wait().map(|status| status.to_string()).unwrap_or_default();
        let mut log = Vec::new();
        let _ = self.log.rewind().and_then(|()| (&self.log).take(100_000).read_to_end(&mut log));
        (status, String::from_utf8_lossy(&log).into())
    }
}
