//! Grundy values of octal games, by the sparse-space method.
//!
//! In many games a bit mask divides the values in two: *rare* ones, with an even number of bits under
//! the mask, and *common* ones. The xor of two common values is rare, so a split can reach a common
//! value only if one of its parts is rare. The few splits with a rare part therefore settle all common
//! values. Each rare value below the first missing common one must then be found among the other splits,
//! which is a vector search that usually ends early.

use super::code::{Code, TWO_PILES};
use multiversion::multiversion;

/// Splits compared at a time. The compiler turns a block into a few vector instructions.
const BLOCK: usize = 128;

/// Which values count as rare. Without a mask all do, and the method is a plain search.
#[derive(Clone, Copy, Default)]
struct Space {
    mask: u16,
    /// Some games swap rare and common on every other pile. This is then the parity that swaps.
    alternates: Option<usize>,
}

impl Space {
    fn is_common(self, pile: usize, value: u16) -> bool {
        ((value & self.mask).count_ones() % 2 == 1) ^ (self.alternates == Some(pile % 2))
    }
}

pub struct Sparse {
    code: Code,
    values: Vec<u16>,
    /// The values last to first, so that both parts of successive splits lie in order in memory.
    reversed: Vec<u16>,
    /// A power of two above every value so far.
    bound: usize,
    space: Space,
    rare_piles: Vec<u32>,
    rare_values: Vec<u16>,
    /// Values to be marked. Collecting them first keeps loads and scattered stores in separate loops.
    found: Vec<u16>,
    seen: Box<[bool; 1 << 16]>,
}

