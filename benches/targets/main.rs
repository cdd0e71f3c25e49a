//! Every speed and memory target, each against its baseline or budget in the same run.
//!
//! `cargo bench` runs them all, and `cargo bench -- lol tables` only those named.

mod answers;
mod baselines;
#[allow(dead_code, reason = "it is a program of its own, and here only to be linted")]
mod by_hand;
mod chomp;
mod examples;
mod growth;
mod judge;
mod lol;
mod measure;
mod mutants;
#[cfg(target_os = "linux")]
mod pages;
mod pictures;
mod problems;
#[cfg(target_os = "linux")]
mod python;
mod queens;
#[cfg(target_os = "linux")]
mod recursion;
#[cfg(unix)]
mod stepper;
mod stress;
mod tables;
#[cfg(unix)]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/product/terminal.rs"]
mod terminal;
mod theories;

use measure::Sheet;
use std::process::ExitCode;

type Section = (&'static str, fn(&mut Sheet));

const SECTIONS: &[Section] = &[
    ("judge", judge::run),
    ("problems", problems::run),
    ("theories", theories::run),
    ("lol", lol::run),
    ("chomp", chomp::run),
    ("extras", answers::extras),
    ("searches", answers::searches),
    ("course", answers::course),
    ("examples", examples::run),
    ("queens", queens::run),
    #[cfg(target_os = "linux")]
    ("python", python::run),
    #[cfg(target_os = "linux")]
    ("recursion", recursion::run),
    #[cfg(target_os = "linux")]
    ("pages", pages::run),
    ("pictures", pictures::run),
    #[cfg(unix)]
    ("stepper", stepper::run),
    ("growth", growth::run),
    ("tables", tables::run),
    ("stress", stress::run),
];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments.first().is_some_and(|first| first == measure::LAUNCH) {
        measure::launch(&arguments[1..]);
        return ExitCode::SUCCESS;
    }
    let chosen: Vec<&String> = arguments.iter().filter(|word| !word.starts_with('-')).collect();
    let mut sheet = Sheet::default();
    for (name, run) in
        SECTIONS.iter().filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name))
    {
        println!("\n{name}");
        run(&mut sheet);
    }
    println!("\n{} targets met, {} missed", sheet.met, sheet.missed);
    ExitCode::from(u8::from(sheet.missed > 0 || sheet.met == 0))
}
