//! Georgia and Bob: slide a piece left along a strip, never onto or past another.

mod contest;
mod explain;
mod rules;
mod theory;

use crate::games::prelude::*;
use rules::{GeorgiaAndBob, Strip};

pub static ENTRY: Entry = Entry {
    aliases: &["poj-1704", "georgia-and-bob"],
    lesson: "staircase",
    table: Some(explain::table),
    contest: Some(&contest::CONTEST),
    ..Entry::new("staircase", "1 5 6 7", || t!("staircase-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    Ok(spec.family(GeorgiaAndBob)?.position(Strip::new(&spec.numbers()?)?))
}
