//! Taking from the ends: each player takes a number from either end of a row, and scores it.

mod explain;
mod leads;
mod rules;

pub use leads::lead_of;

use crate::games::prelude::*;
use rules::{Ends, Row};

const EXAMPLE: &str = "10 80 90 30";
/// The most numbers in a row. The work grows with the square of their count.
const NUMBERS: usize = 10_000;
/// The largest number in a row, chosen so that no total is larger than `limits::NUMBER`.
const LARGEST: u64 = limits::NUMBER / NUMBERS as u64;

pub static ENTRY: Entry = Entry {
    aliases: &["removal-game", "deque", "coins-in-a-line", "取数游戏", "两端取数"],
    lesson: "scores",
    numbers: Numbers::AnySigned,
    profile: Profile {
        winner: Winner::Own(|| t!("ends-winner")),
        hint: || t!("ends-hint"),
        outside_theorem: || t!("ends-outside"),
        ..Profile::USUAL
    },
    ..Entry::new("ends", EXAMPLE, || t!("ends-rules"), open)
};

/// What follows the `@` in the middle of a game: the player to move, and the score so far.
fn parse_mover_and_lead(text: &str) -> Result<(Player, i64)> {
    let text = text.replace(' ', "").to_lowercase();
    let (mover, lead) = match (text.strip_prefix("max"), text.strip_prefix("min")) {
        (Some(lead), _) => (Player::First, lead),
        (_, Some(lead)) => (Player::Second, lead),
        _ => bail!("ends-standing", text = words::clip(&text, 30)),
    };
    Ok((mover, if lead.is_empty() { 0 } else { typed::integer(lead.strip_prefix('+').unwrap_or(lead))? }))
}

pub fn check(numbers: &[i64]) -> Result<()> {
    if numbers.len() > NUMBERS {
        return Err(over_limit!("ends-long", most = words::count(NUMBERS), numbers = words::count(numbers.len())));
    }
    if let Some(number) = numbers.iter().find(|number| number.unsigned_abs() > LARGEST) {
        return Err(over_limit!("ends-large", number, most = words::count(LARGEST)));
    }
    Ok(())
}

fn open(spec: &Spec) -> Result<Position> {
    let text = typed::plain(&spec.text());
    let (numbers, rest) = text.split_once('@').unwrap_or((&text, "max"));
    let numbers: Vec<i64> = typed::items(numbers, false)?.into_iter().map(typed::integer).collect::<Result<_>>()?;
    if numbers.is_empty() && !text.contains('@') {
        bail!("no-numbers");
    }
    check(&numbers)?;
    let (mover, lead) = parse_mover_and_lead(rest)?;
    Ok(spec.load(Ends::default())?.position(Row { mover, lead, ..Row::new(&numbers) }))
}
