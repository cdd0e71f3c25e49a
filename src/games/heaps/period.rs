//! Periods of a sequence of Grundy values: proved by a theorem's bound, or only seen.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    /// The first n of the periodic part.
    pub start: u64,
    pub length: u64,
}

/// What vouches for a period, with the most stones that a move takes.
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

/// For each length from 1 up, how far back from the end it holds. This is the Z-algorithm, run backwards.
fn candidates(values: &[u32]) -> impl Iterator<Item = Period> {
    let len = values.len();
    let back = move |index: usize| values[len - 1 - index];
    let mut matched = vec![0u32; len];
    let (mut left, mut right) = (0, 0);
    (1..len).map(move |length| {
        let mut same = if length < right { (matched[length - left] as usize).min(right - length) } else { 0 };
        while length + same < len && back(same) == back(length + same) {
            same += 1;
        }
        if length + same > right {
            (left, right) = (length, length + same);
        }
        matched[length] = same as u32;
        Period { start: (len - length - same) as u64, length: length as u64 }
    })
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

/// The period that explains the most, if it covers half the table and comes round three times.
pub fn seen(values: &[u32]) -> Option<Period> {
    let len = values.len() as u64;
    candidates(values)
        .filter(|period| period.start <= len / 2 && period.start + 3 * period.length <= len)
        .min_by_key(|period| period.start)
}
