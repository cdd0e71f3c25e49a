//! What is known of one position of a game tree.

use super::{allowance::Allowance, grower::COUNTED};
use crate::{
    analysis::{Patience, Position, trace::add_window},
    document::Visit,
    error::{Result, within_reach},
    language::words,
    search::{Bound, Kind, LengthRule, Nimber, Player, Score, Value},
};
use serde_json::{Value as Json, json};
use std::collections::BTreeSet;

/// A mex set is worked out for up to this many moves.
const MEX_MOVES: usize = 100;
/// An xor is written out for up to this many parts.
const XOR_PARTS: usize = 6;

#[derive(Clone)]
pub struct Node {
    pub position: Position,
    /// None for a final score, in a puzzle, and where it depends on the path taken.
    pub mover: Option<Player>,
    pub is_over: bool,
    /// Its Grundy value is shown, or asked for.
    pub is_impartial: bool,
    /// None where a class is to fill it in.
    pub value: Option<Value>,
    /// Its value was looked for, and not found.
    pub is_out_of_reach: bool,
    pub grundy: Option<Nimber>,
    /// The successors' Grundy values, unless there are none or very many.
    pub mex_set: Option<BTreeSet<Nimber>>,
    /// The Grundy values of its independent parts, if it has a few.
    pub parts: Vec<Nimber>,
    pub length: Option<u64>,
    pub length_rule: LengthRule,
    /// How many of its moves are not drawn, up to `COUNTED`.
    pub hidden: usize,
    /// On a blank tree, if only some of its moves are drawn: what a class must be told of the others.
    pub hidden_values: Option<HiddenValues>,
    /// The search with cut-offs never comes here.
    pub is_cut: bool,
    /// That search stops its loop over the moves here, even if none is left.
    pub has_cutoff: bool,
    pub visit: Option<Visit>,
    /// What that search returned here, if it is only a bound on the score.
    pub bound: Option<(Bound, Score)>,
}

/// Where the moves lead that are not drawn.
#[derive(Clone)]
pub enum HiddenValues {
    Grundy(BTreeSet<Nimber>),
    /// The value of the position that the best of them leaves.
    Best(Value),
}

fn values_of_parts(position: &Position) -> Result<Option<Vec<Nimber>>> {
    let parts = position.rules().parts();
    if (2..=XOR_PARTS).contains(&parts.len()) { parts.iter().map(|part| part.grundy()).collect() } else { Ok(None) }
}

/// The values of the moves after the first `drawn`. None if that is not known, or too long to say.
fn hidden_values(position: &Position, drawn: usize, patience: Patience) -> Result<Option<HiddenValues>> {
    let successors = position.rules().moves(drawn)?.map(|(_, after)| after);
    let wants_high = match position.kind() {
        Kind::Puzzle => return Ok(None),
        Kind::Impartial => {
            let set =
                successors.map(|after| after.grundy_within(patience)).collect::<Result<Option<BTreeSet<Nimber>>>>()?;
            let runs = |set: &BTreeSet<Nimber>| set.iter().filter(|&&Nimber(n)| !set.contains(&Nimber(n + 1))).count();
            return Ok(set.filter(|set| runs(set) <= words::SET_RUNS).map(HiddenValues::Grundy));
        }
        Kind::Outcome => false,
        Kind::Score => position.rules().player() == Some(Player::First),
    };
    let values = successors.map(|after| after.value()).collect::<Result<Vec<Value>>>()?.into_iter();
    let best = if wants_high { values.max_by_key(|it| it.number()) } else { values.min_by_key(|it| it.number()) };
    Ok(best.map(HiddenValues::Best))
}

