//! Every example of the manual, and every cell of a lesson.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/product/examples.rs"]
mod pages;

use crate::measure::{GRUNDY, Job, Sheet};
use pages::{Step, steps};
use std::{fs, path::Path};

const MOST_SECONDS: f64 = 0.5;

/// `stress` searches for a fault for as long as it is allowed, and the whole course has a target of its own.
const LEFT_OUT: [&str; 2] = ["stress ", "export --all "];

/// Each command of the pages in a folder, with its CPU time.
fn times(pages: &str) -> Vec<(String, f64)> {
    let mut times = Vec::new();
    let pages = Path::new(env!("CARGO_MANIFEST_DIR")).join(pages).read_dir().unwrap().map(|it| it.unwrap().path());
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let folder = tempfile::tempdir().unwrap();
        for step in steps(&fs::read_to_string(&page).unwrap()) {
            let (line, is_refused) = match step {
                Step::File { name, text } => {
                    fs::write(folder.path().join(name), text).unwrap();
                    continue;
                }
                Step::Link(_) => continue,
                Step::Command { line, shown } => (line, shown.starts_with("error:")),
                // On paper, a quiz or a game does not wait for an answer.
                Step::Cell(line) => (format!("{line} --format markdown"), false),
            };
            // Some make a file, and so cannot run twice.
            let seconds = Job { folder: folder.path(), is_refused, ..Job::new(GRUNDY, &line) }.cost(1).cpu_seconds;
            times.push((line, seconds));
        }
    }
    times
}

pub fn run(sheet: &mut Sheet) {
    for (what, pages) in [("example", [".", "docs"].as_slice()), ("cell", &["lessons/en"])] {
        let mut times: Vec<_> = pages.iter().flat_map(|pages| times(pages)).collect();
        let count = times.len();
        for (line, seconds) in times.extract_if(.., |(line, _)| LEFT_OUT.iter().any(|it| line.starts_with(it))) {
            println!("  left out: {line}: {seconds:.2} s");
        }
        for (line, seconds) in times.iter().filter(|(_, seconds)| *seconds > MOST_SECONDS / 2.0) {
            println!("  {line}: {seconds:.2} s");
        }
        sheet.worst(&format!("the slowest {what} of {count}"), times, "s", MOST_SECONDS);
    }
}
