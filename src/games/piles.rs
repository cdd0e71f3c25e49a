//! Moves on piles, written as what a pile was and what it becomes: `5→2`, `#2 5→2`, `7→2+4`.

use crate::{
    analysis::Effort,
    language::{typed, words},
    random::Rng,
};
use itertools::Itertools;
use smallvec::{Array, SmallVec};

pub type Piles = SmallVec<[u64; 4]>;

/// More piles than these are too many to compare with each other.
const COMPARED_PILES: usize = 32;

/// More positions than any search can store.
pub const MANY: u64 = 1_000_000_000;
/// A larger pile is counted as one of this size.
const COUNTED_PILE: u64 = 10_000;

/// Sorted, and without the empty ones. If all are empty, one stays, so that the position can be written.
pub fn canonical(piles: &[u64]) -> Piles {
    let mut piles: Piles = piles.iter().copied().filter(|&pile| pile > 0).collect();
    piles.sort_unstable();
    if piles.is_empty() {
        piles.push(0);
    }
    piles
}

/// The piles with one of them changed.
#[inline(always)]
pub fn with(piles: &[u64], index: usize, left: u64) -> Piles {
    // A copy that is changed and then moved would stall the processor, and take twice as long.
    if piles.len() <= 4 {
        let at = |place: usize| if place == index { left } else { piles.get(place).copied().unwrap_or(0) };
        return Piles::from_buf_and_len([at(0), at(1), at(2), at(3)], piles.len());
    }
    let mut after = Piles::from_slice(piles);
    after[index] = left;
    after
}

/// The piles, in any order, as one number.
#[inline(always)]
pub fn packed(piles: &[u64]) -> Option<u64> {
    if piles.len() > 4 {
        return packed_many(piles);
    }
    // A sorting network, which has no branch to mispredict.
    let (at, order) = (|place: usize| piles.get(place).copied().unwrap_or(0), |a: u64, b: u64| (a.min(b), a.max(b)));
    let ((a, b), (c, d)) = (order(at(0), at(1)), order(at(2), at(3)));
    let ((a, c), (b, d)) = (order(a, c), order(b, d));
    let (b, c) = order(b, c);
    gamma_code(&[a, b, c, d])
}

fn packed_many(piles: &[u64]) -> Option<u64> {
    let mut sorted = [0; COMPARED_PILES];
    let sorted = sorted.get_mut(..piles.len())?;
    sorted.copy_from_slice(piles);
    sorted.sort_unstable();
    gamma_code(sorted)
}

/// The steps from each size to the next, in Elias's gamma code, after a 1 that shows where they begin.
#[inline(always)]
fn gamma_code(sorted: &[u64]) -> Option<u64> {
    let (mut code, mut bits, mut previous) = (1_u64, 1, 0);
    for &pile in sorted {
        if pile > 0 {
            let step = pile - previous + 1;
            let width = 2 * step.ilog2() + 1;
            (code, bits, previous) = (code.wrapping_shl(width) | step, bits + width, pile);
        }
    }
    if bits <= u64::BITS { Some(code) } else { None }
}

/// The index of the first pile of each size. A search need not try the others.
pub fn first_of_each_size(piles: &[u64]) -> impl Iterator<Item = usize> {
    (0..piles.len()).filter(|&index| !piles[index.saturating_sub(COMPARED_PILES)..index].contains(&piles[index]))
}

/// How many sorted lists of piles lie within this one, pile by pile. If they are `MANY`, it may count fewer.
pub fn count_within(piles: impl Iterator<Item = u64>) -> u64 {
    // At each size, the lists so far whose largest pile has at most that size.
    let mut lists = vec![1_u64];
    for pile in piles.map(|pile| pile.min(COUNTED_PILE) as usize).sorted() {
        if lists[lists.len() - 1] >= MANY {
            break;
        }
        lists.resize(pile + 1, lists[lists.len() - 1]);
        for size in 1..=pile {
            lists[size] += lists[size - 1];
        }
    }
    lists[lists.len() - 1]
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

pub fn random_piles(rng: &mut Rng, most_piles: usize, largest: u64) -> Piles {
    (0..rng.usize(2..=most_piles)).map(|_| rng.u64(1..=largest)).collect()
}

/// Each of several piles as a position of its own. One pile has no parts.
pub fn as_parts<A: Array<Item: Copy>>(piles: &SmallVec<A>) -> Vec<SmallVec<A>> {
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
