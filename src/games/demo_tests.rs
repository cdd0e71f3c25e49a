//! The puzzles and the given trees, against searches that share no code with them.

use super::tests::{Oracle, check_bounds, moves, position, seeded};
use crate::{
    analysis::{Position, Recording, trace::StepKind},
    document::Figure,
    games::open,
    host::files::Files,
    language::{typed::numbers_in, words::join},
    random::Rng,
    search::Value,
};
use itertools::Itertools;
use proptest::prelude::*;

/// The count, and the calls that a search made for it.
fn run(at: &Position, variant: &str) -> (i64, u64) {
    let totals = at.record(Some(variant), Recording::first(0)).unwrap().totals;
    (totals.value.unwrap().number().whole().unwrap(), totals.calls)
}

/// Checks the shortcut and both right searches on this board and on all that can follow, those with a fault too.
fn check_all_boards(at: &Position) -> i64 {
    let successors = moves(at);
    let count = run(at, "plain").0;
    assert_eq!((at.value().unwrap().number().whole().unwrap(), run(at, "prune").0), (count, count), "{at:?}");
    assert_eq!(at.without_theory().value().unwrap().number().whole().unwrap(), count, "{at:?}");
    assert_eq!(position(&format!("{} {}", at.game(), at.text())), *at);
    if !successors.is_empty() {
        assert_eq!(successors.iter().map(|successor| check_all_boards(&successor.after)).sum::<i64>(), count, "{at:?}");
    }
    count
}

fn with_rejected(line: &str) -> Position {
    position(line).with_rejected()
}

fn subsets(target: u64, items: &[u64]) -> u64 {
    items.iter().copied().powerset().filter(|subset| subset.iter().sum::<u64>() == target).count() as u64
}

#[test]
fn queens_have_their_known_counts_and_calls() {
    let counts: Vec<i64> =
        (1..=11).map(|n| position(&format!("queens {n}")).value().unwrap().number().whole().unwrap()).collect();
    assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680]);
    assert_eq!(run(&position("queens 8"), "prune"), (92, 2057));
    assert_eq!(run(&position("queens 4"), "plain"), (2, 1 + 4 + 16 + 64 + 256));
    assert_eq!(run(&position("queens 8"), "no-undo"), (0, 9));
}

#[test]
fn every_shortcut_equals_the_search_that_checks_only_at_the_leaves() {
    for n in 1..=6 {
        check_all_boards(&with_rejected(&format!("queens {n}")));
    }
    for n in 1..=5 {
        assert_eq!(check_all_boards(&with_rejected(&format!("permutations {n}"))), (1..=n).product::<i64>());
    }
    for code in 0..4u64.pow(4) {
        let items = [0, 1, 2, 3].map(|place| code / 4u64.pow(place) % 4);
        for target in 0..=6 {
            let at = with_rejected(&format!("subset-sum {target} {}", join(items, " ")));
            assert_eq!(check_all_boards(&at) as u64, subsets(target, &items));
        }
    }
}

#[test]
fn the_largest_puzzles_do_not_overflow() {
    assert_eq!(position("permutations 20").value(), Ok(Value::Solutions(2_432_902_008_176_640_000)));
    assert_eq!(position(&format!("subset-sum 0 {}", "0 ".repeat(40))).value(), Ok(Value::Solutions(1 << 40)));
    let huge = position(&format!("subset-sum 1e18 {}", "1e18 ".repeat(40)));
    assert_eq!((huge.value(), run(&huge, "prune").0), (Ok(Value::Solutions(40)), 40));
    let almost_full = "queens 32 / 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 3 1 7 9 11 13 15 17 19 21 23 25 27";
    assert_eq!(position(almost_full).value(), Ok(Value::Solutions(run(&position(almost_full), "prune").0 as u64)));
}

