//! From a key press to the finished frame, through a pseudo-terminal, in traces of 1,000,000 events.

use crate::{
    measure::{Sheet, peak_megabytes},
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

fn slowest_key(terminal: &mut Terminal) -> f64 {
    let mut slowest: f64 = 0.0;
    for place in ["1", "2", "3", "4", "5", "6", "7", "8", "9", "\x1b[F"] {
        // `c` scans to the end where there is no cut-off, which is the most that a key can ask.
        for key in [place, LEFT, "c", LEFT, RIGHT, "R", "u", LEFT] {
            slowest = slowest.max(latency(terminal, key));
        }
    }
    slowest
}

pub fn run(sheet: &mut Sheet) {
    let (mut keys, mut peaks) = (Vec::new(), Vec::new());
    for trace in ["lol ................... --variant plain", "nim 20 20 20 20", "subtraction:1-3 90000"] {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(home.path(), &format!("trace {trace} --step"), &[]);
        terminal.see("1/1,000,000").see("? help");
        keys.push((trace, slowest_key(&mut terminal)));
        if cfg!(target_os = "linux") {
            peaks.push((trace, peak_megabytes(terminal.child.process_id().unwrap()).unwrap()));
        }
    }
    sheet.worst("the slowest of 80 keys", keys, "ms", 16.0);
    if cfg!(target_os = "linux") {
        sheet.worst("peak memory", peaks, "MB", 256.0);
    }
}
