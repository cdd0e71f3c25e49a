//! Random choices that are the same for a seed on every machine.

use std::ops::{Bound, Deref, DerefMut, RangeBounds};

/// `fastrand` draws a `usize` in another way where that has 32 bits, as it has in a browser. So whatever picks an
/// index is done here, with 64 bits.
#[derive(Clone)]
pub struct Rng(fastrand::Rng);

impl Rng {
    pub fn with_seed(seed: u64) -> Rng {
        Rng(fastrand::Rng::with_seed(seed))
    }

    pub fn fork(&mut self) -> Rng {
        Rng(self.0.fork())
    }

    pub fn usize(&mut self, range: impl RangeBounds<usize>) -> usize {
        let widen = |bound: Bound<&usize>| bound.map(|&end| end as u64);
        self.0.u64((widen(range.start_bound()), widen(range.end_bound()))) as usize
    }

    pub fn choice<I: IntoIterator<IntoIter: ExactSizeIterator>>(&mut self, items: I) -> Option<I::Item> {
        let mut items = items.into_iter();
        if items.len() == 0 { None } else { items.nth(self.usize(..items.len())) }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.usize(..=last));
        }
    }

    /// By reservoir sampling.
    pub fn choose_multiple<I: IntoIterator>(&mut self, items: I, amount: usize) -> Vec<I::Item> {
        let mut chosen = Vec::new();
        for (index, item) in items.into_iter().enumerate() {
            if index < amount {
                chosen.push(item);
            } else if let Some(place) = chosen.get_mut(self.usize(..=index)) {
                *place = item;
            }
        }
        chosen
    }
}

impl Deref for Rng {
    type Target = fastrand::Rng;

    fn deref(&self) -> &fastrand::Rng {
        &self.0
    }
}

impl DerefMut for Rng {
    fn deref_mut(&mut self) -> &mut fastrand::Rng {
        &mut self.0
    }
}