#[test]
fn every_board_of_a_search_that_forgets_to_undo_can_be_typed_back() {
    for line in ["queens 6", "permutations 3", "subset-sum 9 3 34 4 12 5 2"] {
        let at = position(line);
        let trace = at.record(Some("no-undo"), Recording::first(10_000)).unwrap();
        for step in &trace.log.steps {
            let typed = position(&format!("{} {}", at.game(), trace.log.text(step.position)));
            assert_eq!(typed.text(), trace.log.text(step.position));
            assert_eq!(typed.value().unwrap().number().whole().unwrap(), run(&typed, "plain").0, "{typed:?}");
        }
    }
}

#[test]
fn a_rejected_square_is_shown_on_a_line_from_a_queen() {
    let trace = position("queens 6").record(None, Recording::first(10_000)).unwrap();
    let rejections = (0..trace.log.steps.len()).filter(|&at| trace.log.steps[at].kind == StepKind::Reject);
    assert_eq!(rejections.clone().count(), 742);
    for rejection in rejections.map(|at| trace.rejection(at).unwrap()) {
        let Figure::Grid(grid) = &rejection.figure else { panic!() };
        let squares = (0..6).flat_map(|row| (0..6).map(move |column| (row, column)));
        let marked: Vec<(usize, usize)> = squares.filter(|&(row, column)| grid.rows[row][column].marked).collect();
        let ((row, column), (last_row, last_column)) = (marked[0], marked[marked.len() - 1]);
        assert_eq!([&grid.rows[row][column].face.text, &grid.rows[last_row][last_column].face.text], ["Q", "×"]);
        assert_eq!(rejection.name, format!("r{}c{}", last_row + 1, last_column + 1));
        let line = if column == last_column { "column" } else { "diagonal" };
        assert!(column == last_column || column.abs_diff(last_column) == last_row - row);
        assert_eq!(rejection.reason, format!("same {line} as the queen on r{}c{}", row + 1, column + 1));
    }
}

#[test]
fn solutions_are_counted_as_they_are_found() {
    let trace = position("queens 5").record(None, Recording::first(10_000)).unwrap();
    let mut found = 0;
    for (at, step) in trace.log.steps.iter().enumerate() {
        found += u64::from(step.kind == StepKind::End);
        assert_eq!(trace.solutions(at), found);
    }
    assert_eq!(found, 10);
}

/// Every full board of 4 by 4, from rows that are permutations.
fn full_sudokus() -> Vec<String> {
    let rows: Vec<String> = "1234".chars().permutations(4).map(String::from_iter).collect();
    let boards = itertools::iproduct!(&rows, &rows, &rows, &rows).map(|(a, b, c, d)| format!("{a}{b}{c}{d}"));
    let are_apart = |a: usize, b: usize| a % 4 != b % 4 && (a / 8, a % 4 / 2) != (b / 8, b % 4 / 2);
    let is_right = |board: &[u8]| (0..16).tuple_combinations().all(|(a, b)| board[a] != board[b] || are_apart(a, b));
    boards.filter(|board| is_right(board.as_bytes())).collect()
}

#[test]
fn every_search_of_a_small_sudoku_counts_the_full_boards_that_agree_with_it() {
    let (full, mut rng) = (full_sudokus(), Rng::with_seed(1));
    assert_eq!(position("sudoku 0000/0000/0000/0000").value(), Ok(Value::Solutions(288)));
    for round in 0..400 {
        // Some have a digit changed, which may clash or only leave no solution.
        let mut cells = full[rng.usize(..full.len())].clone().into_bytes();
        cells[rng.usize(..16)] = rng.u8(b'1'..=b'4');
        rng.choose_multiple(0..16, round % 17).into_iter().for_each(|cell| cells[cell] = b'.');
        let agrees = |board: &&String| board.bytes().zip(&cells).all(|(digit, &cell)| cell == b'.' || cell == digit);
        let (count, at) =
            (full.iter().filter(agrees).count(), position(&format!("sudoku {}", str::from_utf8(&cells).unwrap())));
        assert_eq!(at.text().replace('/', "").as_bytes(), cells);
        assert_eq!([at.value(), at.without_theory().value()], [0; 2].map(|_| Ok(Value::Solutions(count as u64))));
        for variant in ["prune", "fewest", "plain"].into_iter().take(if round % 17 <= 4 { 3 } else { 2 }) {
            assert_eq!(run(&at, variant).0, count as i64, "{at:?} {variant}");
        }
    }
}

