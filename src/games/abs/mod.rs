//! ABS: draw from a deck; X wants the two last cards far apart, and Y wants them close.

pub mod contest;
mod explain;
mod rules;
mod theory;

use crate::games::prelude::*;
use rules::{Abs, Deal};

const EXAMPLE: &str = "100 100 10 1000 100";

pub static ENTRY: Entry = Entry {
    aliases: &["arc085-d", "arc085-b", "abc078-d"],
    lesson: "abs",
    table: Some(|_, _| bail!("abs-needs-position", example = EXAMPLE)),
    profile: Profile {
        winner: Winner::Own(|| t!("abs-winner")),
        hint: || t!("abs-hint"),
        outside_theorem: || t!("abs-outside"),
        ..Profile::USUAL
    },
    ..Entry::new("abs", EXAMPLE, || t!("abs-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let text = typed::plain(&spec.text()).trim().to_lowercase();
    let numbers = typed::numbers(text.strip_prefix(['x', 'y']).unwrap_or(&text))?;
    if numbers.len() < 2 {
        bail!("abs-numbers", example = EXAMPLE);
    }
    let mover = if text.starts_with('y') { rules::Y } else { rules::X };
    Ok(spec.load(Abs)?.position(Deal { mover, ..Deal::new(&numbers) }))
}
