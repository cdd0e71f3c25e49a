//! Fibonacci Nim: take at most twice what the other player just took.

pub mod contest;
mod explain;
mod rules;
mod theory;

use crate::games::prelude::*;
use rules::{FibonacciNim, Pile};

pub static ENTRY: Entry = Entry {
    aliases: &["hdu-2516", "fibonacci-nim"],
    lesson: "fibonacci",
    table: Some(explain::table),
    numbers: Numbers::Exactly(1),
    profile: Profile { hint: || t!("fibonacci-hint"), ..Profile::USUAL },
    ..Entry::new("fibonacci", "17", || t!("fibonacci-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let pile = match spec.numbers()?[..] {
        [stones] => Pile::opening(stones)?,
        [stones, 0] if stones > 0 => bail!("fibonacci-limit"),
        [stones, limit] => Pile::new(stones, limit),
        _ => bail!("fibonacci-numbers"),
    };
    Ok(spec.load(FibonacciNim)?.position(pile))
}
