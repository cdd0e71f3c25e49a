//! Which of a recursion's values are its boards.

use super::{
    cursor::Cursor,
    run::Run,
    selection::Selection,
    shape::{Kind, Shape},
    state::{State, Tracked},
};

/// A node draws so many lists that are all arguments, as the pegs of Hanoi are.
const LISTS: usize = 3;

pub struct Boards {
    /// Places in `State::tracked`: what a node of a picture draws, and what the stepper does.
    pub in_nodes: Vec<usize>,
    pub in_stepper: Vec<usize>,
    pub cursors: Vec<Cursor>,
    /// What the walls of a maze hold.
    pub wall: Option<String>,
}

/// How well a value stands for the whole state, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Grid,
    GridOfFlags,
    Row,
    RowOfFlags,
    /// A memo, or a list that is only added to.
    Collected,
}

fn rank(tracked: &Tracked, shape: &Shape, has_memo: bool) -> Rank {
    let gets_longer = !shape.is_fixed && !matches!(shape.kind, Kind::Map(_));
    match (shape.kind == Kind::Grid, shape.is_flags() && shape.is_fixed) {
        _ if tracked.only_grows && (has_memo || gets_longer) => Rank::Collected,
        (true, false) => Rank::Grid,
        (true, true) => Rank::GridOfFlags,
        (false, false) => Rank::Row,
        (false, true) => Rank::RowOfFlags,
    }
}

/// The values that change and can be drawn, the best first.
fn ranked(state: &State, has_memo: bool) -> Vec<(Rank, &Tracked)> {
    let mut ranked = Vec::new();
    for tracked in state.tracked.iter().filter(|it| it.is_watched || !it.is_variable() && it.changes) {
        let is_solutions = |shape: &&Shape| tracked.only_grows && !shape.is_fixed && shape.kind == Kind::Grid;
        let shape = tracked.shape.as_ref().filter(|shape| !is_solutions(shape));
        ranked.extend(shape.map(|shape| (rank(tracked, shape, has_memo), tracked)));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked
}

impl Boards {
    /// `has_memo` if what only grows makes no difference to the calls. `code` is that of the functions.
    pub fn of(run: &Run, selection: &Selection, state: &State, has_memo: bool, code: &str) -> Boards {
        let ranked = ranked(state, has_memo);
        let those = |is_it: &dyn Fn(Rank, &Tracked) -> bool| -> Vec<usize> {
            ranked.iter().filter(|(rank, it)| is_it(*rank, it)).map(|(_, it)| it.index).collect()
        };
        let best = ranked.first().map(|(rank, _)| *rank);
        let mut boards = Boards {
            in_nodes: those(&|rank, _| rank != Rank::Collected).into_iter().take(1).collect(),
            in_stepper: those(&|_, _| true),
            cursors: Cursor::all(state, code),
            wall: None,
        };
        let lists = those(&|rank, it| rank == Rank::Row && !it.is_variable());
        if (2..=LISTS).contains(&lists.len()) && best == Some(Rank::Row) {
            boards.in_nodes = lists;
        }
        // A maze never changes, and yet says more than the table of where the search has been.
        let is_maze = |cursor: &&Cursor| {
            let grid = &state.tracked[cursor.grid];
            !grid.changes && grid.shape.as_ref().is_some_and(|shape| shape.contents.len() > 1)
        };
        if let Some(&maze) = boards.cursors.iter().find(is_maze).filter(|_| best != Some(Rank::Grid)) {
            boards.wall = maze.wall(run, selection, state);
            boards.in_nodes = vec![maze.grid];
            boards.in_stepper.retain(|&index| index != maze.grid);
            boards.in_stepper.insert(0, maze.grid);
        }
        let chosen = those(&|_, it| state.is_chosen && it.is_watched);
        if !chosen.is_empty() {
            boards.in_nodes = chosen;
        }
        boards
    }
}
