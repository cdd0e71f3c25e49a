//! The smallest games that the searches can be tested on.

use super::{Budget, Game, Kind, LengthRule, Limits, Player, Value};
use crate::error::{Error, Result};

pub const ROOMY: Limits = Limits { calls: u64::MAX, depth: usize::MAX, states: usize::MAX };

pub fn budget() -> Budget {
    Budget::new(ROOMY, |_| Ok(()))
}

/// One pile, from which a move takes one of these numbers.
pub struct Take(pub &'static [u64]);

impl Game for Take {
    type State = u64;
    type Move = u64;

    fn moves(&self, pile: &u64) -> Result<impl Iterator<Item = u64>> {
        Ok(self.0.iter().copied().filter(move |taken| taken <= pile))
    }

    fn play(&self, pile: &u64, taken: &u64) -> u64 {
        pile - taken
    }
}

/// The same, with a winner who drags the game out.
pub struct Stalling(pub Take);

impl Game for Stalling {
    type State = u64;
    type Move = u64;

    fn moves(&self, pile: &u64) -> Result<impl Iterator<Item = u64>> {
        self.0.moves(pile)
    }

    fn play(&self, pile: &u64, taken: &u64) -> u64 {
        self.0.play(pile, taken)
    }

    fn length_rule(&self) -> LengthRule {
        LengthRule::Suspense
    }
}

/// Take 1, under rules that fail at a pile of 2.
pub struct Broken;

impl Broken {
    pub fn error() -> Error {
        Error::refused(crate::error::RefusalKind::Invalid, "broken rules", &[])
    }
}

impl Game for Broken {
    type State = u64;
    type Move = u64;

    fn moves(&self, pile: &u64) -> Result<impl Iterator<Item = u64>> {
        if *pile == 2 { Err(Broken::error()) } else { Ok(1..=1.min(*pile)) }
    }

    fn play(&self, pile: &u64, taken: &u64) -> u64 {
        pile - taken
    }
}

/// MAX picks a row, and then MIN a score in it. A state is the choices so far.
pub struct TwoPly(pub [[i64; 3]; 3]);

impl Game for TwoPly {
    type State = Vec<usize>;
    type Move = usize;
    const KIND: Kind = Kind::Score;

    fn moves(&self, path: &Vec<usize>) -> Result<impl Iterator<Item = usize>> {
        Ok(if path.len() < 2 { 0..3 } else { 0..0 })
    }

    fn play(&self, path: &Vec<usize>, choice: &usize) -> Vec<usize> {
        [path.as_slice(), &[*choice]].concat()
    }

    fn ending(&self, path: &Vec<usize>) -> Result<Option<Value>> {
        match path[..] {
            [row, column] => Ok(Some(Value::whole_score(self.0[row][column]))),
            _ => Ok(None),
        }
    }

    fn player(&self, path: &Vec<usize>) -> Option<Player> {
        Some(if path.is_empty() { Player::First } else { Player::Second })
    }
}
