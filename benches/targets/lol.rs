//! The rule and the memo search against the textbook search, and the rule's growth with length.

use crate::{
    baselines::by_hand,
    measure::{Sheet, cost},
};

pub fn run(sheet: &mut Sheet) {
    let baseline = by_hand("lol", 1);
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
