//! Moves that may leave two piles where one stood: `7→2+4`.

/// What a move leaves of a pile: two parts, the smaller first, and 0 for none.
pub type Parts = [u64; 2];

/// The piles that stand where the old one stood. One that was emptied stays, as 0.
pub fn piles_left(parts: &Parts) -> &[u64] {
    if parts[0] == 0 { &parts[1..] } else { parts }
}
