//! Grundy values. Each stands for the Nim pile of that size.

use std::{fmt, iter::Sum, ops::Add};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The value of a lost position.
    pub const ZERO: Nimber = Nimber(0);

    /// The minimum excludant: the least value that is not among `values`.
    pub fn mex(values: &[Nimber]) -> Nimber {
        let mut seen = NimberSet::default();
        values.iter().for_each(|&value| seen.insert(value));
        seen.mex()
    }
}

/// The values that some moves lead to.
#[derive(Default)]
pub struct NimberSet {
    /// A bit for each value below 64. Most games have no others, so their searches allocate nothing.
    small: u64,
    large: Vec<u64>,
}

impl NimberSet {
    #[inline(always)]
    pub fn insert(&mut self, Nimber(value): Nimber) {
        if value < 64 { self.small |= 1 << value } else { self.large.push(value) }
    }

    pub fn mex(&self) -> Nimber {
        if self.small != u64::MAX {
            return Nimber(self.small.trailing_ones().into());
        }
        // n values cannot cover all of 64 to 64 + n, so larger ones do not matter.
        let mut seen = vec![false; self.large.len() + 1];
        for &value in &self.large {
            if value - 64 < seen.len() as u64 {
                seen[(value - 64) as usize] = true;
            }
        }
        Nimber(64 + seen.iter().take_while(|&&is_seen| is_seen).count() as u64)
    }
}

/// The value of two games played side by side.
impl Add for Nimber {
    type Output = Nimber;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "nimbers add by xor")]
    fn add(self, other: Nimber) -> Nimber {
        Nimber(self.0 ^ other.0)
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Nimber>>(values: I) -> Nimber {
        values.fold(Nimber::ZERO, Nimber::add)
    }
}

impl From<Nimber> for u64 {
    fn from(value: Nimber) -> u64 {
        value.0
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mex_is_the_first_gap() {
        assert_eq!(Nimber::mex(&[]), Nimber(0));
        assert_eq!(Nimber::mex(&[1, 2].map(Nimber)), Nimber(0));
        assert_eq!(Nimber::mex(&[3, 0, 1, 0].map(Nimber)), Nimber(2));
        assert_eq!(Nimber::mex(&[2, 1, 0].map(Nimber)), Nimber(3));
        assert_eq!(Nimber::mex(&[0, u64::MAX].map(Nimber)), Nimber(1));
    }

    #[test]
    fn mex_is_the_first_gap_among_many_values() {
        for gap in 0..200 {
            let values: Vec<Nimber> = (0..200).chain([u64::MAX]).filter(|&value| value != gap).map(Nimber).collect();
            assert_eq!(Nimber::mex(&values), Nimber(gap));
            assert_eq!(Nimber::mex(&values[..gap as usize]), Nimber(gap));
        }
    }

    #[test]
    fn nimbers_add_without_carries() {
        assert_eq!(Nimber(3) + Nimber(5), Nimber(6));
        assert_eq!([1, 2, 3].map(Nimber).into_iter().sum::<Nimber>(), Nimber::ZERO);
    }
}
