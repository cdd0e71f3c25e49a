//! Moves on piles, written as what a pile was and what it becomes: `5→2`, `#2 5→2`, `7→2+4`.

use crate::{
    analysis::Effort,
    language::{typed, words},
};
use smallvec::SmallVec;

pub type Piles = SmallVec<[u64; 3]>;

/// Sorted, and without the empty ones. If all are empty, one stays, so that the position can be written.
pub fn canonical(piles: &[u64]) -> Piles {
    let mut piles: Piles = piles.iter().copied().filter(|&pile| pile > 0).collect();
    piles.sort_unstable();
    if piles.is_empty() {
        piles.push(0);
    }
    piles
}

/// The pile's number is given only where its size does not tell it from another.
pub fn name_move(piles: &[u64], index: usize, left: &[u64]) -> String {
    let alike = piles.iter().filter(|&&pile| pile == piles[index]).count();
    let number = if alike > 1 { format!("#{} ", index + 1) } else { String::new() };
    format!("{number}{}→{}", piles[index], words::join(left, "+"))
}

/// The pile that a typed move names, and what it leaves there.
pub fn read(piles: &[u64], text: &str) -> Option<(usize, Vec<u64>)> {
    let numbers = typed::numbers_in(text);
    let (index, left) = match (text.starts_with('#'), &numbers[..]) {
        (true, [number, size, left @ ..]) => {
            (usize::try_from(*number).ok()?.checked_sub(1).filter(|&index| piles.get(index) == Some(size))?, left)
        }
        (false, [size, left @ ..]) => (piles.iter().position(|pile| pile == size)?, left),
        _ => return None,
    };
    Some((index, left.to_vec()))
}

/// A typed move that makes one number smaller: its index, and the new number.
pub fn read_decrease(piles: &[u64], text: &str) -> Option<(usize, u64)> {
    let (index, left) = read(piles, text)?;
    match left[..] {
        [left] if left < piles[index] => Some((index, left)),
        _ => None,
    }
}

/// A typed move that is one number.
pub fn read_number(text: &str) -> Option<u64> {
    match typed::numbers_in(text)[..] {
        [number] => Some(number),
        _ => None,
    }
}

pub fn random_piles(rng: &mut fastrand::Rng, most_piles: usize, largest: u64) -> Piles {
    (0..rng.usize(2..=most_piles)).map(|_| rng.u64(1..=largest)).collect()
}

/// Each of several piles as a position of its own. One pile has no parts.
pub fn as_parts<T: Copy>(piles: &SmallVec<[T; 3]>) -> Vec<SmallVec<[T; 3]>> {
    if piles.len() == 1 {
        return Vec::new();
    }
    piles.iter().map(|&pile| SmallVec::from_slice(&[pile])).collect()
}

/// A search for a Grundy value or a length is begun only if the piles allow no more positions than this.
const SEARCHED_POSITIONS: u64 = 200_000;

pub fn effort(piles: &[u64]) -> Effort {
    let positions = piles.iter().fold(1, |product: u64, pile| product.saturating_mul(pile + 1));
    if positions <= SEARCHED_POSITIONS { Effort::Quick } else { Effort::None }
}
