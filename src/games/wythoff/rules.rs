//! Two piles and their moves.

use crate::games::prelude::*;
use std::cell::RefCell;

#[derive(Default)]
pub struct Wythoff {
    /// The theory's table of Grundy values, as far as it has been needed.
    pub grundy_values: RefCell<Vec<Vec<u16>>>,
}

pub type Pair = [u64; 2];

impl Game for Wythoff {
    type State = Pair;
    /// The piles that are left.
    type Move = Pair;

    fn moves(&self, &[x, y]: &Pair) -> Result<impl Iterator<Item = Pair>> {
        let from_first = (0..x).map(move |left| [left, y]);
        let from_second = (0..y).map(move |left| [x, left]);
        let from_both = (1..=x.min(y)).rev().map(move |taken| [x - taken, y - taken]);
        Ok(from_first.chain(from_second).chain(from_both))
    }

    fn play(&self, _: &Pair, left: &Pair) -> Pair {
        *left
    }

    fn canonical(&self, &[x, y]: &Pair) -> Pair {
        [x.min(y), x.max(y)]
    }
}

impl Notation for Wythoff {
    fn name_move(&self, pair: &Pair, left: &Pair) -> String {
        if left[1] == pair[1] {
            piles::name_move(pair, 0, &[left[0]])
        } else if left[0] == pair[0] {
            piles::name_move(pair, 1, &[left[1]])
        } else {
            format!("{}→{} {}→{}", pair[0], left[0], pair[1], left[1])
        }
    }

    fn read_move(&self, pair: &Pair, text: &str) -> Option<Pair> {
        if let [x, x_left, y, y_left] = typed::numbers_in(text)[..] {
            let taken = x.checked_sub(x_left)?;
            let names_both = *pair == [x, y] || *pair == [y, x];
            let is_legal = names_both && taken > 0 && y.checked_sub(y_left) == Some(taken);
            return if is_legal { Some([pair[0] - taken, pair[1] - taken]) } else { None };
        }
        let (pile, stones) = piles::read_decrease(pair, text)?;
        let mut left = *pair;
        left[pile] = stones;
        Some(left)
    }

    fn figure(&self, pair: &Pair) -> Figure {
        Figure::piles(pair)
    }

    fn exercise(&self, _: &Pair, rng: &mut Rng) -> Option<Pair> {
        Some([rng.u64(1..=12), rng.u64(2..=20)])
    }
}
