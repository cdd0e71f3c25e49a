//! Gives equal slices one number, and keeps each only once. A million calls have few different values.

use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::{BuildHasher, Hash};

/// The empty slice has the number 0.
pub struct Interner<T> {
    items: Vec<T>,
    /// Where each slice starts in `items`, and where the last one ends.
    starts: Vec<u32>,
    by_hash: FxHashMap<u32, u32>,
}

impl<T: Copy + Eq + Hash> Default for Interner<T> {
    fn default() -> Self {
        Interner { items: Vec::new(), starts: vec![0, 0], by_hash: FxHashMap::default() }
    }
}

impl<T: Copy + Eq + Hash> Interner<T> {
    pub fn get(&self, number: u32) -> &[T] {
        &self.items[self.starts[number as usize] as usize..self.starts[number as usize + 1] as usize]
    }

    pub fn add(&mut self, slice: &[T]) -> u32 {
        if slice.is_empty() {
            return 0;
        }
        let mut hash = FxBuildHasher.hash_one(slice) as u32;
        while let Some(&number) = self.by_hash.get(&hash) {
            if self.get(number) == slice {
                return number;
            }
            hash = hash.wrapping_add(1);
        }
        self.items.extend(slice);
        self.starts.push(self.items.len() as u32);
        let number = self.starts.len() as u32 - 2;
        self.by_hash.insert(hash, number);
        number
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.items[..]) + 20 * self.starts.len()
    }
}
