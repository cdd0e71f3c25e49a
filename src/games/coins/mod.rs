//! Coin-turning games: the rightmost coin that a move turns goes from heads to tails.

mod explain;
mod head_values;
mod notation;
mod rules;

pub use head_values::mock_turtle;

use crate::{analysis::tables::Formula, document::Repeat, games::prelude::*};
use head_values::{HeadValues, Rule};
use rules::{Coins, EXERCISE_COINS, Row};

pub static ENTRY: Entry = Entry {
    aliases: &["coin-turning", "turning-coins", "翻硬币", "翻硬币游戏", "翻硬币博弈"],
    parameter: Some("2"),
    nicknames: &[("turning-turtles", "2"), ("mock-turtles", "3"), ("ruler", "ruler"), ("ruler-game", "ruler")],
    lesson: "coins",
    table: Some(table),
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

/// One move of the ruler game can make every coin a head.
const RULER_COINS: u64 = limits::PARTS as u64;

/// The game, for heads as far as the place `reach`.
fn load(spec: &Spec, reach: u64) -> Result<Rc<LoadedGame<Coins>>> {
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
    let head_values = HeadValues::new(rule, reach.max(EXERCISE_COINS));
    let head_values =
        head_values.map_err(|most| over_limit!("coins-reach", game = spec.setup.name, most = words::count(most)))?;
    spec.load(Coins { rule, head_values })
}

const USUAL_PLACES: u64 = 8;
/// A head has too many moves to list from further right.
const WORKED_PLACES: u64 = 100;

/// The rows with one head.
fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let to = sizes.to.unwrap_or(USUAL_PLACES);
    if sizes.working || spec.setup.is_misere() || !sizes.columns.grundy {
        tables::within(to, WORKED_PLACES)?;
    }
    let loaded = load(spec, to.max(if sizes.columns.grundy { 0 } else { 10 }))?;
    let coins = loaded.game.clone();
    let largest_at = |to: u64| match loaded.game.head_values {
        HeadValues::Single => to.min(1),
        HeadValues::Ruler if to > 0 => 1 << to.ilog2(),
        _ => to,
    };
    let is_constant = matches!(coins.head_values, HeadValues::Single);
    let period = is_constant.then_some(Repeat { start: 1, length: 1, is_proved: true });
    let grundy = Rc::new(move |place| coins.head_values.value(place));
    let formula = Formula { grundy, largest_at: &largest_at, period, usual: USUAL_PLACES };
    let single_head = |place: u64| loaded.position(if place == 0 { Row::default() } else { Row::of(&[place]) });
    let mut table = formula.table(sizes, &single_head)?;
    if !sizes.summary {
        let key = if sizes.columns.working && sizes.columns.grundy { t!("coins-table-key") } else { String::new() };
        table.report.blocks.insert(0, Block::say(format!("{} {key}", t!("coins-table")).trim()));
    }
    Ok(table)
}
