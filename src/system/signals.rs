//! Signals that end the run, put off until the terminal is restored, and child processes and drafts are gone.

use crate::error::{Error, Result};
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag, low_level,
};
use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, AtomicUsize, Ordering},
};

static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// While this is true, a signal has its usual effect at once. The handlers are set up on its first use.
static IS_IMMEDIATE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let is_immediate = Arc::new(AtomicBool::new(true));
    for signal in [SIGINT, SIGTERM].into_iter().chain(unix_signals()) {
        // If this fails the signal just keeps its usual effect.
        let _ = flag::register_conditional_default(signal, is_immediate.clone());
        let _ = flag::register_usize(signal, PENDING.clone(), signal as usize);
    }
    is_immediate
});

/// A hang-up and a quit, unless we were started to ignore them, as by `nohup`.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call tells whether a signal is ignored")]
fn unix_signals() -> Vec<i32> {
    let is_not_ignored = |&signal: &i32| {
        // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills in the old one.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction != libc::SIG_IGN
        }
    };
    [libc::SIGHUP, libc::SIGQUIT].into_iter().filter(is_not_ignored).collect()
}

#[cfg(not(unix))]
fn unix_signals() -> Vec<i32> {
    Vec::new()
}

/// From here on the caller must `check` often.
pub fn defer() {
    IS_IMMEDIATE.store(false, Ordering::SeqCst);
}

/// Defers signals for as long as it lives, and then delivers any that has come.
pub struct Hold {
    was_immediate: bool,
}

impl Hold {
    pub fn start() -> Hold {
        Hold { was_immediate: IS_IMMEDIATE.swap(false, Ordering::SeqCst) }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        if self.was_immediate {
            IS_IMMEDIATE.store(true, Ordering::SeqCst);
            deliver();
        }
    }
}

/// Does a short piece of work that no signal may cut in two.
pub fn hold<T>(work: impl FnOnce() -> T) -> T {
    let _hold = Hold::start();
    work()
}

pub fn check() -> Result<()> {
    if PENDING.load(Ordering::Relaxed) == 0 { Ok(()) } else { Err(Error::Cancelled) }
}

/// Where Ctrl-C is a key like any other, the run ends with an exit code and not by the signal.
pub fn forget_interrupt() {
    let _ = PENDING.compare_exchange(SIGINT as usize, 0, Ordering::Relaxed, Ordering::Relaxed);
}

/// Ends the process as a deferred signal would have.
pub fn deliver() {
    // On Windows that would be exit code 3, so the caller's 130 stands.
    if let signal @ 1.. = PENDING.load(Ordering::Relaxed)
        && (cfg!(unix) || IS_IMMEDIATE.load(Ordering::SeqCst))
    {
        let _ = low_level::emulate_default_handler(signal as i32);
    }
}
