//! The code of an octal game.

use crate::games::prelude::*;

const OCTAL_DIGITS: usize = 32;

/// Digit k says what taking k stones may leave, as a sum of these.
pub const NOTHING: u8 = 1;
pub const ONE_PILE: u8 = 2;
pub const TWO_PILES: u8 = 4;

#[derive(Clone)]
pub struct Code {
    pub digits: Vec<u8>,
    /// The two piles must differ, as in Grundy's game. No periodicity theorem covers that.
    pub unequal: bool,
}

impl Code {
    pub fn parse(text: &str) -> Result<Code> {
        let text = typed::plain(text);
        let parts = text.trim().split_once('.').filter(|(whole, digits)| {
            ["", "0", "4"].contains(whole) && digits.bytes().all(|digit| matches!(digit, b'0'..=b'7'))
        });
        let Some((whole, digits)) = parts.filter(|(whole, digits)| *whole == "4" || !digits.is_empty()) else {
            bail!("octal-code", text = words::clip(&text, 40));
        };
        let digits = digits.trim_end_matches('0');
        if digits.len() > OCTAL_DIGITS {
            return Err(over_limit!("octal-long", most = OCTAL_DIGITS));
        }
        let first = if whole == "4" { TWO_PILES } else { 0 };
        let digits = std::iter::once(first).chain(digits.bytes().map(|digit| digit - b'0')).collect();
        Ok(Code { digits, unequal: false })
    }

    pub fn unequal_split() -> Code {
        Code { digits: vec![TWO_PILES], unequal: true }
    }

    /// Each digit that applies to a pile, with the stones that taking for it leaves.
    pub fn takes(&self, pile: u64) -> impl Iterator<Item = (u8, u64)> {
        self.digits.iter().zip(0..=pile).map(move |(&digit, taken)| (digit, pile - taken))
    }

    /// Whether the digit lets `rest` stones stay in one piece.
    pub fn leaves_whole(digit: u8, rest: u64) -> bool {
        digit & if rest == 0 { NOTHING } else { ONE_PILE } != 0
    }

    /// How many ways the digit has to split `rest` stones: the smaller part runs from 1 to this.
    pub fn splits(&self, digit: u8, rest: u64) -> u64 {
        if digit & TWO_PILES == 0 { 0 } else { rest.saturating_sub(self.unequal.into()) / 2 }
    }

    pub fn in_words(&self) -> String {
        if self.unequal {
            return t!("split-rules");
        }
        let clauses = self.digits.iter().enumerate().filter(|(_, digit)| **digit != 0).map(|(taken, digit)| {
            let ways = [(NOTHING, t!("octal-nothing")), (ONE_PILE, t!("octal-one")), (TWO_PILES, t!("octal-two"))];
            let ways = ways.into_iter().filter(|(bit, _)| digit & bit != 0).map(|(_, way)| way);
            let left = ways.reduce(|first, second| t!("either", first, second)).unwrap_or_default();
            t!("octal-clause", taken, left)
        });
        match words::join(clauses, &t!("list-semicolon")) {
            clauses if clauses.is_empty() => t!("octal-no-move"),
            clauses => t!("octal-in-words", clauses),
        }
    }
}
