//! The rule and the memo search against the textbook search, and the rule's growth with length.

use crate::measure::{Sheet, cost};
use std::{hint::black_box, time::Instant};

/// The baseline: negamax with cut-offs and no memo, on one array with moves made and undone in place.
fn textbook(row: &mut [u8], calls: &mut u64) -> i8 {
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
            best = best.max(-textbook(row, calls));
            row[cell] = b'*';
            if best == 1 {
                return 1;
            }
        }
    }
    best
}

pub fn run(sheet: &mut Sheet) {
    let (started, mut calls) = (Instant::now(), 0);
    assert_eq!(textbook(black_box(&mut [b'*'; 10]), &mut calls), 0);
    let baseline = started.elapsed().as_secs_f64();
    println!("  the baseline makes {calls} calls on 10 blanks");
    sheet.faster("judge lol", cost("judge lol", "1\n**********\n", 51).seconds, baseline, 1000.0);
    sheet.faster(
        "solve --method search",
        cost("solve lol .......... --method search", "", 21).seconds,
        baseline,
        100.0,
    );

    type Board = fn(usize) -> String;
    let boards: [(&str, Board); 4] = [
        ("even blanks", |cells| ".".repeat(cells)),
        ("odd blanks", |cells| ".".repeat(cells - 1)),
        ("one chain", |cells| format!("L...O.O{}...L", ".......O.O".repeat(cells / 10 - 2))),
        ("one chain, even blanks", |cells| format!("L...O.O{}...LL.O", ".......O.O".repeat(cells / 10 - 2))),
    ];
    let growth = boards.map(|(name, board)| {
        let [small, large] =
            [100_000, 1_000_000].map(|cells| cost("solve lol - --format json", &board(cells), 3).seconds);
        (name, large / small)
    });
    sheet.worst("solve, 1,000,000 cells against 100,000", growth, "times", 15.0);
}
