//! The first piles of a table, with the piles that each move leaves.

use crate::{
    analysis::Position,
    document::{Chart, PileRow, RowPile},
    error::Result,
};
use rustc_hash::FxHashMap;

/// The last pile of the longest row that a slide holds.
pub const ROW_PILES: u64 = 24;

/// None if a move leads to a position that is not made of these piles.
pub fn chart(last: u64, piles: &[Position]) -> Result<Option<Chart>> {
    let positions = &piles[..=last.min(ROW_PILES) as usize];
    let size_of: FxHashMap<&Position, usize> = positions.iter().zip(0..).collect();
    let mut piles = Vec::new();
    for position in positions {
        let mut moves = Vec::new();
        for successor in position.moves()? {
            let after = successor.after.notation().in_table();
            let parts = if size_of.contains_key(&after) { vec![after] } else { after.rules().parts() };
            let sizes: Option<Vec<usize>> = parts.iter().map(|part| size_of.get(part).copied()).collect();
            match sizes {
                Some(sizes) if !sizes.is_empty() => moves.push(sizes),
                _ => return Ok(None),
            }
        }
        piles.push(RowPile { value: position.grundy_or_value()?, moves });
    }
    Ok(Some(Chart::Row(PileRow { piles, last })))
}
