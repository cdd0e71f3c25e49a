//! Periods of a sequence of Grundy values that a theorem's bound proves.

pub use crate::analysis::tables::pattern::Period;
use crate::analysis::tables::pattern::candidates;

/// The theorem that proves a period, with the most stones that a move takes.
#[derive(Clone, Copy)]
pub enum Theorem {
    /// A value depends only on the window before it, so one repeated window repeats for ever.
    Window(u64),
    GuySmith(u64),
}

impl Theorem {
    /// G(n + length) = G(n) must be checked from the start up to, but not including, this n.
    pub fn bound(self, period: Period) -> u64 {
        match self {
            Theorem::Window(most) => period.start + most,
            // Its proof shrinks one part of a split by a period, and that part must stay non-empty.
            Theorem::GuySmith(most) => 2 * period.start.max(1) + period.length + most,
        }
    }
}

/// The period, if its bound is met. Otherwise, how many values the nearest candidate would need.
pub fn proved(values: &[u32], theorem: Theorem) -> Result<Period, usize> {
    let mut nearest = 2 * values.len();
    for period in candidates(values) {
        nearest = nearest.min((theorem.bound(period) + period.length) as usize);
        if nearest <= values.len() {
            return Ok(period);
        }
    }
    Err(nearest)
}
