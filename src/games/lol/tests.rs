//! The rule against plain search, and the proof of the rule.

use super::{
    patterns::{Found, PATTERNS},
    pieces, proof,
    rules::{Board, Cell, Lol},
    scan::with_scan,
    studies, theory,
    variants::trim,
};
use crate::{
    analysis::{Recording, budgets},
    games::{
        prelude::*,
        tests::{Oracle, position, seeded},
    },
    search::{Cutoff, Memo, negamax},
};
use proptest::prelude::{ProptestConfig, Strategy, any, prop, prop_assert_eq, proptest};

fn boards(cells: u32) -> impl Iterator<Item = Board> {
    (0..3usize.pow(cells))
        .map(move |code| Board((0..cells).map(|place| Cell::ALL[code / 3usize.pow(place) % 3]).collect()))
}

/// No cut-off, and a memo with no symmetry.
fn plain_search() -> impl FnMut(&Board) -> Outcome {
    let mut memo = Memo::exact();
    move |board| negamax(&Lol, board, &Cutoff::Never, &mut memo, &mut budgets::full()).unwrap()
}

#[test]
fn the_rule_agrees_with_search_on_every_board_of_up_to_twelve_cells() {
    for cells in 1..=12 {
        let mut search = plain_search();
        boards(cells).for_each(|board| assert_eq!(board.outcome(), search(&board), "{board}"));
    }
}

#[test]
fn lengths_and_best_moves_agree_with_search() {
    let mut oracle = Oracle::default();
    (1..=7).flat_map(boards).for_each(|board| oracle.check(&format!("lol {board}")));
    for board in ["L...O.O...L", ".........", "L..L...L..", "L.....L..L."] {
        oracle.check(&format!("lol {board}"));
    }
}

#[test]
fn the_rule_that_the_product_runs_obeys_negamax_on_all_boards() {
    let check = with_scan(proof::check).unwrap();
    assert_eq!((check.wrong, check.states), (None, 104));
}

#[test]
fn without_any_one_pattern_the_proof_fails_on_a_shortest_wrong_board() {
    let mut search = plain_search();
    for pattern in PATTERNS {
        let mut scan = studies::without(pattern);
        let (board, said, truth) = proof::check(&mut scan).unwrap().wrong.expect(pattern);
        assert_eq!((scan.judge(&board.0).0, search(&board)), (said, truth), "{pattern}");
        assert_ne!(said, truth);
        let mut shorter_boards = (1..board.0.len() as u32).flat_map(boards);
        assert!(shorter_boards.all(|shorter| scan.judge(&shorter.0).0 == shorter.outcome()), "{pattern}");
    }
}

#[test]
fn call_counts_are_those_of_the_textbook_searches() {
    for (board, counts) in [("L..L...L", [3595, 182, 142, 89]), (".......", [792_663, 133_951, 127_197, 6140])] {
        let calls = |variant| {
            position(&format!("lol {board}")).record(Some(variant), Recording::first(0)).unwrap().totals.calls
        };
        assert_eq!(["plain", "cutoff-l", "cutoff", "memo"].map(calls), counts);
    }
}

#[test]
fn the_lessons_shortcuts_are_sound() {
    let mut memos = studies::SEARCHES.map(|(_, _, key)| key.map_or_else(Memo::exact, Memo::keyed));
    for board in (1..=9).flat_map(boards) {
        assert_eq!(trim(&board, 2).outcome(), board.outcome(), "{board}");
        for memo in &mut memos {
            let searched = negamax(&Lol, &board, &Cutoff::Always, memo, &mut budgets::full());
            assert_eq!(searched, Ok(board.outcome()), "{board}");
        }
    }
}

#[test]
fn empty_rows() {
    for cells in (1..=40).chain([2000, 2001]) {
        let expected = match cells % 2 {
            1 if cells >= 7 => Outcome::Win,
            0 if cells >= 16 => Outcome::Loss,
            _ => Outcome::Draw,
        };
        assert_eq!(Board::empty(cells).outcome(), expected, "{cells}");
    }
}

/// Long boards from parts of patterns, since random letters would offer a win at once.
fn long_board() -> impl Strategy<Value = Board> {
    let parts = ["L...", "...L", "O.O", ".......", "OO", "LL", "OOLLOO", "OO..OO", "OO.OO", ".", "OO....OO"];
    prop::collection::vec(prop::sample::select(parts.to_vec()), 1..16)
        .prop_map(|parts| Board::parse(&parts.concat()).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 200, ..seeded(600) })]

    #[test]
    fn one_pass_values_every_move(board in long_board().prop_filter("over", |board| !board.has_lol())) {
        let one_by_one: Vec<Outcome> = board.moves().map(|mv| -board.play(&mv).outcome()).collect();
        prop_assert_eq!(board.move_values(), one_by_one);
    }

    #[test]
    fn a_pattern_lies_within_one_piece(board in long_board().prop_filter("not quiet", Board::is_quiet)) {
        let found = pieces(&board).map(|piece| board.part(piece).found()).max();
        prop_assert_eq!(found.unwrap_or(Found::Nothing), board.found());
        prop_assert_eq!(board.locate().map_or(Found::Nothing, |found| found.found), board.found());
        prop_assert_eq!(pieces(&board).map(|piece| board.part(piece).blanks()).sum::<usize>(), board.blanks());
    }

    #[test]
    fn the_plan_keeps_the_value_to_the_end_against_any_safe_defence(board in long_board(), seed in any::<u64>()) {
        let (mut board, mut rng) = (board, Rng::with_seed(seed));
        while let Some(mv) = theory::plan(&board) {
            prop_assert_eq!(-board.play(&mv).outcome(), board.outcome(), "{} {}", board, mv);
            board = board.play(&mv);
            let safe: Vec<_> = board.moves().filter(|&reply| board.is_safe(reply)).collect();
            board = rng.choice(safe).map_or(board.clone(), |reply| board.play(&reply));
        }
        prop_assert_eq!(board.moves().count(), 0);
    }
}

#[test]
fn a_long_chain_is_forced_to_a_trap() {
    let chain = Board::parse(&format!("L...O.O{}...L", ".......O.O".repeat(30))).unwrap();
    assert_eq!(chain.outcome(), Outcome::Win);
    assert!(theory::has_trap(&theory::forcing_line(&chain, 200).unwrap().last().unwrap().1));
}
