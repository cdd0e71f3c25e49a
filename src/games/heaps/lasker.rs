//! Lasker's Nim: take from a pile, or split it in two.
//!
//! The values are those of Nim, except that 3 and 4 trade places, as do 7 and 8, and so on.

use super::pile_rule::Parts;
use crate::{analysis::tables::Formula, games::prelude::*};

/// The game's length is searched for only with so few stones, since they can be split in many ways.
pub const SEARCHED_STONES: u64 = 40;

/// The Grundy value of one pile. The function is its own inverse, so it also gives the pile that has a value.
pub fn grundy(stones: u64) -> u64 {
    match stones % 4 {
        0 if stones > 0 => stones - 1,
        3 => stones + 1,
        _ => stones,
    }
}

/// Every number whose ones are among those of `mask`, from 0 up.
fn submasks(mask: u64) -> impl Iterator<Item = u64> {
    let next = move |&last: &u64| if last == mask { None } else { Some(last.wrapping_sub(mask) & mask) };
    std::iter::successors(Some(0), next)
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

/// The options of a pile that have this value.
pub fn options_to(stones: u64, Nimber(target): Nimber) -> impl Iterator<Item = Parts> {
    let taking = Some([0, grundy(target)]).filter(|&[_, left]| left < stones);
    let splitting = (0..4).filter_map(move |last_bits| splits(stones, target, last_bits)).flatten();
    taking.into_iter().chain(splitting)
}

pub fn table(sizes: Sizes, pile: &dyn Fn(u64) -> Position) -> Result<ValueTable> {
    let largest_at = |to: u64| (to.saturating_sub(1)..=to).max_by_key(|&n| grundy(n)).unwrap_or(to);
    Formula { grundy: Rc::new(grundy), largest_at: &largest_at, period: None, usual: 12 }.table(sizes, pile)
}

fn reason(stones: u64) -> String {
    let remainder = stones % 4;
    match grundy(stones) {
        _ if stones == 0 => t!("lasker-empty"),
        value if value > stones => t!("lasker-more", remainder),
        value if value < stones => t!("lasker-less", remainder),
        _ => t!("lasker-same", remainder),
    }
}

pub fn explain(piles: &Piles, report: &mut Report) {
    report.say(t!("lasker-values"));
    let values: Vec<u64> = piles.iter().map(|&pile| grundy(pile)).collect();
    let part = |index: usize| [piles[index].to_string(), reason(piles[index])];
    xor::explain_parts(t!("head-pile"), &values, &part, report);
    if piles.len() > 1 && xor::total(values) != 0 {
        report.say(t!("lasker-reach"));
    }
}
