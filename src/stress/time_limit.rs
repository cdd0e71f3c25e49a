//! Whether a running program is past its time limit. As on a judge, that is CPU time, which a busy machine does not raise.

use std::time::{Duration, Instant};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// Listing the machine's processes takes some milliseconds.
const CHECK_EVERY: Duration = Duration::from_millis(50);
/// Even a very busy machine gives a program that computes one part in so many of a core.
const LEAST_SHARE: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overrun {
    Computing,
    /// It sleeps or is blocked, and would never use up its CPU time.
    Waiting,
}

pub struct TimeLimit {
    cpu: Duration,
    /// By the clock, for a program that waits.
    waiting: Duration,
    started: Instant,
    next_check: Duration,
}

impl TimeLimit {
    pub fn start(cpu: Duration, waiting: Duration) -> TimeLimit {
        // One thread cannot use its CPU time sooner, so a quick run is never looked up.
        TimeLimit { cpu, waiting, started: Instant::now(), next_check: cpu.min(waiting) }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn check(&mut self, process_id: u32) -> Option<Overrun> {
        let elapsed = self.elapsed();
        if elapsed < self.next_check {
            return None;
        }
        let (cpu, is_runnable) = usage(process_id);
        self.next_check = self.elapsed() + CHECK_EVERY;
        if cpu > self.cpu {
            Some(Overrun::Computing)
        } else if elapsed > self.waiting + LEAST_SHARE * cpu && !is_runnable {
            Some(Overrun::Waiting)
        } else {
            None
        }
    }
}

/// The CPU time of a process and of those that it has started, and whether one of their threads wants a core.
fn usage(process_id: u32) -> (Duration, bool) {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().with_cpu().with_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let mut family: Vec<&Process> = system.process(Pid::from_u32(process_id)).into_iter().collect();
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        // On Windows an orphan keeps its parent's id, which may since have been given to our program.
        let is_child = |it: &&Process| it.parent() == Some(parent.pid()) && it.start_time() >= parent.start_time();
        let children = system.processes().values().filter(is_child);
        let new: Vec<&Process> = children.filter(|it| family.iter().all(|known| known.pid() != it.pid())).collect();
        family.extend(new);
        next += 1;
    }
    // Linux lists threads too, whose time their process already has.
    let milliseconds = family.iter().filter(|it| it.thread_kind().is_none()).map(|it| it.accumulated_cpu_time()).sum();
    // Other systems may call a sleeping process runnable.
    let is_runnable = cfg!(target_os = "linux") && family.iter().any(|it| it.status() == ProcessStatus::Run);
    (Duration::from_millis(milliseconds), is_runnable)
}
