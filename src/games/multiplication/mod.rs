//! The multiplication game: multiply p by 2 to 9, and be first to reach n.

pub mod contest;
mod explain;
mod rules;
mod theory;

use crate::games::prelude::*;
use rules::{FACTORS, Multiplication, Race};

pub static ENTRY: Entry = Entry {
    aliases: &["hdu-1517", "poj-2505", "uva-847"],
    lesson: "multiplication",
    table: Some(explain::targets),
    numbers: Numbers::Exactly(1),
    profile: Profile { hint: || t!("multiplication-hint"), ..Profile::USUAL },
    ..Entry::new("multiplication", "162", || t!("multiplication-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let text = typed::plain(&spec.text());
    let (n, p) = match typed::items(&text, false)?[..] {
        [n] => (typed::number(n)?, 1),
        // The last move may overshoot the largest n, and that position must read back.
        [n, p] => (typed::number(n)?, typed::number_up_to(p, limits::NUMBER * FACTORS.end())?),
        _ => bail!("multiplication-numbers"),
    };
    Ok(spec.load(Multiplication)?.position(Race::new(n, p)?))
}
