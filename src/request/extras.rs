//! What `solve` adds to its answer: the Grundy value and the length, each of which may take a search of its own.

use super::args::{Measure, SolveArgs};
use crate::{
    analysis::{GameSize, Patience, Position},
    document::{Block, Facts, Report},
    error::Result,
    search::LengthRule,
};

/// A claim about the Grundy value or the length waits for it, and not for the other.
pub fn facts(position: &Position, name: &str) -> Result<Facts> {
    let (position, mut report) = (position.listed_whole_if_within(GameSize::ANY)?, Report::default());
    if name != "steps"
        && let Some(grundy) = position.grundy()?
    {
        report.fact("grundy", grundy);
    }
    if name != "grundy"
        && let Some(steps) = position.length()?
    {
        report.fact("steps", steps);
    }
    Ok(report.facts)
}

pub fn are_shown(position: &Position, args: &SolveArgs) -> bool {
    shows_grundy(position, args) || shows_length(position, args)
}

fn shows_grundy(position: &Position, args: &SolveArgs) -> bool {
    position.kind().has_grundy_values() && !args.hidden.contains(&Measure::Grundy)
}

/// Under the suspense rule the length is what decides the game, so even a brief answer has it.
fn shows_length(position: &Position, args: &SolveArgs) -> bool {
    (!args.brief || position.rules().length_rule() == LengthRule::Suspense) && !args.hidden.contains(&Measure::Steps)
}

/// The Grundy value and the length, where there is something to say of them.
pub fn sentences(position: &Position, args: &SolveArgs) -> Result<Option<Block>> {
    let mut sentences = Vec::new();
    if shows_grundy(position, args) {
        sentences.push(match position.grundy_within(Patience::MOMENT)? {
            Some(grundy) => t!("measure-grundy", grundy),
            None if position.setup().is_on_demand => t!("measure-unlisted"),
            None => t!("measure-unknown"),
        });
    }
    if shows_length(position, args)
        && let Some(steps @ 1..) = position.length_within(Patience::MOMENT)?
    {
        sentences.push((position.setup().profile.length_in_words)(steps));
    }
    Ok(if sentences.is_empty() { None } else { Some(Block::say(sentences.join(" "))) })
}
