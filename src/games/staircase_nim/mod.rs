//! Staircase Nim: stones go down a staircase, one stair at a time.

mod explain;
mod rules;
mod theory;

pub use rules::StaircaseNim;

use crate::games::{entry::at_least_one, prelude::*};

/// All the stones may meet on one stair, so it is their total that is limited.
const STONES: u64 = 9 * limits::NUMBER;

pub static ENTRY: Entry = Entry {
    aliases: &["stair-nim", "stair-game", "阶梯博弈", "阶梯nim"],
    lesson: "disguises",
    table: Some(explain::table),
    profile: Profile { hint: || t!("stairs-hint"), explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("staircase-nim", "2 1 3 4", || t!("stairs-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let stairs = at_least_one(typed::numbers_up_to(&spec.text(), STONES)?)?;
    if stairs.iter().fold(0, |total: u64, &stones| total.saturating_add(stones)) > STONES {
        return Err(over_limit!("stairs-total", most = words::count(STONES)));
    }
    Ok(spec.load(StaircaseNim)?.position(stairs.into()))
}