// The hot loops use indices: without link-time optimisation, `zip` is not inlined and they are not vectorised.
#[inline(always)]
fn has_xor(left: &[u16], right: &[u16], wanted: u16) -> bool {
    let right = &right[..left.len()];
    (0..left.len()).fold(false, |any, at| any | (left[at] ^ right[at] == wanted))
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn find_xor(left: &[u16], right: &[u16], wanted: u16) -> Option<usize> {
    let ((left_blocks, left_rest), (right_blocks, right_rest)) =
        (left.as_chunks::<BLOCK>(), right.as_chunks::<BLOCK>());
    for block in 0..left_blocks.len() {
        if has_xor(&left_blocks[block], &right_blocks[block], wanted) {
            return Some(block * BLOCK);
        }
    }
    has_xor(left_rest, right_rest, wanted).then_some(left.len())
}

/// Reads four values to a word, so that few loads have to wait behind the stores.
#[inline(never)]
fn mark_all(seen: &mut [bool; 1 << 16], values: &[u16]) {
    let (blocks, rest) = values.as_chunks::<16>();
    for block in blocks {
        let (fours, _) = block.as_chunks::<4>();
        let word = |at: usize| fours[at].iter().rev().fold(0, |word, &value| word << 16 | u64::from(value));
        for word in [word(0), word(1), word(2), word(3)] {
            for shift in [0, 16, 32, 48] {
                seen[usize::from((word >> shift) as u16)] = true;
            }
        }
    }
    rest.iter().for_each(|&value| seen[usize::from(value)] = true);
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn gather(found: &mut Vec<u16>, piles: &[u32], values: &[u16], other: &[u16]) {
    let Some(last) = other.len().checked_sub(1) else { return };
    let start = found.len();
    found.resize(start + piles.len(), 0);
    let (slots, values) = (&mut found[start..][..piles.len()], &values[..piles.len()]);
    for at in 0..piles.len() {
        slots[at] = values[at] ^ other[(piles[at] as usize - 1).min(last)];
    }
}

impl Sparse {
    pub fn new(code: &Code) -> Self {
        let (values, reversed, rare_piles, rare_values) = Default::default();
        Sparse {
            code: code.clone(),
            values,
            reversed,
            bound: 1,
            space: Space::default(),
            rare_piles,
            rare_values,
            found: Vec::new(),
            seen: Box::new([false; 1 << 16]),
        }
    }

    /// Makes room for `len` values in all, and picks the mask under which those so far are least often rare.
    pub fn prepare(&mut self, len: usize) {
        self.reversed = vec![0; len - self.values.len()];
        self.reversed.extend(self.values.iter().rev());
        self.space = self.sparsest().unwrap_or_default();
        (self.rare_piles, self.rare_values) = Default::default();
        for pile in 1..self.values.len() {
            self.note_if_rare(pile);
        }
    }

    fn note_if_rare(&mut self, pile: usize) {
        if self.space.mask != 0 && pile > 0 && !self.space.is_common(pile, self.values[pile]) {
            self.rare_piles.push(pile as u32);
            self.rare_values.push(self.values[pile]);
        }
    }

    /// A Walsh-Hadamard transform of the value counts gives rare minus common for every mask at once.
    fn sparsest(&self) -> Option<Space> {
        let splitting = || (0..self.code.digits.len()).filter(|&taken| self.code.digits[taken] & TWO_PILES != 0);
        let parity = splitting().next()? % 2;
        // Alternation keeps "common xor common is rare" only if all splitting moves take the same parity.
        let may_alternate = splitting().all(|taken| taken % 2 == parity);
        let mut sums = vec![0i64; 2 * self.bound];
        for (pile, &value) in self.values.iter().enumerate() {
            sums[usize::from(value) * 2 + (pile + parity) % 2] += 1;
        }
        for half in (0..sums.len().ilog2()).map(|level| 1 << level) {
            for block in sums.chunks_mut(2 * half) {
                for index in 0..half {
                    (block[index], block[index + half]) =
                        (block[index] + block[index + half], block[index] - block[index + half]);
                }
            }
        }
        let best = (2..sums.len()).filter(|mask| may_alternate || mask % 2 == 0).min_by_key(|&mask| sums[mask])?;
        let (all, rare) = (self.values.len() as i64, (self.values.len() as i64 + sums[best]) / 2);
        // A rare pile costs a scattered load, which is worth about this many vector comparisons.
        (rare * 32 < all)
            .then_some(Space { mask: (best / 2) as u16, alternates: (best % 2 == 1).then_some(1 - parity) })
    }

    /// The values of the smaller and the larger part, for each split of `rest` stones.
    fn parts(&self, digit: u8, rest: u64) -> (&[u16], &[u16]) {
        match self.code.splits(digit, rest) as usize {
            0 => (&[], &[]),
            splits => (&self.values[1..][..splits], &self.reversed[self.reversed.len() - rest as usize..][..splits]),
        }
    }

    /// The next value and the work that it took, or None if it needs more than 16 bits.
    pub fn next(&mut self) -> Option<(u32, u64)> {
        let pile = self.values.len();
        let mut work = self.mark(pile) + self.bound;
        let mut reached = |value: u16| {
            let by_split = |(digit, rest)| {
                let (left, right) = self.parts(digit, rest);
                let found = find_xor(left, right, value);
                work += found.unwrap_or(left.len()) / 16;
                found.is_some()
            };
            !self.space.is_common(pile, value) && self.code.takes(pile as u64).any(by_split)
        };
        let unmarked = (0..self.bound).filter(|&value| !self.seen[value]);
        let value = unmarked.into_iter().find(|&value| !reached(value as u16)).unwrap_or(self.bound);
        self.seen[..self.bound].fill(false);
        self.bound = self.bound.max((value + 1).next_power_of_two());
        self.values.push(value.try_into().ok()?);
        let mirror = self.reversed.len() - 1 - pile;
        self.reversed[mirror] = value as u16;
        self.note_if_rare(pile);
        Some((value as u32, work as u64))
    }

    /// Marks the moves that do not split, every split with a rare part, and the first few others.
    fn mark(&mut self, pile: usize) -> usize {
        let (values, seen, mut work) = (&self.values, &mut *self.seen, 0);
        for (digit, rest) in self.code.takes(pile as u64) {
            let splits = self.code.splits(digit, rest) as usize;
            if Code::leaves_whole(digit, rest) {
                seen[usize::from(values[rest as usize])] = true;
            }
            if splits == 0 {
                continue;
            }
            let rest = rest as usize;
            let usable = self.rare_piles.iter().rposition(|&rare| (rare as usize) < rest).map_or(0, |last| last + 1);
            let equal_halves = (self.code.unequal && rest.is_multiple_of(2)).then_some(rest as u32 / 2);
            let halves = equal_halves.and_then(|half| self.rare_piles.binary_search(&half).ok());
            // Seen from `rest`, the other part of a split with part `a` is at index `a - 1`.
            let other = &self.reversed[self.reversed.len() - rest..];
            let start = self.found.len();
            gather(&mut self.found, &self.rare_piles[..usable], &self.rare_values[..usable], other);
            if let Some(forbidden) = halves {
                self.found.swap_remove(start + forbidden);
            }
            // Most rare values turn up early, and marking is cheaper than a search for each.
            let plenty = 3 * self.bound;
            let early = splits.min(if self.space.mask == 0 { plenty } else { usable.clamp(self.bound / 2, plenty) });
            self.found.extend(values[1..=early].iter().zip(other).map(|(a, b)| a ^ b));
            work += usable + early;
        }
        mark_all(seen, &self.found);
        self.found.clear();
        work
    }
}
