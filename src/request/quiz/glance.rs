//! Positions that make poor exercises, since the answer can be seen at a glance.

use crate::{
    analysis::{
        Position,
        sum::{pair_up, parts_of, summands},
    },
    document::{Figure, figure::PileLayout},
    error::Result,
    search::Value,
};
use itertools::Itertools;

/// The sizes of its piles. Stairs do not count, since it matters where each stands.
fn piles(game: &Position) -> Vec<u64> {
    match game.figure() {
        Figure::Piles(it) if it.layout != PileLayout::Rising => it.piles.iter().map(|pile| pile.size).collect(),
        _ => Vec::new(),
    }
}

pub fn has_empty_pile(position: &Position) -> bool {
    summands(position).iter().any(|game| piles(game).contains(&0))
}

/// Whether it is made of two equal halves, so that the second player can copy each move.
fn has_equal_halves(position: &Position) -> bool {
    pair_up(&parts_of(position)) || pair_up(&piles(position)) || position.notation().is_symmetric()
}

/// Whether symmetry settles it, or cancels a part of it.
pub fn has_symmetry(position: &Position) -> bool {
    let is_symmetric = |game: &Position| {
        let piles = piles(game);
        has_equal_halves(game) || (piles.len() > 1 && piles.iter().all_equal())
    };
    !parts_of(position).iter().all_unique() || summands(position).iter().any(is_symmetric)
}

/// Whether a move to two equal halves wins it.
pub fn is_won_by_symmetry(position: &Position) -> Result<bool> {
    for successor in position.moves()?.take(100) {
        if has_equal_halves(&successor.after) && successor.after.value()? == Value::LOSS {
            return Ok(true);
        }
    }
    Ok(false)
}
