//! Taking from the ends: each player takes a number from either end of a row, and scores it.

mod explain;
mod leads;

pub use leads::lead_of;

use crate::{
    document::figure::{Caption, Cell, List},
    games::prelude::*,
};
use leads::Leads;
use std::{
    cell::RefCell,
    hash::{Hash, Hasher},
    ops::Range,
};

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

#[derive(Default)]
pub struct Ends {
    /// A cache of the leads that the theory last computed.
    pub leads: RefCell<Leads>,
}

#[derive(Clone, Debug, Eq)]
pub struct Row {
    /// All positions of one game share its numbers, so that a move takes one step.
    pub all: Rc<[i64]>,
    /// The indices of the numbers that have not been taken.
    pub left: Range<usize>,
    pub mover: Player,
    /// The first player's total so far, less the other's.
    pub lead: i64,
}

#[derive(Clone, Copy)]
pub enum End {
    Left,
    Right,
}

impl State for Row {}

impl Row {
    pub fn new(numbers: &[i64]) -> Row {
        Row { all: numbers.into(), left: 0..numbers.len(), mover: Player::First, lead: 0 }
    }

    pub fn numbers(&self) -> &[i64] {
        &self.all[self.left.clone()]
    }

    pub fn at(&self, end: End) -> i64 {
        match end {
            End::Left => self.all[self.left.start],
            End::Right => self.all[self.left.end - 1],
        }
    }

    /// The score, once the player to move has gained so much.
    pub fn with_gain(&self, gain: i64) -> i64 {
        if self.mover == Player::First { self.lead + gain } else { self.lead - gain }
    }
}

impl Game for Ends {
    type State = Row;
    type Move = End;
    const KIND: Kind = Kind::Score;

    /// The last number is at both ends, and is one move.
    fn moves(&self, row: &Row) -> Result<impl Iterator<Item = End>> {
        Ok([End::Left, End::Right].into_iter().take(row.left.len()))
    }

    fn play(&self, row: &Row, &end: &End) -> Row {
        let left = match end {
            End::Left => row.left.start + 1..row.left.end,
            End::Right => row.left.start..row.left.end - 1,
        };
        Row { all: row.all.clone(), left, mover: row.mover.other(), lead: row.with_gain(row.at(end)) }
    }

    fn ending(&self, row: &Row) -> Result<Option<Value>> {
        Ok(if row.left.is_empty() { Some(Value::whole_score(row.lead)) } else { None })
    }

    fn player(&self, row: &Row) -> Option<Player> {
        Some(row.mover)
    }
}

impl Notation for Ends {
    fn write(&self, row: &Row) -> String {
        let mut items: Vec<String> = row.numbers().iter().map(i64::to_string).collect();
        if row.mover == Player::Second || row.lead != 0 || items.is_empty() {
            items.push(format!("@{}{:+}", ["max", "min"][row.mover as usize], row.lead));
        }
        items.join(" ")
    }

    fn name_move(&self, row: &Row, &end: &End) -> String {
        match end {
            End::Left => t!("ends-left", number = row.at(end)),
            End::Right => t!("ends-right", number = row.at(end)),
        }
    }

    /// By the end, by the number there, or by both.
    fn read_move(&self, row: &Row, text: &str) -> Option<End> {
        let text = text.trim().to_lowercase();
        let number = text.trim_start_matches(char::is_alphabetic);
        let ends: &[End] = match &text[..text.len() - number.len()] {
            "l" | "left" | "左" | "左端" => &[End::Left],
            "r" | "right" | "右" | "右端" => &[End::Right],
            "" if !number.is_empty() => &[End::Left, End::Right],
            _ => return None,
        };
        ends.iter().copied().find(|&end| number.is_empty() || number.trim().parse() == Ok(row.at(end)))
    }

    fn figure(&self, row: &Row) -> Figure {
        let numbers = Figure::Lists(vec![List::new("", row.numbers(), Cell::boxed)]);
        if row.lead == 0 {
            return numbers;
        }
        let lead = format!("{:+}", row.lead);
        let brief = if row.left.is_empty() { None } else { Some(t!("picture-lead", lead)) };
        numbers.captioned(Caption { text: t!("figure-lead", lead), brief, is_summary: false })
    }

    fn exercise(&self, _: &Row, rng: &mut Rng) -> Option<Row> {
        let numbers: Vec<i64> = (0..rng.usize(4..=5)).map(|_| rng.i64(1..=12)).collect();
        Some(Row::new(&numbers))
    }
}

impl PartialEq for Row {
    fn eq(&self, other: &Row) -> bool {
        (self.mover, self.lead) == (other.mover, other.lead)
            && (std::ptr::eq(self.numbers(), other.numbers()) || self.numbers() == other.numbers())
    }
}

impl Hash for Row {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.lead, self.left.len(), self.numbers().first(), self.numbers().last()).hash(hasher);
    }
}

impl Ends {
    /// What the player to move will gain on the other from the numbers that are left.
    pub fn lead(&self, row: &Row) -> i64 {
        let mut leads = self.leads.borrow_mut();
        if let Some(lead) = leads.get(&row.all, &row.left) {
            return lead;
        }
        *leads = Leads::new(&row.all, &row.left);
        leads.whole()
    }
}

impl Theory for Ends {
    fn value(&self, row: &Row) -> Option<Value> {
        Some(Value::whole_score(row.with_gain(self.lead(row))))
    }
}
