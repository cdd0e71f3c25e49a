//! Live pages in Chromium, against the program. `.ci/web/speed.js` times the pages.

use crate::measure::{GRUNDY, Sheet, cost, median};
use serde_json::Value as Json;
use std::process::{Command, Stdio};

const RUNS: usize = 5;
const MOST_TIMES_NATIVE: f64 = 3.0;
const MOST_SECONDS_TO_READY: f64 = 1.0;

/// It builds the engine, and installs what the measuring needs.
const SCRIPT: &str = ".ci/need chromium:chromium npm:npm >&2 && npm ci --prefix .ci/web --silent >&2 && .ci/cross engine >&2 \
    && ENGINE=$PWD/target/cross/grundy.wasm CHROMIUM=$(command -v chromium) node .ci/web/speed.js";

pub fn run(sheet: &mut Sheet) {
    let mut shell = Command::new("sh");
    shell.args(["-c", SCRIPT]).current_dir(env!("CARGO_MANIFEST_DIR")).env("GRUNDY", GRUNDY).stderr(Stdio::inherit());
    let times: Json = serde_json::from_slice(&shell.output().unwrap().stdout).expect("the pages were measured");
    let (cells, pages) = (times["cells"].as_array().unwrap(), times["pages"].as_array().unwrap());
    let number = |row: &Json, name: &str| row[name].as_f64().unwrap();
    let native = |cell: &Json| cost(&format!("{} --format html", cell["command"].as_str().unwrap()), "", RUNS).seconds;
    let timed = &Vec::from_iter(cells.iter().map(|cell| (cell, 1000.0 * native(cell))));
    let ratios = |name| timed.iter().map(move |(cell, native)| (&cell["command"], number(cell, name) / native));
    for (name, what) in [("page", "each cell"), ("first", "each cell's first run")] {
        let (middle, most) = (median(ratios(name).map(|it| it.1)), ratios(name).map(|it| it.1).fold(0.0, f64::max));
        let over = ratios(name).filter(|it| it.1 > MOST_TIMES_NATIVE).count();
        let longest = cells.iter().map(|cell| number(cell, name)).fold(0.0, f64::max);
        println!(
            "  {what}: median {middle:.2} times, at most {most:.2}, {over} over the target; the longest {longest:.0} ms"
        );
    }
    sheet.worst(&format!("the worst of {} cells", cells.len()), ratios("page"), "times the program", MOST_TIMES_NATIVE);
    let ready = pages.iter().map(|page| (&page["file"], number(page, "ready") / 1000.0));
    sheet.worst("from opening a page to its first cell's output", ready, "s", MOST_SECONDS_TO_READY);
}
