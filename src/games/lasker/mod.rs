//! Lasker's Nim: take from a pile, or split it in two.

mod explain;
mod rules;
mod theory;

pub use theory::grundy;

use crate::games::prelude::*;
use rules::Lasker;

pub static ENTRY: Entry = Entry {
    aliases: &["laskers-nim", "lasker-nim", "multi-sg", "multi-nim"],
    lesson: "disguises",
    table: Some(explain::table),
    profile: Profile { hint: || t!("lasker-hint"), explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("lasker", "2 5 7", || t!("lasker-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    Ok(spec.load(Lasker)?.position(spec.piles_that_split()?.into()))
}
