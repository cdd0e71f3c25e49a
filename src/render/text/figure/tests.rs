//! Each figure, spelled out.

use crate::{
    document::{
        Role,
        figure::{Caption, Cell, Figure, Grid, List, Part, Row, Shade},
        plain_text,
    },
    render::{
        picture::{Scene, palette},
        text::TextOptions,
    },
};

fn drawn(figure: &Figure, columns: usize, rows: usize) -> Vec<String> {
    let lines = TextOptions { width: columns, ..TextOptions::PAPER }.figure(figure, rows);
    lines.iter().map(|line| plain_text(line).trim_end().into()).collect()
}

fn letters(rows: &[&str]) -> Figure {
    Figure::Grid(Grid::new(rows.iter().map(|row| row.chars().map(Cell::new).collect()).collect()))
}

#[test]
fn a_new_game_is_drawn_by_both_renderers_from_its_own_cells() {
    let pond = |column: usize| {
        let mut cells = vec![Cell::new("~~").symbol("").shade(Shade::Grey); 3];
        cells[column] = Cell::new("蛙").symbol("<frog>").role(Role::Strong);
        let caption = Caption { text: "flies: 2".into(), brief: None, is_summary: false };
        Figure::Grid(Grid::new(vec![cells])).captioned(caption)
    };
    let leap = pond(2).changed_from(&pond(0));
    assert_eq!(drawn(&leap, 80, 9), ["      1   2   3", "  1 [~~] ~~ [蛙]", "flies: 2"]);
    let svg = Scene::of_figure(&leap, "a pond".into()).unwrap().svg();
    assert!(
        svg.contains(r#"bold">&#60;frog&#62;</text>"#) && svg.contains(">flies: 2<") && !svg.contains("~~"),
        "{svg}"
    );
    assert_eq!([palette::MARK, palette::GREY].map(|fill| svg.matches(fill).count()), [2, 1]);
}

#[test]
fn a_long_list_shows_its_ends_and_what_changed() {
    let list = |numbers: &[u64]| Figure::Lists(vec![List::new("", numbers, Cell::new)]);
    let numbers: Vec<u64> = (1..=1000).collect();
    let after = |numbers_left: &[u64]| drawn(&list(numbers_left).changed_from(&list(&numbers)), 30, 2);
    assert_eq!(after(&numbers[1..]), [" (1) 2 3 4 … 997 998 999 1000", " ^^^"]);
    assert_eq!(after(&numbers[..999])[0], " 1 2 3 4 … 997 998 999 (1000)");
    assert_eq!(after(&[&numbers[..19], &[0], &numbers[20..]].concat()), [" 1 2 … 0 … 999 1000", "       ^"]);
}

#[test]
fn many_piles_stand_side_by_side_around_the_one_that_changed() {
    let mut sizes = vec![7; 500];
    let before = Figure::piles(&sizes);
    sizes[299] = 2;
    let expected = ["   #298  #299  #300  #301", "…     7     7     2     7 …", "                  ^"];
    assert_eq!(drawn(&Figure::piles(&sizes).changed_from(&before), 30, 4), expected);
}

#[test]
fn far_pieces_are_drawn_without_the_squares_between_them() {
    let strip = |last: u64| {
        let filled = [0, 1, last - 1].map(|place| (place, Cell::new('●'))).to_vec();
        Figure::Row(Row { sparse: true, ..Row::new(last, filled, Cell::blank('·')) })
    };
    assert_eq!(drawn(&strip(1000), 80, 9), [" 1 2 1000", " ● ●  … ●"]);
    let slid = strip(3).changed_from(&strip(10u64.pow(18)));
    assert_eq!(
        drawn(&slid, 80, 9),
        [" 1 2 3 1000000000000000000", " ● ● ●                 … ·", "     ^                 ^^^"]
    );
}

#[test]
fn a_grid_keeps_a_place_for_the_cells_that_went() {
    let figure = letters(&["×■"]).changed_from(&letters(&["×■", "■"]));
    assert_eq!(drawn(&figure, 80, 9), ["     1  2", "  1  ×  ■", "  2 [.] ."]);
}

#[test]
fn cards_show_the_new_one_and_those_that_left() {
    let deal = |card, deck: &[u64]| Figure::Lists(vec![List::single("X", card), List::new("deck", deck, Cell::boxed)]);
    let figure = deal(2, &[6]).changed_from(&deal(5, &[9, 2, 6]));
    assert_eq!(drawn(&figure, 80, 9), ["X [2]   deck (9) (2) [6]", "  ^^^"]);
}

#[test]
fn a_sum_that_does_not_fit_shows_the_part_that_changed() {
    let sum = |last| Figure::Parts([1, 1, 1, last].map(|size| Part::new("nim", Figure::piles(&[size]))).to_vec());
    let figure = sum(0).changed_from(&sum(1));
    assert_eq!(drawn(&figure, 80, 3)[0], "[1] nim      [2] nim      [3] nim      [4] nim");
    assert_eq!(drawn(&figure, 24, 3), ["[4] nim", "#1   0  x ←", "… and 3 more"]);
}

#[test]
fn a_cropped_grid_says_on_which_side_it_goes_on() {
    let grid = letters(&["■■■■■■■■■"; 9]).changed_from(&letters(&[&["■■■■■■■■■"; 8][..], &["■■■■■■■■"]].concat()));
    let lines = drawn(&grid, 15, 4);
    assert_eq!([lines[0].as_str(), &lines[2]], ["  …  7  8  9", "  9  ■  ■ [■]"]);
    assert!(lines[3].starts_with("rows 8 to 9"), "{lines:?}");
}
