//! The difference trick. The lead of a stretch is how much more its first player gets from it than the other does.
//!
//! lead(i, j) = max(a[i] − lead(i + 1, j), a[j] − lead(i, j − 1)), whoever moves, and whatever was scored before.

use std::{ops::Range, rc::Rc};

/// The leads are kept for this many moves ahead, so that a line of play costs one pass and not one for each move.
const MOVES_AHEAD: usize = 64;

/// Hands `each` the leads of all stretches of one length, from the length 0 up. Only one length is in memory.
pub fn by_length(numbers: &[i64], mut each: impl FnMut(&[i64])) {
    let mut leads = vec![0; numbers.len() + 1];
    each(&leads);
    for length in 1..=numbers.len() {
        for first in 0..=numbers.len() - length {
            let last = first + length - 1;
            leads[first] = (numbers[first] - leads[first + 1]).max(numbers[last] - leads[first]);
        }
        leads.pop();
        each(&leads);
    }
}

pub fn lead_of(numbers: &[i64]) -> i64 {
    let mut whole = 0;
    by_length(numbers, |leads| whole = leads[0]);
    whole
}

/// The leads of the longest stretches of one row.
#[derive(Default)]
pub struct Leads {
    all: Rc<[i64]>,
    stretch: Range<usize>,
    /// By the numbers taken in all, and then by those taken from the left.
    after: Vec<Vec<i64>>,
}

impl Leads {
    pub fn new(all: &Rc<[i64]>, stretch: &Range<usize>) -> Leads {
        let mut after = Vec::new();
        by_length(&all[stretch.clone()], |leads| {
            if leads.len() <= MOVES_AHEAD {
                after.push(leads.to_vec());
            }
        });
        after.reverse();
        Leads { all: all.clone(), stretch: stretch.clone(), after }
    }

    pub fn whole(&self) -> i64 {
        self.after[0][0]
    }

    pub fn get(&self, all: &Rc<[i64]>, stretch: &Range<usize>) -> Option<i64> {
        if !Rc::ptr_eq(&self.all, all) {
            return None;
        }
        let from_left = stretch.start.checked_sub(self.stretch.start)?;
        let from_right = self.stretch.end.checked_sub(stretch.end)?;
        Some(self.after.get(from_left + from_right)?[from_left])
    }
}
