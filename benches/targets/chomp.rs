//! A game that has only its rules, against a search written for that game alone.

use crate::{
    baselines::by_hand,
    measure::{Sheet, cost},
};

pub fn run(sheet: &mut Sheet) {
    let (solve, baseline) = (format!("solve chomp{}", " 12".repeat(8)), by_hand("chomp", 15));
    sheet.within("solve chomp on 8 rows of 12", cost(&solve, "", 15).cpu_seconds, baseline, "s", 2.0);
    let json = cost(&format!("{solve} --format json"), "", 15).cpu_seconds;
    println!("  as JSON, which waits for the game's length too, it takes {:.1} times the baseline", json / baseline);
}
