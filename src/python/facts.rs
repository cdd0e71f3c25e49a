//! What the solver finds out about a case of a Python problem, for the file's `answer`.

use super::explorer::{Explorer, MoveInPart};
use crate::{
    analysis::{Position, Rest},
    error::Result,
    language::{shell, words},
    limits,
    search::Value,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

/// From a loss every move is a best move, and a pile may have a billion.
const LOSING_MOVES: usize = 1000;

/// A case's position, as the file gives it.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CasePosition {
    Own(String),
    /// A game and its position, or several of those with `+` between them.
    BuiltIn(Vec<String>),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Best {
    Moves(Vec<MoveInPart>),
    /// There are more than this.
    TooMany(usize),
}

pub struct Facts {
    pub value: Value,
    grundy: Option<u64>,
    best: Option<Best>,
}

impl Facts {
    /// The value, and whatever else is `wanted`. `position` is the one that was `given`, opened.
    pub fn find(given: &CasePosition, position: &Position, wanted: &[String], explorer: &Explorer) -> Result<Facts> {
        let mut facts = Facts { value: position.value()?, grundy: None, best: None };
        if wanted.contains(&"grundy".into()) {
            facts.grundy = Some(grundy(position)?);
        }
        if wanted.contains(&"best".into()) {
            facts.best = Some(match given {
                CasePosition::Own(text) => Best::Moves(explorer.best_moves(text)?),
                CasePosition::BuiltIn(words) => best_moves(position, words.len() > 2)?,
            });
        }
        Ok(facts)
    }

    pub fn has_too_many_moves(&self) -> bool {
        matches!(self.best, Some(Best::TooMany(_)))
    }

    /// The bytes of the positions that the best moves leave.
    pub fn bytes(&self) -> usize {
        let Some(Best::Moves(moves)) = &self.best else { return 0 };
        moves.iter().flat_map(|(_, texts)| texts).map(String::len).sum()
    }

    pub fn to_json(&self) -> Json {
        let result = self.value.score().map_or(self.value.key().into(), |score| json!(score));
        json!({ "result": result, "grundy": self.grundy, "best": self.best })
    }
}

fn best_moves(position: &Position, is_sum: bool) -> Result<Best> {
    let most = if position.value()? == Value::LOSS { LOSING_MOVES } else { limits::PARTS };
    if most == LOSING_MOVES && position.rules().count_moves(most + 1)? > most {
        return Ok(Best::TooMany(most));
    }
    let best = position.best_moves(most)?;
    if best.rest != Rest::None {
        return Ok(Best::TooMany(best.moves.len()));
    }
    let parts = |position: &Position| if is_sum { position.rules().parts() } else { vec![position.clone()] };
    let before = parts(position);
    let changed = |after: Vec<Position>| after.into_iter().enumerate().find(|(place, part)| *part != before[*place]);
    let moves = best.moves.iter().filter_map(|mv| changed(parts(&mv.after)));
    // The text of a part of a sum begins with its game.
    let text = |part: Position| {
        if is_sum { shell::split(&part.text()).unwrap_or_default()[1..].join(" ") } else { part.text() }
    };
    Ok(Best::Moves(moves.map(|(place, part)| (place, vec![text(part)])).collect()))
}

fn grundy(position: &Position) -> Result<u64> {
    match position.grundy()? {
        Some(grundy) => Ok(grundy.0),
        None if position.kind().has_grundy_values() => Err(over_limit!(
            "python-grundy-far",
            position = position.title(60),
            most = words::count(limits::SEARCH_CALLS)
        )),
        None => bail!("python-no-grundy", reason = (position.setup().profile.outside_theorem)()),
    }
}
