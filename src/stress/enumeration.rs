//! Every case of a shape, the smallest first.

use crate::contest::{Cases, Shape};
use itertools::Itertools;

/// So many cases are listed, valid or not.
const CANDIDATES: usize = 300_000;
const LONGEST: usize = 12;

/// Every list of `len` numbers from `least` up that has this sum, in order.
fn compositions(len: usize, sum: u64, least: u64) -> Cases<'static> {
    if len <= 1 {
        let is_possible = if len == 0 { sum == 0 } else { sum >= least };
        return Box::new(is_possible.then(|| vec![sum; len]).into_iter());
    }
    let Some(largest) = sum.checked_sub(least * (len as u64 - 1)) else { return Box::new(std::iter::empty()) };
    Box::new((least..=largest).flat_map(move |first| {
        compositions(len - 1, sum - first, least).map(move |rest| [&[first], &rest[..]].concat())
    }))
}

/// Every case, valid or not, with numbers from `least` up. None for a shape that has too few valid ones among them.
pub fn in_order(shape: Shape, least: u64) -> Option<Cases<'static>> {
    match shape {
        Shape::Row { letters, .. } => {
            let rows = move |len| (0..len).map(move |_| 0..letters.len() as u64).multi_cartesian_product();
            Some(Box::new((1..=LONGEST).flat_map(rows).take(CANDIDATES)))
        }
        Shape::Fixed(len) | Shape::Signed(len) if len > LONGEST => None,
        Shape::Fixed(_) | Shape::Signed(_) | Shape::List(_) => {
            let of_size = move |size: u64| {
                let lengths = (0..=2 * LONGEST).filter(move |&len| shape.fits(len) && len as u64 <= size);
                lengths.flat_map(move |len| compositions(len, size - len as u64, least))
            };
            Some(Box::new((0..).flat_map(of_size).take(CANDIDATES)))
        }
        Shape::Words | Shape::Nested(_) | Shape::Line => None,
    }
}
