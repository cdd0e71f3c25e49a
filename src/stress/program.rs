//! Runs the student's program once, and leaves none of its processes behind.

use super::{
    build::BuiltProgram,
    crash_site::{self, Cause, CrashSite},
    time_limit::{Overrun, TimeLimit},
};
use crate::{
    error::{Error, Result},
    host::decode,
    system::{children::ProcessGroup, signals},
};
use std::{
    fs::File,
    io::{ErrorKind, Read, Seek, Write},
    process::{Command, ExitStatus},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// How much more than twice the right output a program may print.
const OUTPUT_BYTES: u64 = 1_000_000;
/// Standard error is for debugging, and gets more room.
const STDERR_BYTES: u64 = 64 * OUTPUT_BYTES;
const TIMEOUT: Duration = Duration::from_secs(2);
const SLOW_TIMEOUT: Duration = Duration::from_secs(6);
/// The CPU time that an interpreter may take to start, on top of the time-out.
const START_UP: Duration = Duration::from_secs(1);
/// The first run may wait so long, for a cold disk or a virus scanner.
const FIRST_WAIT: Duration = Duration::from_secs(5);
/// A short time-out is the usual one divided by this.
const SHORT_TIMEOUT_DIVISOR: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Termination {
    Exited,
    Crashed(ExitStatus),
    TimedOut(Overrun),
    OutputLimit,
}

pub struct Run {
    pub end: Termination,
    /// Wall-clock time.
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
    pub crash_site: Option<CrashSite>,
}

#[derive(Clone)]
pub struct Program {
    pub command: Vec<String>,
    pub timeout: Duration,
    /// The build, if the program was given as source.
    pub built: Option<Arc<BuiltProgram>>,
    /// Only the build that a judge would make is run.
    pub(super) skips_checks: bool,
    /// Another thread sets it to end the runs that are under way.
    pub(super) is_stopped: Arc<AtomicBool>,
    pub(super) first_run: Arc<OnceLock<Duration>>,
}

fn contents(mut file: &File, most: u64) -> Result<String> {
    file.rewind()?;
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(decode::lossy(&bytes))
}

/// Judges give a recursion much more room than a shell does. The programs that we start inherit this.
pub fn raise_stack_limit() {
    #[cfg(unix)]
    {
        use super::build::STACK_BYTES;
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Stack);
        let wanted = maximum.unwrap_or(u64::MAX).min(STACK_BYTES);
        if current.is_some_and(|current| current < wanted) {
            let _ = setrlimit(Resource::Stack, Rlimit { current: Some(wanted), maximum });
        }
    }
}

impl Program {
    /// `timeout` is the user's choice, if they made one.
    pub fn of_command(command: Vec<String>, timeout: Option<Duration>) -> Self {
        raise_stack_limit();
        Program {
            command,
            timeout: timeout.unwrap_or(TIMEOUT),
            built: None,
            skips_checks: false,
            is_stopped: Arc::default(),
            first_run: Arc::default(),
        }
    }

    pub fn of_source(built: BuiltProgram, timeout: Option<Duration>) -> Self {
        let timeout = timeout.or(built.is_slow.then_some(SLOW_TIMEOUT));
        let program = Program::of_command(built.command.clone(), timeout);
        Program { built: Some(Arc::new(built)), ..program }
    }

    /// A run gets only a share of the time-out, and so may be cut short though it would end.
    pub fn with_short_timeout(&self) -> Program {
        Program { timeout: self.timeout / SHORT_TIMEOUT_DIVISOR, ..self.clone() }
    }

    /// How long the first run took, which is then allowed on top of the time-out.
    pub fn first_run(&self) -> Option<Duration> {
        self.first_run.get().copied()
    }

    pub fn has_checks(&self) -> bool {
        self.built.as_ref().is_some_and(|built| built.checked.is_some())
    }

    fn spawn(&self, words: &[String], [stdin, stdout, stderr]: [File; 3]) -> Result<ProcessGroup> {
        let name = &words[0];
        let mut command = self.built.as_ref().map_or_else(|| Command::new(name), |built| built.command_here(name));
        command.args(&words[1..]).stdin(stdin).stdout(stdout).stderr(stderr);
        ProcessGroup::spawn(command).map_err(|error| match error.kind() {
            ErrorKind::NotFound => error!("program-missing", name),
            _ => error!("program-unfit", name, error),
        })
    }

