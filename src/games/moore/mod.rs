//! Moore's Nim: take from as many as K piles at once.

mod explain;
mod rules;
mod theory;

use crate::games::prelude::*;
use rules::Moore;

pub static ENTRY: Entry = Entry {
    aliases: &["moores-nim", "moore-nim", "nim-k", "k-nim"],
    parameter: Some("2"),
    lesson: "disguises",
    table: Some(|spec, sizes| explain::table(&load(spec)?, sizes)),
    ..Entry::new("moore", "3 5 6", || t!("moore-rules", most = "K"), open)
};

fn load(spec: &Spec) -> Result<Rc<LoadedGame<Moore>>> {
    let (mut spec, most) = spec.with_number(|most| t!("moore-rules", most))?;
    spec.setup.hint = t!("moore-columns", modulus = Moore { most }.modulus());
    spec.load(Moore { most })
}

fn open(spec: &Spec) -> Result<Position> {
    Ok(load(spec)?.position(spec.numbers()?.into()))
}
