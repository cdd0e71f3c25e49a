//! Luogu P8658: a count, then one board of LOL a line.

use super::common::listed;
use crate::{
    analysis::budgets,
    games::{
        lol::{
            rules::{Board, Cell},
            variants,
        },
        prelude::*,
    },
};

const LONGEST: usize = 19;

pub static LUOGU_P8658: ListedProblem = ListedProblem {
    format: Format::new(Layout::Counted, Shape::Row { letters: "*LO", read }),
    limits: Limits { items: 1..=LONGEST as u64, numbers: 0..=2 },
    most_cases: 9,
    sample: "4\n***\nL**L\nL**L***L\nL*****L\n",
    answer: |case| Ok(answer(board(case).outcome())),
    allows: is_in_play,
    edge_cases,
    random: Some(random),
    pitfalls: &[
        Pitfall {
            name: "no-undo",
            describe: || t!("lol-pitfall-undo"),
            answer: |case| variants::without_undo(&board(case), &mut budgets::of_calls(100_000)).ok().map(answer),
        },
        Pitfall {
            name: "combined-halves",
            describe: || t!("lol-pitfall-halves"),
            answer: |case| Some(answer(variants::combined(&board(case)))),
        },
        Pitfall {
            name: "parity-guess",
            describe: || t!("lol-pitfall-parity"),
            answer: |case| Some(answer(variants::parity_guess(&board(case)))),
        },
        Pitfall {
            name: "tight-trim",
            describe: || t!("lol-pitfall-trim"),
            answer: |case| Some(answer(variants::trim(&board(case), 1).outcome())),
        },
    ],
    ..listed("luogu-p8658", "Luogu P8658", "填字母游戏", "lol")
};

fn answer(outcome: Outcome) -> Answer {
    (outcome as i8).to_string().into()
}

/// The statement gives a game that is under way, and does not say what a finished one is worth.
fn is_in_play(case: &[u64]) -> bool {
    let board = board(case);
    !board.has_lol() && board.blanks() > 0
}

fn board(case: &[u64]) -> Board {
    Board(case.iter().map(|&cell| Cell::ALL[cell as usize]).collect())
}

fn read(line: &str) -> Result<Case> {
    let board = Board::parse(line)?;
    let words = line.split_whitespace().count();
    if words > 1 && words < board.0.len() {
        bail!("lol-spaces");
    }
    Ok(board.to_case())
}

fn edge_cases() -> Vec<Case> {
    let empty = (1..=LONGEST).map(Board::empty);
    let rare = [
        "L...O.O...L",
        "L...O.O...LO.",
        ".......O.O...L",
        ".......O.O.......",
        ".......OO.......",
        "L.................L",
        "LLOOLLOOLLOOLLOOLL.",
    ];
    empty.chain(rare.into_iter().flat_map(Board::parse)).map(|board| board.to_case()).collect()
}

/// Random letters nearly always offer a win at once, so the board is filled by safe moves.
fn random(rng: &mut Rng, most: u64) -> Case {
    let cells = rng.usize(1..=most.clamp(1, LONGEST as u64) as usize);
    let mut board = Board::empty(cells);
    for _ in 0..rng.usize(0..cells) {
        let safe: Vec<_> = board.moves().filter(|&mv| board.is_safe(mv)).collect();
        board = rng.choice(safe).map_or(board.clone(), |mv| board.play(&mv));
    }
    if rng.usize(..4) == 0 {
        board.0[rng.usize(..cells)] = Cell::ALL[rng.usize(..3)];
    }
    board.to_case()
}
