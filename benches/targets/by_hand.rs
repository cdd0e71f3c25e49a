//! Searches that are each written for one game. This is a program of its own, which `baselines.rs` builds.
//!
//! It runs the search that its argument names, and prints the seconds that it took.

use rustc_hash::FxHashMap;
use std::{hint::black_box, time::Instant};

/// The Grundy value of a bar of 8 rows by a memo search, with nothing allocated.
fn chomp(bar: [u8; 8], memo: &mut FxHashMap<[u8; 8], u32>) -> u32 {
    if let Some(&value) = memo.get(&bar) {
        return value;
    }
    let mut seen = 0u128;
    for row in 0..8 {
        for column in u8::from(row == 0)..bar[row] {
            let mut after = bar;
            for length in &mut after[row..] {
                *length = column.min(*length);
            }
            seen |= 1 << chomp(after, memo);
        }
    }
    memo.insert(bar, seen.trailing_ones());
    seen.trailing_ones()
}

/// The usual search, whose three masks are arguments and are shifted a row at a time.
fn queens(all: u32, columns: u32, falling: u32, rising: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let (mut safe, mut count) = (all & !(columns | falling | rising), 0);
    while safe != 0 {
        let bit = safe & safe.wrapping_neg();
        safe ^= bit;
        count += queens(all, columns | bit, (falling | bit) << 1, (rising | bit) >> 1);
    }
    count
}

/// The textbook search: negamax with cut-offs and no memo, on one array with moves made and undone in place.
fn lol(row: &mut [u8], calls: &mut u64) -> i8 {
    *calls += 1;
    if row.windows(3).any(|three| three == b"LOL") {
        return -1;
    }
    let mut best = if row.contains(&b'*') { -1 } else { 0 };
    for cell in 0..row.len() {
        if row[cell] != b'*' {
            continue;
        }
        for letter in *b"LO" {
            row[cell] = letter;
            best = best.max(-lol(row, calls));
            row[cell] = b'*';
            if best == 1 {
                return 1;
            }
        }
    }
    best
}

fn main() {
    let started = Instant::now();
    match std::env::args().nth(1).as_deref() {
        Some("chomp") => assert_eq!(chomp(black_box([12; 8]), &mut FxHashMap::default()), 59),
        Some("queens") => assert_eq!(queens(black_box((1 << 13) - 1), 0, 0, 0), 73_712),
        Some("lol") => {
            let mut calls = 0;
            assert_eq!((lol(black_box(&mut [b'*'; 10]), &mut calls), calls), (0, 363_309_492));
        }
        other => panic!("no search is named {other:?}"),
    }
    println!("{}", started.elapsed().as_secs_f64());
}
