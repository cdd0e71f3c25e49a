//! Default pictures and frames, which a teacher waits for in front of a class.

use crate::measure::{GRUNDY, Sheet, cost};
use std::process::Command;

fn examples() -> Vec<String> {
    let games = Command::new(GRUNDY).args(["games", "--format", "json"]).output().unwrap().stdout;
    let games: Vec<serde_json::Value> = serde_json::from_slice(&games).unwrap();
    games.iter().map(|game| game["example"].as_str().unwrap().into()).chain(["nim 1 2 3".into()]).collect()
}

/// PNG is the slowest format, since it is laid out as the others are and then drawn by Graphviz.
pub fn run(sheet: &mut Sheet) {
    let trees = examples().into_iter().map(|example| {
        let seconds = cost(&format!("tree {example} --format png"), "", 3).seconds;
        (example, seconds)
    });
    sheet.worst("a default tree as PNG", trees, "s", 0.3);

    let folder = tempfile::tempdir().unwrap();
    let folder = shlex::try_quote(folder.path().to_str().unwrap()).unwrap();
    let frames = cost(&format!("trace lol L.... --limit 100 --frames {folder} --format png"), "", 3);
    sheet.within("100 frames as PNG", frames.seconds, 3.0, "s", 1.0);
}