impl Node {
    /// With no values yet. `alternating` is who moves if the position does not tell.
    pub fn blank(position: &Position, alternating: Option<Player>) -> Result<Node> {
        let mover = match position.kind() {
            Kind::Impartial | Kind::Outcome => position.rules().player().or(alternating),
            Kind::Score => position.side()?,
            Kind::Puzzle => None,
        };
        Ok(Node {
            position: position.clone(),
            mover,
            is_over: position.is_over()?,
            is_impartial: position.kind().has_grundy_values(),
            value: None,
            is_out_of_reach: false,
            grundy: None,
            mex_set: None,
            parts: Vec::new(),
            length: None,
            length_rule: position.rules().length_rule(),
            hidden: 0,
            hidden_values: None,
            is_cut: false,
            has_cutoff: false,
            visit: None,
            bound: None,
        })
    }

    /// A length may take a search of its own, so it is found only `with_length` or if the game is about lengths.
    pub fn solve(&mut self, with_length: bool, allowance: Allowance) -> Result<()> {
        let patience = allowance.extras;
        self.value = allowance.value(&self.position)?;
        self.is_out_of_reach = self.value.is_none();
        if self.is_out_of_reach {
            return Ok(());
        }
        self.grundy = self.position.grundy_within(patience)?;
        if with_length || self.length_rule == LengthRule::Suspense {
            self.length = self.position.length_within(patience)?;
        }
        Ok(())
    }

    /// Adds how its Grundy value comes about.
    pub fn add_working(&mut self, patience: Patience) -> Result<()> {
        if self.grundy.is_some() {
            self.mex_set = self.position.mex_set(MEX_MOVES, patience)?.filter(|set| !set.is_empty());
            self.parts = values_of_parts(&self.position)?.unwrap_or_default();
        }
        Ok(())
    }

    /// On a blank tree, gives what cannot be worked out from the drawing: final scores, and what rests on hidden moves.
    pub fn fill_in_givens(&mut self, drawn: usize, allowance: Allowance) -> Result<()> {
        if drawn > 0 && (1..COUNTED).contains(&self.hidden) && !allowance.is_short {
            self.hidden_values = within_reach(hidden_values(&self.position, drawn, allowance.extras))?.flatten();
        }
        let is_final_score = self.position.rules().ending()?.and_then(Value::score).is_some();
        if self.hidden_values.is_none() && (self.hidden > 0 || is_final_score) {
            self.solve(false, allowance)?;
            self.add_working(allowance.extras)?;
        } else if self.hidden_values.is_some() && self.length_rule == LengthRule::Suspense {
            self.length = self.position.length()?;
        }
        Ok(())
    }

    /// Whether its value is for a class to fill in.
    pub fn is_blank(&self) -> bool {
        self.value.is_none() && !self.is_out_of_reach
    }

    pub fn forget_grundy_value(&mut self) {
        (self.is_impartial, self.grundy, self.mex_set, self.parts) = (false, None, None, Vec::new());
        if let Some(HiddenValues::Grundy(set)) = &self.hidden_values {
            let best = if set.contains(&Nimber::ZERO) { Value::LOSS } else { Value::WIN };
            self.hidden_values = Some(HiddenValues::Best(best));
        }
    }

    pub fn mover_name(&self) -> Option<&'static str> {
        self.mover.map(|player| self.position.player_name(player))
    }

    pub fn json(&self, id: usize, has_search: bool) -> Json {
        let mut object = json!({
            "id": id,
            "position": self.position.text(),
            "mover": self.mover_name(),
            "outcome": self.value.and_then(Value::outcome),
            "score": self.value.and_then(Value::score),
            "grundy": self.grundy,
            "steps": self.length,
            "over": self.is_over,
            "cut": self.is_cut,
            "complete": self.hidden == 0,
        });
        if let Some(name) = self.position.given_name() {
            object["name"] = name.into();
        }
        if self.position.kind().is_puzzle() {
            object["solutions"] = json!(self.value.and_then(Value::solutions));
        }
        if has_search {
            object["order"] = json!(self.visit.and_then(|visit| visit.order));
            object["cutoff"] = self.has_cutoff.into();
            object["bound"] = json!(self.bound.map(|(bound, _)| bound));
            object["returned"] = json!(self.bound.map(|(_, score)| score));
        }
        if let Some(window) = self.visit.and_then(|visit| visit.window) {
            add_window(&mut object, window);
        }
        object
    }
}
