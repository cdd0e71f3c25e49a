//! The shared backtracking search, against one written for queens alone.

use crate::{
    baselines::by_hand,
    measure::{Sheet, cost},
};

pub fn run(sheet: &mut Sheet) {
    sheet.within("solve queens 13", cost("solve queens 13", "", 9).seconds, by_hand("queens", 9), "s", 3.0);
}
