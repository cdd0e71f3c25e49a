//! What a game may add so that it is taught better, and the explanation that it gets if it adds none.

use super::{Position, Variant, Watcher, theory::RulesAlone};
use crate::{
    document::{Figure, Report, Role, Table, ValueTable},
    error::{Result, within_reach},
    language::words,
    search::{Game, Nimber, Outcome, Player, Score, State, Value},
};
use std::collections::BTreeMap;

pub trait Teach<G: Game = Self> {
    /// The working that a teacher would put on the board. `at` is the state with its solver.
    fn explain(&self, _state: &G::State, at: &Position, report: &mut Report) -> Result<()> {
        by_successors(at, report)
    }

    /// A table of the game's own, in place of that of every position within reach.
    fn table(&self, _state: &G::State) -> Option<Result<ValueTable>> {
        None
    }

    /// Runs one of the profile's `variants` that the shared searches cannot. None leaves it to them.
    fn search(&self, _variant: Variant, _state: &G::State, _watcher: &mut Watcher) -> Option<Result<Value>> {
        None
    }

    /// Runs one of the profile's `studies`, allowing each search so many calls.
    fn study(&self, _state: &G::State, _at: &Position, _name: &str, _calls: u64, _report: &mut Report) -> Result<()> {
        Ok(())
    }
}

impl<G: Game> Teach<G> for RulesAlone {}

/// More moves than these are not gone through.
const MOVES: usize = 2000;
const MOVES_A_ROW: usize = 8;
const ROWS: usize = 16;

/// Each value that a move leaves, in order, with the moves that leave it.
fn moves_by_value(at: &Position) -> Result<Vec<(Value, Vec<String>)>> {
    let has_grundy_values = at.solver().grundy()?.is_some();
    let mut groups: BTreeMap<Score, (Value, Vec<String>)> = BTreeMap::new();
    for successor in at.moves()? {
        let value = if has_grundy_values { successor.after.grundy_or_value()? } else { successor.after.value()? };
        groups.entry(value.number()).or_insert((value, Vec::new())).1.push(words::clip(&successor.name(), 30));
    }
    Ok(groups.into_values().collect())
}

/// A position's value, from the values that its moves leave.
pub fn by_successors(at: &Position, report: &mut Report) -> Result<()> {
    if at.figure() != Figure::Name(at.text()) {
        report.add(at.figure());
    }
    if let Some(value) = at.rules().ending()? {
        report.say(t!("general-over", value));
        return Ok(());
    }
    let most = 1 + MOVES / at.weight();
    let is_small = !at.setup().is_on_demand && at.rules().count_moves(most + 1)? <= most;
    let groups = if is_small { within_reach(moves_by_value(at))? } else { None };
    let Some(groups) = groups else {
        report.say(t!("general-too-large"));
        return Ok(());
    };
    report.say(if at.rules().has_cycles() { t!("general-cycles") } else { t!("general-search") });
    let mut table = Table::new(spans![t!("head-value-left"), t!("head-how-many"), t!("head-moves")], []);
    for (value, moves) in groups.iter().take(ROWS) {
        let role = Role::Mark.when(value.for_mover() == at.value()? && at.value()? != Value::LOSS);
        table.rows.push(spans![*value, moves.len(), role.list(moves, MOVES_A_ROW, "; ")]);
    }
    report.add(table);
    if groups.len() > ROWS {
        report.note(t!("general-cut", shown = ROWS, values = groups.len()));
    }
    let values: Vec<Value> = groups.iter().map(|&(value, _)| value).collect();
    conclude(at, &values, report)
}

fn conclude(at: &Position, values: &[Value], report: &mut Report) -> Result<()> {
    let grundy_values: Vec<Nimber> = values.iter().filter_map(|value| value.grundy()).collect();
    if grundy_values.len() == values.len() {
        let set = words::set(grundy_values.iter().map(|value| value.0));
        report.say(t!("general-mex", set, grundy = Nimber::mex(&grundy_values)));
    }
    let value = at.value()?;
    report.say(match value.outcome() {
        Some(Outcome::Win) => t!("general-win"),
        Some(Outcome::Draw) => t!("general-draw"),
        Some(Outcome::Loss) => t!("general-loss"),
        None if at.rules().player() == Some(Player::Second) => t!("general-min", score = value.number()),
        None => t!("general-max", score = value.number()),
    });
    Ok(())
}
