//! Values already worked out.

use super::{
    Game, State,
    table::{PackedKey, Table},
};

/// What a state's value is stored under.
enum KeyRule<S> {
    /// Nothing is stored.
    None,
    Itself,
    /// `Game::packed_key`, or else `Game::memo_key`.
    OfGame,
    Computed(fn(&S) -> S),
}

#[derive(Clone)]
enum Key<S> {
    Packed(PackedKey),
    Whole(S),
}

pub struct Memo<S, V> {
    rule: KeyRule<S>,
    /// A large search mostly waits for memory, so these small keys have a table of their own.
    packed: Table<PackedKey, V>,
    whole: Table<S, V>,
    size: usize,
    /// The size at the checkpoint, if there is one, and the keys that have been added since.
    checkpoint: Option<(usize, Vec<Key<S>>)>,
}

impl<S: State, V: Copy> Memo<S, V> {
    fn new(rule: KeyRule<S>) -> Self {
        Memo { rule, packed: Table::new(), whole: Table::new(), size: 0, checkpoint: None }
    }

    /// Remembers nothing, for a search without a memo.
    pub fn off() -> Self {
        Memo::new(KeyRule::None)
    }

    pub fn exact() -> Self {
        Memo::new(KeyRule::Itself)
    }

    /// States that play alike, as the game's keys tell, share a value.
    pub fn of_game() -> Self {
        Memo::new(KeyRule::OfGame)
    }

    /// States with one key share a value.
    pub fn keyed(key: fn(&S) -> S) -> Self {
        Memo::new(KeyRule::Computed(key))
    }

    /// The states stored, with a long one counting as several.
    pub fn size(&self) -> usize {
        self.size
    }

    #[inline(always)]
    pub fn get(&self, game: &impl Game<State = S>, state: &S) -> Option<V> {
        if let KeyRule::OfGame = self.rule
            && let Some(key) = game.packed_key(state)
        {
            return self.packed.get(&PackedKey::new(key));
        }
        self.get_whole(game, state)
    }

    fn get_whole(&self, game: &impl Game<State = S>, state: &S) -> Option<V> {
        match self.rule {
            KeyRule::None => None,
            KeyRule::Itself => self.whole.get(state),
            KeyRule::OfGame => self.whole.get(&game.memo_key(state)),
            KeyRule::Computed(key) => self.whole.get(&key(state)),
        }
    }

    pub fn insert(&mut self, game: &impl Game<State = S>, state: &S, value: V) {
        let key = match self.rule {
            KeyRule::None => return,
            KeyRule::Itself => Key::Whole(state.clone()),
            KeyRule::OfGame => match game.packed_key(state) {
                Some(key) => Key::Packed(PackedKey::new(key)),
                None => Key::Whole(game.memo_key(state)),
            },
            KeyRule::Computed(key) => Key::Whole(key(state)),
        };
        // A memo that was empty needs no list of keys, since it goes back to being empty.
        let log = self.checkpoint.as_mut().filter(|(size, _)| *size > 0).map(|(_, added)| (added, key.clone()));
        let is_new = match key {
            Key::Packed(key) => self.packed.insert(key, value),
            Key::Whole(key) => self.whole.insert(key, value),
        };
        if is_new {
            self.size += state.weight();
            if let Some((added, key)) = log {
                added.push(key);
            }
        }
    }

    pub fn clear(&mut self) {
        (self.packed, self.whole, self.size) = (Table::new(), Table::new(), 0);
    }

    /// What is added from now on can be taken back, until `commit` or `roll_back`.
    pub fn set_checkpoint(&mut self) {
        self.checkpoint = Some((self.size, Vec::new()));
    }

    pub fn commit(&mut self) {
        self.checkpoint = None;
    }

    pub fn roll_back(&mut self) {
        let Some((size, added)) = self.checkpoint.take() else { return };
        if size == 0 {
            self.clear();
        }
        for key in added {
            match key {
                Key::Packed(key) => self.packed.remove(&key),
                Key::Whole(key) => self.whole.remove(&key),
            }
        }
        self.size = size;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::toys::Take;

    #[test]
    fn rolling_back_forgets_only_what_was_added_since_the_checkpoint() {
        let (game, mut memo) = (Take(&[1]), Memo::of_game());
        for (pile, is_kept) in [(1, false), (2, true), (3, false), (4, true)] {
            memo.set_checkpoint();
            memo.insert(&game, &pile, pile);
            if is_kept { memo.commit() } else { memo.roll_back() }
        }
        assert_eq!(([1, 2, 3, 4].map(|pile| memo.get(&game, &pile)), memo.size()), ([None, Some(2), None, Some(4)], 2));
    }
}
