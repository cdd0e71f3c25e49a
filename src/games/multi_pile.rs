//! Moves that take from several piles at once: `5→2 3→0`.

use super::{
    nim::{Move, Nim},
    piles::Piles,
};
use crate::{analysis::Notation, language::words};

/// The piles that change, from left to right.
pub type Changes = Vec<Move>;

pub fn play(piles: &Piles, changes: &Changes) -> Piles {
    let mut after = piles.clone();
    for change in changes {
        after[change.pile] = change.left;
    }
    after
}

/// A pile's number is given where its size may not tell it from another.
pub fn name(piles: &Piles, changes: &Changes) -> String {
    const COMPARED: usize = 20;
    let name = |change: &Move| match changes.len() {
        ..=COMPARED => Nim.name_move(piles, change),
        _ => format!("#{} {}→{}", change.pile + 1, piles[change.pile], change.left),
    };
    words::join(changes.iter().map(name), " ")
}

/// Typed changes, which the rules may still forbid. One without a number is to the first pile of its size that is free.
pub fn read(piles: &Piles, text: &str) -> Option<Changes> {
    let text = text.replace("->", " ").replace(['→', ',', ';'], " ");
    let (mut typed, mut changes) = (text.split_whitespace().peekable(), Changes::new());
    let mut is_changed = vec![false; piles.len()];
    while typed.peek().is_some() {
        let number = typed.next_if(|word| word.starts_with('#'));
        let (size, left): (u64, u64) = (typed.next()?.parse().ok()?, typed.next()?.parse().ok()?);
        let pile = match number {
            Some(number) => number[1..].parse::<usize>().ok()?.checked_sub(1)?,
            None => (0..piles.len()).find(|&pile| piles[pile] == size && !is_changed[pile])?,
        };
        if piles.get(pile) != Some(&size) || left >= size || is_changed[pile] {
            return None;
        }
        is_changed[pile] = true;
        changes.push(Move { pile, left });
    }
    changes.sort_by_key(|change| change.pile);
    if changes.is_empty() { None } else { Some(changes) }
}

pub fn not_empty(piles: &Piles) -> impl Iterator<Item = usize> + Clone {
    (0..piles.len()).filter(|&pile| piles[pile] > 0)
}
