//! The hands, the deck, and drawing from it.

use crate::{
    document::figure::{Cell, List},
    games::prelude::*,
};
use std::hash::{Hash, Hasher};

pub const X: Player = Player::First;
pub const Y: Player = Player::Second;

pub struct Abs;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    /// X's card, then Y's.
    pub hands: [u64; 2],
    pub mover: Player,
    pub deck: Deck,
}

impl State for Deal {}

impl Deal {
    /// From X's card, Y's card and the deck.
    pub fn new(numbers: &[u64]) -> Deal {
        Deal { hands: [numbers[0], numbers[1]], mover: X, deck: Deck { all: numbers[2..].into(), drawn: 0 } }
    }

    pub fn lists(&self) -> Vec<List> {
        let [x, y] = self.hands;
        vec![List::single("X", x), List::single("Y", y), List::new(t!("abs-deck"), self.deck.cards(), Cell::boxed)]
    }
}

impl Game for Abs {
    type State = Deal;
    /// The number of cards drawn.
    type Move = usize;
    const KIND: Kind = Kind::Score;

    /// Drawing everything comes first: it ends the game, and gives alpha-beta a bound at once.
    fn moves(&self, deal: &Deal) -> Result<impl Iterator<Item = usize>> {
        Ok((1..=deal.deck.cards().len()).rev())
    }

    fn play(&self, deal: &Deal, &drawn: &usize) -> Deal {
        let mut hands = deal.hands;
        hands[deal.mover as usize] = deal.deck.cards()[drawn - 1];
        Deal { hands, mover: deal.mover.other(), deck: deal.deck.without_top(drawn) }
    }

    fn ending(&self, deal: &Deal) -> Result<Option<Value>> {
        if !deal.deck.cards().is_empty() {
            return Ok(None);
        }
        let [x, y] = deal.hands;
        Ok(Some(Value::Score(x.abs_diff(y) as i64)))
    }

    fn player(&self, deal: &Deal) -> Option<Player> {
        Some(deal.mover)
    }

    /// The mover is about to throw their card away, so it does not matter.
    fn memo_key(&self, deal: &Deal) -> Deal {
        let mut key = deal.clone();
        if !deal.deck.cards().is_empty() {
            key.hands[deal.mover as usize] = 0;
        }
        key
    }
}

impl Notation for Abs {
    fn write(&self, deal: &Deal) -> String {
        let numbers = words::join(deal.hands.iter().chain(deal.deck.cards()), " ");
        if deal.mover == Y { format!("y {numbers}") } else { numbers }
    }

    fn name_move(&self, _: &Deal, cards: &usize) -> String {
        t!("abs-draw", cards)
    }

    fn read_move(&self, deal: &Deal, text: &str) -> Option<usize> {
        let drawn = usize::try_from(piles::read_number(text)?).ok()?;
        if (1..=deal.deck.cards().len()).contains(&drawn) { Some(drawn) } else { None }
    }

    fn figure(&self, deal: &Deal) -> Figure {
        Figure::Lists(deal.lists())
    }

    fn exercise(&self, _: &Deal, rng: &mut Rng) -> Option<Deal> {
        let numbers: Vec<u64> = (0..rng.usize(5..=7)).map(|_| rng.u64(1..=20)).collect();
        Some(Deal::new(&numbers))
    }
}

/// All positions of one deal share its cards, so that a move, a hash and a comparison each take one step.
#[derive(Clone, Debug, Eq)]
pub struct Deck {
    all: Rc<[u64]>,
    drawn: usize,
}

impl Deck {
    /// Top first.
    pub fn cards(&self) -> &[u64] {
        &self.all[self.drawn..]
    }

    pub fn without_top(&self, cards: usize) -> Deck {
        Deck { all: self.all.clone(), drawn: self.drawn + cards }
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Deck) -> bool {
        std::ptr::eq(self.cards(), other.cards()) || self.cards() == other.cards()
    }
}

impl Hash for Deck {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.cards().len().hash(hasher);
    }
}
