//! A large random position is nearly always a win, so losses are made on purpose.

use super::within_steps;
use crate::{analysis::Position, error::Result, search::Value};
use fastrand::Rng;

/// One of so many winning moves is played, if they are found within so many steps.
const MOVES: usize = 3;
const STEPS: u64 = 50_000;

/// What a winning move leaves. None if the position is no win.
pub fn after_a_winning_move(position: &Position, rng: &mut Rng) -> Result<Option<Position>> {
    let winning = || Ok(if position.value()? == Value::WIN { position.best_moves(MOVES)?.moves } else { Vec::new() });
    Ok(within_steps(STEPS, winning)?.and_then(|(moves, _)| rng.choice(moves)).map(|winning| winning.after))
}

/// Numbers that miss these by 1, in one place or in all.
pub fn near_miss(numbers: &[u64], rng: &mut Rng) -> Vec<u64> {
    let (step, place, is_all) =
        (if rng.bool() { 1 } else { -1 }, rng.usize(..numbers.len().max(1)), rng.usize(..3) == 0);
    let missed = |(index, &number): (usize, &u64)| {
        if is_all || index == place { number.saturating_add_signed(step) } else { number }
    };
    numbers.iter().enumerate().map(missed).collect()
}
