//! The solutions of a puzzle for one player.

use crate::{
    analysis::Position,
    document::{Block, Report, Table},
    error::Result,
    search::Value,
};

/// Finding each takes a count at every level, so only a few are listed.
const LISTED: usize = 6;

/// In the order in which backtracking finds them.
pub fn first(position: &Position) -> Result<Vec<Position>> {
    position.first_solutions(LISTED)
}

pub fn list(position: &Position, solutions: &[Position], report: &mut Report) -> Result<()> {
    if solutions.is_empty() || position.is_over()? {
        return Ok(());
    }
    let row = |(number, solution): (usize, &Position)| {
        spans![number, solution.puzzle().map(|board| board.as_answer()).unwrap_or_default()]
    };
    report.add(Table::new(spans!["#", t!("head-solution")], (1..).zip(solutions).map(row)));
    if position.value()? != Value::Solutions(solutions.len() as u64) {
        report.note(t!("solutions-first", n = solutions.len()));
    }
    Ok(())
}

pub fn draw_first(solutions: &[Position]) -> Vec<Block> {
    match solutions {
        [] => Vec::new(),
        [only] => vec![only.figure().into()],
        [first, ..] => vec![Block::say(t!("solutions-drawn")), first.figure().into()],
    }
}
