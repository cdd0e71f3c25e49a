//! Euclid's game: take a multiple of the smaller pile from the larger.

pub mod contest;
pub mod explain;
mod rules;
mod theory;

pub use contest::random_pair;
pub use rules::{Euclid, Pair};

use crate::{analysis::Variant, games::prelude::*};

pub static ENTRY: Entry = Entry {
    aliases: &["poj-2348", "uva-10368"],
    lesson: "every-sg",
    table: Some(explain::table),
    numbers: Numbers::Exactly(2),
    profile: Profile { hint: || t!("euclid-hint"), variants: Variant::length_first, ..Profile::USUAL },
    ..Entry::new("euclid", "34 12", || t!("euclid-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    Ok(spec.load(Euclid)?.position(Pair(spec.two_piles()?)))
}
