//! An extra must not hold up an answer, and a search must end sooner than it did in the latest release.

use crate::{
    baselines,
    measure::{GRUNDY, Job, Sheet, in_turns},
};

pub fn extras(sheet: &mut Sheet) {
    for solve in ["solve kayles 100 --brief", "solve dawson 200", "solve split 100"] {
        let [large, small] = in_turns([solve, "solve nim 3 4 5"].map(|line| Job::new(GRUNDY, line)), 21);
        sheet.within(solve, large.cpu_seconds * 1e3, small.cpu_seconds * 1e3, "ms", 10.0);
    }
}

pub fn searches(sheet: &mut Sheet) {
    let (release, chomp) = (baselines::release(), format!("solve chomp{}", " 20".repeat(20)));
    for (what, line, is_refused, most) in [
        ("refusing nim 500 501 502 503 by search", "solve nim 500 501 502 503 --method search", true, 0.25),
        ("refusing chomp on 20 rows of 20", &chomp, true, 0.25),
        ("solve kayles 50 --misere", "solve kayles 50 --misere", false, 0.2),
        ("table moore:4 --to 9 --misere", "table moore:4 --to 9 --misere", false, 0.2),
    ] {
        let [now, then] = in_turns([GRUNDY, &release].map(|program| Job { is_refused, ..Job::new(program, line) }), 3);
        sheet.within(what, now.cpu_seconds, then.cpu_seconds, "s", most);
    }
}

/// These use every core, so it is the time on the clock that counts.
pub fn course(sheet: &mut Sheet) {
    let (release, folders) = (baselines::release(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    for line in ["export --all -o course", "check"] {
        let job = |program, place: usize| Job { folder: folders[place].path(), ..Job::new(program, line) };
        let [now, then] = in_turns([job(GRUNDY, 0), job(&release, 1)], 5);
        sheet.within(line, now.seconds, then.seconds, "s", 0.5);
    }
}
