//! Values already worked out.

use super::State;
use rustc_hash::FxHashMap;

/// The key that a state's value is stored under. With `None`, nothing is stored.
enum Key<S> {
    None,
    Itself,
    Computed(Box<dyn Fn(&S) -> S>),
}

pub struct Memo<S, V> {
    key: Key<S>,
    values: FxHashMap<S, V>,
    size: usize,
}

impl<S: State, V: Copy> Memo<S, V> {
    fn new(key: Key<S>) -> Self {
        Memo { key, values: FxHashMap::default(), size: 0 }
    }

    /// Remembers nothing, for a search without a memo.
    pub fn off() -> Self {
        Memo::new(Key::None)
    }

    pub fn exact() -> Self {
        Memo::new(Key::Itself)
    }

    /// States with one key share a value.
    pub fn keyed(key: impl Fn(&S) -> S + 'static) -> Self {
        Memo::new(Key::Computed(Box::new(key)))
    }

    /// The states stored, with a long one counting as several.
    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn get(&self, state: &S) -> Option<V> {
        match &self.key {
            Key::None => None,
            Key::Itself => self.values.get(state).copied(),
            Key::Computed(key) => self.values.get(&key(state)).copied(),
        }
    }

    pub fn insert(&mut self, state: &S, value: V) {
        let key = match &self.key {
            Key::None => return,
            Key::Itself => state.clone(),
            Key::Computed(key) => key(state),
        };
        self.values.insert(key, value);
        self.size += state.weight();
    }

    pub fn clear(&mut self) {
        self.values = FxHashMap::default();
        self.size = 0;
    }
}
