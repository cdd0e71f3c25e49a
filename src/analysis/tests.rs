//! Games that give nothing but their rules, through the solver and the default notation.

use super::{LoadedGame, Notation, Position, Profile, Rest, Setup};
use crate::{
    document::{Figure, Report},
    error::Error,
    search::{
        Nimber, Value,
        toys::{Broken, Take, TwoPly},
    },
};

impl Notation for Take {}
impl Notation for Broken {}
impl Notation for TwoPly {}

fn position<G: Notation>(game: G, state: G::State) -> Position {
    LoadedGame::of_rules(Setup::new("toy", String::new(), Profile::USUAL), game).position(state)
}

#[test]
fn rules_give_the_value_the_grundy_value_the_length_and_the_best_moves() {
    let at = position(Take(&[1, 3, 4]), 10);
    assert_eq!((at.value(), at.grundy(), at.length()), (Ok(Value::WIN), Ok(Some(Nimber(1))), Ok(Some(5))));
    let best = at.best_moves(9).unwrap();
    assert_eq!(best.moves.iter().map(|successor| successor.name()).collect::<Vec<_>>(), ["9", "7"]);
    assert_eq!((best.rest, at.best_moves(1).unwrap().rest), (Rest::None, Rest::More));
}

#[test]
fn a_move_is_named_and_typed_as_the_position_that_it_leaves() {
    let at = position(TwoPly([[0; 3]; 3]), vec![2]);
    assert_eq!((at.text(), at.figure()), ("2".into(), Figure::Name("2".into())));
    assert_eq!(at.typed_move("2, 1").unwrap().map(|successor| successor.name()), Some("2 1".into()));
    assert!(at.typed_move("1 1").unwrap().is_none());
}

#[test]
fn a_score_is_searched_and_explained() {
    let at = position(TwoPly([[-3, 12, 8], [-7, 4, 6], [14, 5, -9]]), Vec::new());
    assert_eq!((at.value(), at.grundy(), at.length()), (Ok(Value::whole_score(-3)), Ok(None), Ok(None)));
    let mut report = Report::default();
    at.teaching().explain(&at, &mut report).unwrap();
    let Some(crate::document::Block::Paragraph(last)) = report.blocks.last() else { panic!("no conclusion") };
    assert_eq!(last[0].text, "MAX is to move, and picks the highest: -3.");
}

#[test]
fn what_is_too_deep_to_search_is_out_of_reach_and_not_a_loss() {
    let at = position(Take(&[1]), 2_000_000);
    assert!(matches!(at.value(), Err(Error::OutOfReach(_))));
    assert_eq!(at.grundy(), Ok(None));
}

#[test]
fn rules_that_fail_are_an_error_in_every_answer() {
    let at = position(Broken, 5);
    assert_eq!(
        (at.value(), at.grundy(), at.length()),
        (Err(Broken::error()), Err(Broken::error()), Err(Broken::error()))
    );
}

#[test]
fn a_cancelled_search_is_not_taken_for_one_out_of_reach() {
    let at = position(Take(&[1, 2]), 100_000);
    // The first report of progress cancels it.
    assert_eq!(crate::host::monitor::within_steps(0, || at.grundy()), Ok(None));
    assert_eq!(at.grundy(), Ok(Some(Nimber(1))));
}
