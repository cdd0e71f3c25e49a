//! Which moves of a game threw something away.

use super::verdict::perfect_label;
use crate::{
    analysis::{Position, Successor},
    document::Block,
    error::Result,
};

const MISTAKES: usize = 6;

pub fn review(start: &Position, moves: &[Successor], name: impl Fn(usize) -> String) -> Result<Vec<Block>> {
    let (mut mistakes, mut before) = (Vec::new(), start);
    for (ply, choice) in moves.iter().enumerate() {
        if !before.is_optimal(&choice.after)? {
            mistakes.push((ply, before, choice));
        }
        before = &choice.after;
    }
    if mistakes.is_empty() {
        return Ok(vec![Block::say(t!("review-clean", value = start.value()?))]);
    }
    // The last mistake is the one that settled the result.
    let (mut blocks, skipped) = (Vec::new(), mistakes.len().saturating_sub(MISTAKES));
    if skipped > 0 {
        blocks.push(Block::Note(t!("review-cut", skipped)));
    }
    for &(ply, before, choice) in &mistakes[skipped..] {
        blocks.push(Block::say(t!(
            "review-mistake",
            number = ply + 1,
            name = name(ply),
            mv = choice.label(),
            position = before.brief(),
            better = perfect_label(before)?,
            had = before.value()?,
            got = choice.after.value()?.for_mover()
        )));
    }
    Ok(blocks)
}
