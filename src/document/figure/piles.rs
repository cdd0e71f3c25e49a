//! Numbered piles of counters.

use super::cell::shared_ends;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piles {
    pub piles: Vec<Pile>,
    pub layout: PileLayout,
    /// A move is to choose a counter, which leaves with its neighbours.
    pub takes_neighbours: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pile {
    pub size: u64,
    /// The counters that have just left it.
    pub taken: u64,
    pub marked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PileLayout {
    /// Each pile is under the one before.
    #[default]
    Stacked,
    /// They are rows of pins. In a node of a tree they form one line, where a gap parts two piles.
    InLine,
    /// Each pile is to the right of the one before, and a little higher.
    Rising,
}

impl Piles {
    /// A page draws each counter of a pile up to this size.
    pub const COUNTED: u64 = 40;

    pub fn of(sizes: &[u64]) -> Piles {
        Piles { piles: sizes.iter().map(|&size| Pile { size, ..Pile::default() }).collect(), ..Piles::default() }
    }

    pub fn first_marked(&self) -> usize {
        self.piles.iter().position(|pile| pile.marked).unwrap_or(0)
    }

    /// The most counters in one pile, with those just taken.
    pub fn largest(&self) -> u64 {
        self.piles.iter().map(|pile| pile.size + pile.taken).max().unwrap_or(0)
    }

    pub(super) fn mark(&mut self, before: &Piles) {
        let (now, before) = (&mut self.piles, &before.piles);
        if now.len() == before.len() {
            for (pile, old) in now.iter_mut().zip(before) {
                pile.marked = pile.size != old.size;
                pile.taken = old.size.saturating_sub(pile.size);
            }
            return;
        }
        // A pile was split, or a split undone.
        let (start, end) = shared_ends(now, before);
        let total =
            |piles: &[Pile]| piles[start..piles.len() - end].iter().map(|pile| u128::from(pile.size)).sum::<u128>();
        let mut taken = total(before).saturating_sub(total(now)).try_into().unwrap_or(0);
        let last = now.len() - end;
        for pile in &mut now[start..last] {
            pile.marked = true;
            pile.taken = std::mem::take(&mut taken);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pile's size, counters taken and mark.
    fn piles_after(before: &[u64], now: &[u64]) -> Vec<(u64, u64, bool)> {
        let mut figure = Piles::of(now);
        figure.mark(&Piles::of(before));
        figure.piles.iter().map(|pile| (pile.size, pile.taken, pile.marked)).collect()
    }

    #[test]
    fn only_the_piles_that_a_move_or_an_undo_touched_are_marked() {
        assert_eq!(piles_after(&[3, 4, 5], &[2, 4, 4]), [(2, 1, true), (4, 0, false), (4, 1, true)]);
        assert_eq!(piles_after(&[3, 1], &[1, 1, 1]), [(1, 1, true), (1, 0, true), (1, 0, false)]);
        assert_eq!(piles_after(&[1, 3], &[1, 1, 1]), [(1, 0, false), (1, 1, true), (1, 0, true)]);
        assert_eq!(piles_after(&[1, 1, 1], &[1, 3]), [(1, 0, false), (3, 0, true)]);
    }
}
