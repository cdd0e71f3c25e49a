//! The hash table of a memo.

use hashbrown::{HashTable, hash_table::Entry};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};

/// A number as bytes, so that no padding follows it in a table.
#[derive(Clone, PartialEq, Eq)]
pub struct PackedKey([u8; 8]);

impl PackedKey {
    /// Multiplying by an odd number and folding the high bits in loses nothing, and spreads out keys that are alike.
    #[inline(always)]
    pub fn new(key: u64) -> Self {
        let product = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        PackedKey((product ^ product >> 32).to_ne_bytes())
    }
}

impl Hash for PackedKey {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(u64::from_ne_bytes(self.0));
    }
}

/// `HashMap` would call a function to hash each key, and another to compare it.
pub struct Table<K, V>(HashTable<(K, V)>);

#[inline(always)]
fn hash_of(key: &impl Hash) -> u64 {
    let mut hasher = FxHasher::default();
    key.hash(&mut hasher);
    hasher.finish()
}

impl<K: Eq + Hash, V: Copy> Table<K, V> {
    pub fn new() -> Self {
        Table(HashTable::new())
    }

    #[inline(always)]
    pub fn get(&self, key: &K) -> Option<V> {
        Some(self.0.find(hash_of(key), |(other, _)| other == key)?.1)
    }

    /// Returns whether the key is new.
    pub fn insert(&mut self, key: K, value: V) -> bool {
        let entry = self.0.entry(hash_of(&key), |(other, _)| *other == key, |(other, _)| hash_of(other));
        let is_new = matches!(entry, Entry::Vacant(_));
        entry.insert((key, value));
        is_new
    }

    pub fn remove(&mut self, key: &K) {
        if let Ok(entry) = self.0.find_entry(hash_of(key), |(other, _)| other == key) {
            entry.remove();
        }
    }
}
