//! Tables as pictures, and as LaTeX.

use crate::{
    pages::hostile,
    run::{examples, grundy, has},
    svg::{SLIDE, Svg},
};

fn chart(flags: &str) -> Svg {
    Svg(grundy(&format!("table {flags} --format svg")).ok())
}

/// Every game's own table, and one of each other kind.
pub fn tables() -> Vec<String> {
    let games = examples().into_iter().filter(|example| !example.contains('+'));
    let others = ["nim 1 2 + kayles 2", "nim --misere", "wythoff --to 99", "dawson --to 3000", "nim --to 24"];
    let table =
        |example: String| if example.starts_with("abs") { example } else { example.split(' ').next().unwrap().into() };
    games.map(table).chain(others.map(String::from)).collect()
}

#[test]
fn every_table_has_a_picture_with_14_points_on_its_page() {
    for table in tables() {
        for (flags, page) in [("--lang en", SLIDE), ("--lang zh --page 4:3", [720.0, 540.0])] {
            assert!(chart(&format!("{table} {flags}")).points_on(page) >= 14.0, "{table} {flags}");
        }
    }
}

#[test]
fn a_row_has_the_values_and_an_arrow_for_each_move() {
    let row = chart("subtraction:1,3,4 --to 5");
    has(&row.words(), "n SG 0 0 1 1 2 0 3 1 4 2 5 3");
    has(&row.words(), "SG(5) = mex {0, 1, 2} = 3.");
    assert_eq!((row.0.matches("<polygon").count(), row.0.matches(r#"stroke-width="2.4""#).count()), (10, 5));
    has(&chart("kayles --to 4").words(), "1 + 2: SG 1 ⊕ 2 = 3");
    has(&chart("nim --to 40 --picture row").words(), "Left out: 25 to 40.");
}

#[test]
fn wythoffs_losses_are_the_dark_cells() {
    let losses = grundy("table wythoff --to 40 --format csv").ok().matches("loss").count();
    let grid = chart("wythoff --to 40");
    assert_eq!((grid.0.matches(r##"fill="#b3261e""##).count(), losses), (31, 31));
    has(&grid.words(), "A deeper blue is a larger value.");
}

#[test]
fn a_plot_has_a_mark_for_each_value_and_says_proved_only_of_a_proved_period() {
    assert_eq!(chart("kayles --to 99").0.matches("h.01").count(), 100);
    has(&chart("kayles --to 200").words(), "Period 12 from n = 71, proved.");
    let words = chart("kayles --to 140").words();
    assert!(!words.contains(", proved"), "{words}");
    grundy("table wythoff --picture plot").refused("choose from: grid, table");
}

#[test]
fn latex_has_a_tabular_in_which_text_stays_text() {
    let latex = grundy("table nim --to 1 --format latex").ok();
    has(&latex, r"\begin{tabular}{rlllrl} \hline \textbf{n} &");
    has(&latex, r"1 & 0 & 0 & \{0\} & \textbf{1} & win \\ \hline \end{tabular}");
    let latex = hostile().run("table graph:hostile.dot --format latex").ok();
    has(&latex, r"a$|$b {`}c{`} {]}{]}$>$ \$(x)");
    grundy("trace nim 1 --format latex").refused("cannot be written as latex");
}
