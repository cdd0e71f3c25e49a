//! The values are those of Nim, except that 3 and 4 trade places, as do 7 and 8, and so on.

use super::Lasker;
use crate::games::{
    piles::Piles,
    prelude::*,
    splits::{Move, Parts},
};

/// The game's length is searched for only with so few stones, since they can be split in many ways.
const SEARCHED_STONES: u64 = 40;

/// Since it only swaps pairs, it also gives the pile that has a value.
pub fn grundy(stones: u64) -> u64 {
    match stones % 4 {
        0 if stones > 0 => stones - 1,
        3 => stones + 1,
        _ => stones,
    }
}

/// Every number whose ones are among those of `mask`, from 0 up.
fn submasks(mask: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(
        Some(0),
        move |&last: &u64| if last == mask { None } else { Some(last.wrapping_sub(mask) & mask) },
    )
}

/// The splits into values u ≤ v whose xor is `target`, where u ends in these two bits.
///
/// Those bits tell how far u + v is from the number of stones, and u + v = (u xor v) + 2 × (u and v). So the ones that u
/// and v share are known, and each other one of the target may go to either.
fn splits(stones: u64, target: u64, last_bits: u64) -> Option<impl Iterator<Item = Parts>> {
    let excess = |bits: u64| [1, 0, 0, -1][bits as usize % 4];
    let sum = stones.checked_add_signed(excess(last_bits) + excess(last_bits ^ target))?;
    let shared = sum.checked_sub(target)? / 2;
    if sum != target + 2 * shared || shared & target != 0 || shared % 4 != last_bits & !target {
        return None;
    }
    let values = submasks(target & !3).map(move |some| shared | some | last_bits);
    let smaller = values.take_while(move |&u| u <= u ^ target).filter(|&u| u > 0);
    Some(smaller.map(move |u| {
        let (a, b) = (grundy(u), grundy(u ^ target));
        [a.min(b), a.max(b)]
    }))
}

impl Theory for Lasker {
    fn grundy_of_part(&self, pile: &Piles) -> Result<Option<Nimber>> {
        Ok(Some(Nimber(grundy(pile[0]))))
    }

    fn length_effort(&self, piles: &Piles) -> Effort {
        let stones = piles.iter().fold(0, |total: u64, &pile| total.saturating_add(pile));
        if stones <= SEARCHED_STONES { Effort::Quick } else { Effort::None }
    }

    fn moves_in_part<'a>(&'a self, piles: &'a Piles, pile: usize, target: Nimber) -> Result<Option<Moves<'a, Lasker>>> {
        let (stones, Nimber(target)) = (piles[pile], target);
        let taking = Some([0, grundy(target)]).filter(|&[_, left]| left < stones);
        let splitting = (0..4).filter_map(move |last_bits| splits(stones, target, last_bits)).flatten();
        Ok(Some(Box::new(taking.into_iter().chain(splitting).map(move |parts| Move { pile, parts }))))
    }
}
