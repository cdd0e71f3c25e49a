//! Coin-turning games: the rightmost coin that a move turns goes from heads to tails.

mod explain;
mod lone;
mod notation;
mod rules;
mod theory;

pub use lone::mock_turtle;

use crate::{analysis::Setup, games::prelude::*};
use lone::Lone;
use rules::{Coins, Row, Rule};

/// One move of the ruler game can make every coin a head.
const RULER_COINS: u64 = limits::PARTS as u64;
/// Exercises are this long at most, so every game knows its values that far.
const EXERCISE_COINS: u64 = 8;

pub static ENTRY: Entry = Entry {
    aliases: &["coin-turning", "turning-coins", "翻硬币", "翻硬币游戏", "翻硬币博弈"],
    parameter: Some("2"),
    nicknames: &[("turning-turtles", "2"), ("mock-turtles", "3"), ("ruler", "ruler"), ("ruler-game", "ruler")],
    lesson: "coins",
    table: Some(explain::table),
    numbers: Numbers::None,
    ..Entry::new("coins", "THHTH", || t!("coins-any"), open)
};

/// The game, for heads as far as the place `reach`.
fn family(spec: &Spec, reach: u64) -> Result<Rc<Family<Coins>>> {
    let (spec, rule) = if typed::plain(spec.parameter).trim().eq_ignore_ascii_case("ruler") {
        if reach > RULER_COINS {
            return Err(over_limit!("coins-reach", game = "coins:ruler", most = words::count(RULER_COINS)));
        }
        let setup = Setup { name: "coins:ruler".into(), rules: t!("coins-ruler"), ..spec.setup.clone() };
        (Spec { setup, ..spec.clone() }, Rule::Run)
    } else if spec.parameter.contains(char::is_numeric) {
        let (spec, most) = spec.with_number(|most| t!("coins-rules", most))?;
        (spec, Rule::UpTo(most))
    } else {
        bail!("coins-parameter");
    };
    let lone = Lone::new(rule, reach.max(EXERCISE_COINS));
    let lone = lone.map_err(|most| over_limit!("coins-reach", game = spec.setup.name, most = words::count(most)))?;
    spec.family(Coins { rule, lone })
}

fn open(spec: &Spec) -> Result<Position> {
    let mut row = Row::parse(&spec.text())?;
    let family = family(spec, row.last_head())?;
    if family.game().rule == Rule::Run {
        row.room = row.last_head();
    }
    Ok(family.position(row))
}