#[test]
fn a_large_sudoku_has_one_count_by_every_search_and_each_rejection_shows_its_clash() {
    let board = ".9......5/7.842.3../254....../4......6./..96824../.2......7/......624/..7.645.1/6......7.";
    for board in [board.into(), board.replace("254", "..."), board.replace(".9..", ".1..")] {
        let at = position(&format!("sudoku {board}"));
        let count = at.value().unwrap().number().whole().unwrap();
        assert_eq!([run(&at, "prune").0, run(&at, "fewest").0], [count; 2], "{board}");
    }
    let trace = position(&format!("sudoku {board}")).record(Some("fewest"), Recording::first(10_000)).unwrap();
    let rejections: Vec<_> = (0..trace.log.steps.len()).filter_map(|at| trace.rejection(at)).collect();
    assert_eq!(rejections.len(), 664);
    for rejection in rejections {
        let Figure::Grid(grid) = &rejection.figure else { panic!() };
        let numbers = |text: &str| Vec::from_iter(numbers_in(text).into_iter().map(|number| number as usize - 1));
        let ([row, column, digit], [same, other_row, other_column]) =
            (numbers(&rejection.name).try_into().unwrap(), numbers(&rejection.reason).try_into().unwrap());
        let shares = match rejection.reason.split(' ').nth(1).unwrap() {
            "row" => row == other_row,
            "column" => column == other_column,
            _ => (row / 3, column / 3) == (other_row / 3, other_column / 3),
        };
        assert!(shares && digit == same && grid.rows[row][column].marked && grid.rows[other_row][other_column].marked);
    }
}

#[test]
fn a_sudoku_reads_the_same_however_it_is_typed() {
    let read = |typed: &str| open("sudoku", &[typed.into()], &Files::COURSE).map(|at| at.text());
    for typed in ["1004041020400300", "1 . | . 4\n. 4 | 1 .\n----+----\n2 . | 4 .\n. 3 | . .", "１..4／.41./2.4./.3__/"]
    {
        assert_eq!(read(typed).unwrap(), "1..4/.41./2.4./.3..");
    }
    for (typed, fault) in [
        ("1..4/.41./2.4/.3..", "the number of cells in row 3 is 3"),
        ("1..4/.41./2.4.", "a board has 4 or 9 rows"),
        ("1..4/.51./2.4./.3..", "r2c2 holds “5”"),
        ("123", "a board has 16 or 81 cells"),
    ] {
        assert!(read(typed).unwrap_err().to_string().starts_with(fault), "{typed}");
    }
}

fn tree() -> impl Strategy<Value = String> {
    let fork = |inner| prop::collection::vec(inner, 1..4).prop_map(|children| format!("[{}]", join(children, ",")));
    r"-?([0-4]|[01]\.(25|5|50)|inf)".prop_recursive(5, 60, 3, fork)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn meeting_in_the_middle_counts_every_subset(target in 0..60u64, items in prop::collection::vec(0..20u64, 1..13)) {
        let at = position(&format!("subset-sum {target} {}", join(&items, " ")));
        prop_assert_eq!(at.value(), Ok(Value::Solutions(subsets(target, &items))));
    }

    #[test]
    fn alpha_beta_gives_the_score_of_any_tree_in_any_order(tree in tree(), mover in "(min)?") {
        let (line, mut oracle) = (format!("minimax {mover} {tree}"), Oracle::default());
        oracle.check(&line);
        let at = position(&line);
        let trace = at.record(None, Recording::first(100_000)).unwrap();
        check_bounds(&trace, 0, &at, &mut oracle, &mut [0, 0]);
        let mut report = crate::document::Report::default();
        at.teaching().study("order", 0, &mut report).unwrap();
        prop_assert_eq!(&report.facts["calls.given"], &trace.totals.calls.to_string());
        let scores: Vec<&str> = report.tables().flat_map(|table| &table.rows).map(|row| row[row.len() - 3].text.as_str()).collect();
        prop_assert_eq!(scores, vec![at.value().unwrap().returned(); 3]);
    }
}