    /// `expected` is the length of the right output.
    pub fn run(&self, input: &str, expected: usize) -> Result<Run> {
        let run = match self.built.as_ref().and_then(|built| built.checked.as_ref()) {
            Some(checked) if !self.skips_checks => self.run_with_checks(checked, input, expected)?,
            _ => self.run_once(&self.command, input, expected, self.timeout)?,
        };
        self.first_run
            .get_or_init(|| if matches!(run.end, Termination::TimedOut(_)) { Duration::ZERO } else { run.time });
        Ok(run)
    }

    /// The checks slow a program down and fill its stack, so any failure but a check's must show without them.
    fn run_with_checks(&self, command: &[String], input: &str, expected: usize) -> Result<Run> {
        let is_conclusive = |run: &Run| {
            run.end == Termination::Exited
                || run.crash_site.is_some_and(|crash_site| crash_site.cause != Cause::TooDeep)
        };
        // It gets all of its time only once the plain build has been seen to end, or a hang would cost it twice.
        let checked = self.run_once(command, input, expected, self.timeout / 4)?;
        if is_conclusive(&checked) {
            return Ok(checked);
        }
        let plain = self.run_once(&self.command, input, expected, self.timeout)?;
        match (checked.end, plain.end) {
            (Termination::TimedOut(_), Termination::Exited | Termination::Crashed(_)) => {
                Ok(Some(self.run_once(command, input, expected, self.timeout)?).filter(is_conclusive).unwrap_or(plain))
            }
            (_, Termination::Crashed(_)) => Ok(Run { crash_site: checked.crash_site, ..plain }),
            _ => Ok(plain),
        }
    }

    fn check_stop(&self) -> Result<()> {
        if self.is_stopped.load(Ordering::Relaxed) { Err(Error::Cancelled) } else { signals::check() }
    }

    fn time_limit(&self, command: &[String], timeout: Duration) -> TimeLimit {
        let start_up = match (&self.built, self.first_run()) {
            // C and C++ start at once. With checks, the first run shows what a program's tables take to fill.
            (Some(built), first) if !built.is_slow => first.filter(|_| built.command != command).unwrap_or_default(),
            (_, first) => first.unwrap_or(START_UP).min(START_UP),
        };
        TimeLimit::start(timeout + start_up, self.first_run().map_or(timeout.max(FIRST_WAIT), |first| timeout + first))
    }

    /// The streams are files, as on a judge: no pipe can fill up, or be held open by a stray child.
    fn run_once(&self, words: &[String], input: &str, expected: usize, timeout: Duration) -> Result<Run> {
        self.check_stop()?;
        let most = OUTPUT_BYTES + 2 * expected as u64;
        let scratch = || tempfile::tempfile().map_err(|error| Error::from(error).at(std::env::temp_dir().display()));
        let (mut stdin, stdout, stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut child = self.spawn(words, [stdin, stdout.try_clone()?, stderr.try_clone()?])?;
        let mut limit = self.time_limit(words, timeout);
        let end = loop {
            self.check_stop()?;
            let status = child.0.try_wait()?;
            match status {
                _ if stdout.metadata()?.len() > most || stderr.metadata()?.len() > STDERR_BYTES => {
                    break Termination::OutputLimit;
                }
                Some(status) => {
                    break if status.success() { Termination::Exited } else { Termination::Crashed(status) };
                }
                None => {}
            }
            if let Some(overrun) = limit.check(child.0.id()) {
                break Termination::TimedOut(overrun);
            }
            std::thread::sleep((limit.elapsed() / 16).clamp(Duration::from_micros(100), Duration::from_millis(5)));
        };
        drop(child);
        let time = limit.elapsed();
        let (stdout, stderr) = (contents(&stdout, most)?, contents(&stderr, OUTPUT_BYTES)?);
        let Some(built) = &self.built else { return Ok(Run { end, time, stdout, stderr, crash_site: None }) };
        let crash_site =
            if matches!(end, Termination::Crashed(_)) { crash_site::find(&stderr, &built.file) } else { None };
        Ok(Run { end, time, stdout, stderr: built.without_folder(&stderr), crash_site })
    }
}
