//! From a key press to the finished frame, through a pseudo-terminal, in traces of 1,000,000 events.

use crate::{
    measure::Sheet,
    terminal::{LEFT, RIGHT, Terminal, eventually},
};
use std::time::{Duration, Instant};

/// The time to the last change of the screen that the key causes.
fn latency(terminal: &mut Terminal, key: &str) -> f64 {
    let mut screen = terminal.screen();
    let started = Instant::now();
    terminal.press(key);
    assert!(eventually(|| terminal.screen() != screen), "{key:?} changed nothing");
    let mut settled = started.elapsed();
    screen = terminal.screen();
    while started.elapsed() < settled + Duration::from_millis(20) {
        std::thread::sleep(Duration::from_micros(200));
        if std::mem::replace(&mut screen, terminal.screen()) != screen {
            settled = started.elapsed();
        }
    }
    settled.as_secs_f64() * 1000.0
}

pub fn run(sheet: &mut Sheet) {
    for trace in ["lol ................... --variant plain", "nim 20 20 20 20", "subtraction:1-3 90000"] {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(home.path(), &format!("trace {trace} --step"), &[]);
        terminal.see("1/1,000,000").see("? help");
        let mut slowest: f64 = 0.0;
        for place in ["1", "2", "3", "4", "5", "6", "7", "8", "9", "\x1b[F"] {
            // `c` scans to the end where there is no cut-off, which is the most that a key can ask.
            for key in [place, LEFT, "c", LEFT, RIGHT, "R", "u", LEFT] {
                slowest = slowest.max(latency(&mut terminal, key));
            }
        }
        sheet.within(&format!("{trace}, slowest of 80 keys"), slowest, 16.0, "ms", 1.0);
        let status = std::fs::read_to_string(format!("/proc/{}/status", terminal.child.process_id().unwrap()))
            .unwrap_or_default();
        if let Some(peak) =
            status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse::<f64>().ok())
        {
            sheet.within(&format!("{trace}, peak memory"), peak * 1024.0 / 1e6, 256.0, "MB", 1.0);
        }
    }
}
