//! Octal tables against `ogsolve`, which is only ever run, as a separate program.

use crate::measure::{Sheet, cost};
use std::{
    process::{Command, Stdio},
    time::{Duration, Instant},
};

/// Its `naive` method needs some 10^11 steps, and is left out.
const METHODS: [&str; 4] = ["rc2", "rc2s", "rc", "rcs"];

fn install() -> String {
    let root = concat!(env!("CARGO_TARGET_TMPDIR"), "/ogsolve");
    let installed = Command::new(env!("CARGO"))
        .args(["install", "--quiet", "ogsolve", "--version", "0.0.7", "--root", root])
        .status();
    assert!(installed.unwrap().success(), "ogsolve could not be installed");
    format!("{root}/bin/ogsolve")
}

/// A run is stopped once it is slower than the best so far.
fn race(peer: &str, code: &str, method: &str, best: f64) -> f64 {
    let started = Instant::now();
    let mut child =
        Command::new(peer).args([code, "-n", "1000000", "-m", method]).stdout(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() && started.elapsed().as_secs_f64() < best {
        std::thread::sleep(Duration::from_millis(1));
    }
    let seconds = started.elapsed().as_secs_f64();
    let _ = child.kill();
    assert!(child.wait().unwrap().success() || seconds >= best);
    seconds.min(best)
}

pub fn run(sheet: &mut Sheet) {
    let peer = install();
    let runs = ["0.6", "0.16", "0.56", "0.127"].map(|code| {
        let best = METHODS.iter().fold(f64::INFINITY, |best, method| race(&peer, code, method, best));
        // The peer gets the best of four runs, and so does grundy.
        let runs = METHODS.map(|_| cost(&format!("table octal:{code} --to 1000000 --summary"), "", 1));
        let used = runs.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap();
        println!("  {code}: ogsolve takes {best:.2} s, and grundy {:.2} s and {:.0} MB", used.seconds, used.megabytes);
        (code, used, best)
    });
    sheet.worst("time", runs.map(|(code, used, best)| (code, used.seconds / best)), "of ogsolve's", 0.5);
    sheet.worst("memory", runs.map(|(code, used, _)| (code, used.megabytes)), "MB", 64.0);
}
