//! Georgia and Bob: slide a piece left along a strip, never onto or past another.

pub mod contest;
mod explain;
mod rules;
mod theory;

use crate::games::prelude::*;
use rules::{GeorgiaAndBob, Strip};

pub static ENTRY: Entry = Entry {
    aliases: &["poj-1704", "georgia-and-bob"],
    lesson: "staircase",
    table: Some(explain::table),
    profile: Profile { hint: || t!("staircase-hint"), explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("staircase", "1 5 6 7", || t!("staircase-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    // Readers take the name `staircase` for Staircase Nim, so the answer says which game it is.
    let setup = Setup { what_was_read: Some(t!("staircase-read-as")), ..spec.setup.clone() };
    Ok(Spec { setup, ..spec.clone() }.load(GeorgiaAndBob)?.position(Strip::new(&spec.numbers()?)?))
}
