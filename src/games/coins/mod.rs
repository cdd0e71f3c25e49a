//! Coin-turning games: the rightmost coin that a move turns goes from heads to tails.

mod explain;
mod head_values;
mod load;
mod notation;
mod rules;
mod turn;

pub use head_values::mock_turtle;

use crate::games::prelude::*;
use load::load;
use rules::Row;
use turn::Rule;

pub static ENTRY: Entry = Entry {
    aliases: &["coin-turning", "turning-coins", "翻硬币", "翻硬币游戏", "翻硬币博弈"],
    parameter: Some("2"),
    nicknames: &[("turning-turtles", "2"), ("mock-turtles", "3"), ("ruler", "ruler"), ("ruler-game", "ruler")],
    lesson: "coins",
    table: Some(explain::table),
    numbers: Numbers::None,
    profile: Profile { hint: || t!("coins-hint"), explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("coins", "THHTH", || t!("coins-any"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let mut row = Row::parse(&spec.text())?;
    let loaded = load(spec, row.last_head())?;
    if loaded.game.rule == Rule::Run {
        row.most_new_heads = row.last_head();
    }
    Ok(loaded.position(row))
}
