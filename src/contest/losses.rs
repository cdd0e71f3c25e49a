//! A large random position is nearly always a win, so losses are made on purpose.

use crate::{analysis::Position, error::Result, host::monitor::within_steps, search::Value};
use fastrand::Rng;

/// One of so many winning moves is played, if they are found within so many steps.
const MOVES: usize = 3;
const STEPS: u64 = 50_000;

/// What a winning move leaves. None if the position is no win.
pub fn after_a_winning_move(position: &Position, rng: &mut Rng) -> Result<Option<Position>> {
    let winning = || Ok(if position.value()? == Value::WIN { position.best_moves(MOVES)?.moves } else { Vec::new() });
    Ok(within_steps(STEPS, winning)?.and_then(|(moves, _)| rng.choice(moves)).map(|winning| winning.after))
}

/// Numbers that just miss these: by one bit of one of them, or by 1 in one or in all.
pub fn near_miss(numbers: &[u64], rng: &mut Rng) -> Vec<u64> {
    let (mut missed, step) = (numbers.to_vec(), if rng.bool() { 1 } else { -1 });
    let Some(place) = rng.choice(0..numbers.len()) else { return missed };
    match rng.usize(..3) {
        0 => missed[place] ^= 1 << rng.u32(0..=numbers[place].max(1).ilog2()),
        1 => missed[place] = numbers[place].saturating_add_signed(step),
        _ => missed.iter_mut().for_each(|number| *number = number.saturating_add_signed(step)),
    }
    missed
}
