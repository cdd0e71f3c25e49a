//! Values already worked out.

use super::{Event, Game, Observer, Stop};
use rustc_hash::FxHashMap;

pub struct Memo<G, V> {
    /// What a position is filed under; without it the memo is off.
    key: Option<fn(&G) -> G>,
    values: FxHashMap<G, V>,
}

impl<G: Game, V: Copy> Memo<G, V> {
    pub fn new(key: Option<fn(&G) -> G>) -> Self {
        Memo { key, values: FxHashMap::default() }
    }

    /// Files each position under itself, or nothing at all.
    pub fn exact(on: bool) -> Self {
        Self::new(on.then_some(G::clone as fn(&G) -> G))
    }

    pub fn canonical() -> Self {
        Self::new(Some(G::canonical))
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn get(&self, position: &G) -> Option<V> {
        self.values.get(&self.key?(position)).copied()
    }

    pub fn store(&mut self, position: &G, value: V, observer: &mut impl Observer<G>) -> Result<(), Stop> {
        let Some(key) = self.key else { return Ok(()) };
        observer.see(Event::Store(position))?;
        self.values.insert(key(position), value);
        Ok(())
    }
}
