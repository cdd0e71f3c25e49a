//! A row is written in letters, `THHT`, or by the places of its heads, `heads 2 3`.

use super::{
    head_values::{Rule, Turn},
    rules::{Coins, EXERCISE_COINS, Row},
};
use crate::{
    document::figure::{self, Cell, Shade},
    games::prelude::*,
};

impl Row {
    pub fn parse(text: &str) -> Result<Row> {
        let text = typed::plain(text).trim().to_uppercase();
        // A table of lone heads writes the row with none like this.
        if text == "0" {
            return Ok(Row::default());
        }
        if let Some(places) = text.strip_prefix("HEADS") {
            return if places.trim().is_empty() { Ok(Row::default()) } else { Row::from_places(places) };
        }
        if !text.starts_with(|c: char| c.is_ascii_digit() || c == '[') {
            return Row::from_letters(&text);
        }
        // Contests often give a row as zeros and ones.
        let digits: String = text.split([' ', ',']).collect();
        if digits.len() > 1 && digits.chars().all(|digit| "01".contains(digit)) {
            let letters = digits.replace('0', "T").replace('1', "H");
            bail!("coins-digits", text = words::clip(&text, 30), letters = words::clip(&letters, 30));
        }
        Row::from_places(&text)
    }

    fn from_letters(text: &str) -> Result<Row> {
        let mut row = Row::default();
        for letter in text.chars().filter(|c| !c.is_whitespace() && *c != ',') {
            row.letters += 1;
            match letter {
                'H' | '正' => row.heads.push(row.letters),
                'T' | '反' => {}
                _ => bail!("coins-letter", letter, place = row.letters),
            }
        }
        if row.letters == 0 {
            bail!("no-numbers");
        }
        typed::check_parts(row.letters as usize)?;
        Ok(row)
    }

    fn from_places(text: &str) -> Result<Row> {
        let mut heads = typed::numbers(&text.replace('+', " "))?;
        heads.sort_unstable();
        if heads.first() == Some(&0) {
            bail!("coins-zero");
        }
        if let Some(pair) = heads.windows(2).find(|pair| pair[0] == pair[1]) {
            bail!("coins-twice", place = pair[0]);
        }
        Ok(Row::of(&heads))
    }
}

impl Notation for Coins {
    fn write(&self, row: &Row) -> String {
        if row.letters > 0 {
            (1..=row.letters).map(|place| if row.is_head(place) { 'H' } else { 'T' }).collect()
        } else if row.heads.is_empty() {
            "T".into()
        } else {
            format!("heads {}", words::join(&row.heads, " "))
        }
    }

    fn write_in_list(&self, row: &Row) -> String {
        if row.letters > 0 {
            self.write(row)
        } else if row.heads.is_empty() {
            "0".into()
        } else {
            words::join(&row.heads, "+")
        }
    }

    fn name_move(&self, _: &Row, turn: &Turn) -> String {
        let coins = match *turn {
            Turn::Places(ref places) => words::join(places, " "),
            Turn::Run { first, last } if first == last => last.to_string(),
            Turn::Run { first, last } => format!("{first}-{last}"),
        };
        t!("coins-turn", coins)
    }

    fn read_move(&self, row: &Row, text: &str) -> Option<Turn> {
        // A text such as `heads 2 3` names the position that is left, and not a move.
        if text.trim_start().to_lowercase().starts_with("heads") {
            return None;
        }
        let mut places = typed::numbers_in(text);
        places.sort_unstable();
        let (first, last) = (*places.first()?, *places.last()?);
        if first == 0 || !row.is_head(last) || places.windows(2).any(|pair| pair[0] == pair[1]) {
            return None;
        }
        let is_range = places.len() == 2 && text.contains(['-', '~']);
        let count = if is_range { last - first + 1 } else { places.len() as u64 };
        match self.rule {
            Rule::Run if count == last - first + 1 => Some(Turn::Run { first, last }),
            Rule::UpTo(most) if count <= most && is_range => Some(Turn::Places((first..=last).collect())),
            Rule::UpTo(most) if count <= most => Some(Turn::Places(places)),
            _ => None,
        }
    }

    fn figure(&self, row: &Row) -> Figure {
        let heads = Cell::new('H').role(Role::Strong).shade(Shade::Grey);
        let filled = row.heads.iter().map(|head| (head - 1, heads.clone())).collect();
        let coins = figure::Row::new(row.letters.max(row.last_head()).max(1), filled, Cell::new('T').role(Role::Faint));
        Figure::Row(figure::Row { sparse: true, ..coins })
    }

    fn exercise(&self, _: &Row, rng: &mut Rng) -> Option<Row> {
        let (letters, count) = (rng.u64(5..=EXERCISE_COINS), rng.usize(2..=4));
        let mut heads = rng.choose_multiple(1..=letters, count);
        heads.sort_unstable();
        Some(Row { letters, ..Row::of(&heads) })
    }
}
