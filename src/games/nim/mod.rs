//! Nim: take any number of stones from one pile.

pub mod contest;
mod explain;
mod rules;
mod theory;

pub use rules::{Move, Nim};

use crate::games::prelude::*;

pub static ENTRY: Entry = Entry {
    aliases: &["poj-2234", "matches-game", "尼姆博弈", "尼姆游戏", "nim博弈", "nim游戏"],
    lesson: "nim",
    table: Some(explain::table),
    profile: Profile { hint: || t!("nim-hint"), studies: &["marking"], ..Profile::USUAL },
    ..Entry::new("nim", "3 4 5", || t!("nim-rules"), |spec| spec.open_piles(Nim))
};
