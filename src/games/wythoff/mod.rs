//! Wythoff's game: take from one pile, or the same number from both.

mod explain;
mod rules;
mod theory;

pub use theory::losing_pair;

use crate::games::prelude::*;
use rules::Wythoff;

pub static ENTRY: Entry = Entry {
    aliases: &["wythoffs-game", "威佐夫博弈", "威佐夫博奕", "威佐夫游戏", "威佐夫"],
    lesson: "classics",
    table: Some(explain::table),
    numbers: Numbers::Exactly(2),
    profile: Profile { hint: || t!("wythoff-hint"), ..Profile::USUAL },
    ..Entry::new("wythoff", "4 6", || t!("wythoff-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    Ok(spec.load(Wythoff::default())?.position(spec.two_piles()?))
}