#[test]
fn the_best_order_sees_the_fewest_leaves_that_an_even_tree_allows() {
    for (width, depth, seed) in (2..=4u64).flat_map(|width| (1..=5u32).map(move |depth| (width, depth, width + 9))) {
        let mut report = crate::document::Report::default();
        position(&format!("minimax random {seed} {width} {depth}")).teaching().study("order", 0, &mut report).unwrap();
        let fewest = width.pow(depth.div_ceil(2)) + width.pow(depth / 2) - 1;
        assert_eq!(report.facts["leaves.best"], fewest.to_string());
        assert_eq!(report.facts["leaves"], width.pow(depth).to_string());
    }
}

#[test]
fn a_tree_reads_the_same_however_it_is_typed() {
    for typed in [
        "[[3,-1],[+2],5]",
        "max [ [3, -1], [2], 5, ]",
        "((3 -1) (2) 5)",
        "【【３，−1】，{2}，5】",
        "[[3,-1]\n[2]\n5]",
        "MAX[MIN[3.0,-1] min[2] 5]",
    ] {
        assert_eq!(open("minimax", &[typed.into()], &Files::COURSE).unwrap().text(), "[[3,-1],[2],5]");
    }
}

#[test]
fn a_fault_in_a_tree_is_named_with_its_column() {
    for (typed, fault) in [
        ("[[3,12],[2,4]", "column 1: this “[” is never closed"),
        ("min [1,[2,[3]", "column 8: this “[” is never closed"),
        ("[3,12],[2,4]]", "column 7: the tree has ended"),
        ("[1,2]]", "column 6: this “]” closes nothing"),
        ("[1,(2]]", "column 6: this “]” does not match the “(” in column 4"),
        ("[1,[],2]", "column 5: the list that ends here is empty"),
        ("[1,,2]", "column 4: nothing comes before"),
        ("[1,2.5.1]", "column 4: “2.5.1” is not a score"),
        ("[1,1/2]", "column 4: “1/2” is not a score"),
        ("[0.1234567890123456]", "column 2: “0.1234567890123456” is too long"),
        ("[1,000,2]", "column 4: “000” looks like"),
        ("1 2", "column 3: the tree has ended"),
        (&"[".repeat(5000), "column 101: lists nest at most 100 deep"),
        ("A[B[1],b[2]]", "column 8: the node in column 3 is also named"),
        ("A[B,2]", "column 3: “B” is a name with nothing"),
        ("max[max[1,2]]", "column 5: “max” does not move here"),
        ("A[B<i>[1]]", "column 3: “B<i>” cannot name"),
        ("min", "the tree is missing"),
        ("random 1 10 6", "a tree has at most 100,000 leaves"),
    ] {
        let error = open("minimax", &[typed.into()], &Files::COURSE).unwrap_err().to_string();
        assert!(error.starts_with(fault), "{typed}: {error}");
    }
}

#[test]
fn alpha_beta_scores_every_board_of_tictactoe_as_negamax_does() {
    for at in crate::analysis::tables::reachable(&position("tictactoe X../.../...")).unwrap() {
        let for_x = if at.rules().player() == Some(crate::search::Player::First) { 1 } else { -1 };
        assert_eq!(run(&at, "alpha-beta").0, for_x * at.value().unwrap().number().whole().unwrap(), "{at:?}");
    }
}
