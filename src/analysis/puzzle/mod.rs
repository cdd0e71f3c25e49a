//! A puzzle for one player as a game, so that it gets every view that a game has.

mod working;

pub use super::picks::{Pick, read, read_numbered};
pub use working::table_of_sizes;

use super::{
    Algorithm, LoadedGame, Notation, Position, Profile, Rejection, Setup, Teach, Theory, Variant, Watcher, Winner,
    picks, position::AnyPuzzle,
};
use crate::{
    document::{Figure, Report},
    error::Result,
    search::{Budget, Game, Kind, Method, Puzzle, State, Value, backtrack},
};
use fastrand::Rng;
use std::marker::PhantomData;

pub const PROFILE: Profile = Profile {
    winner: Winner::Own(|| t!("puzzle-task")),
    hint: || t!("puzzle-hint"),
    outside_theorem: || t!("puzzle-outside"),
    variants: |_| {
        vec![
            Variant::new("prune", Algorithm::Backtrack(Method::Prune)),
            Variant::new("plain", Algorithm::Backtrack(Method::CheckAtLeaves)),
            Variant::new("no-undo", Algorithm::Backtrack(Method::ForgetUndo)),
        ]
    },
    ..Profile::USUAL
};

/// What a puzzle gives besides its rules.
pub trait Board: Puzzle<Choice = Pick> + State {
    /// The choices on the board, in the order in which they were made.
    fn picks(&self) -> &[Pick];

    /// The puzzle without its choices, as it is typed.
    fn problem(&self) -> String;

    /// How an option is written after the slash.
    fn symbol(option: usize) -> String {
        (option + 1).to_string()
    }

    fn name(&self, pick: Pick) -> String;

    fn figure(&self) -> Figure;

    /// Why a choice is not allowed, in words and as a figure.
    fn objection(&self, pick: Pick) -> (String, Figure);

    /// The ways to complete a board that has no fault, found sooner than by `backtrack` on the board itself.
    fn count(&self, budget: &mut Budget) -> Result<u64>;

    /// A fresh board that is small enough to solve by hand.
    fn exercise(rng: &mut Rng) -> Self;

    /// A solution, as people would write it down.
    fn answer(&self) -> String;

    /// The level of the next choice.
    fn level(&self) -> usize {
        self.picks().iter().map(|pick| pick.level + 1).max().unwrap_or(0)
    }
}

struct Solitaire<B> {
    /// The choices that are not allowed count as moves too, each of which ends the game.
    lists_rejected: bool,
    board: PhantomData<B>,
}

pub fn position<B: Board>(setup: &Setup, board: B) -> Position {
    LoadedGame::with_theory(setup.clone(), Solitaire { lists_rejected: false, board: PhantomData }).position(board)
}

fn without_picks<B: Board>(board: &B) -> B {
    let mut empty = board.clone();
    for &pick in board.picks().iter().rev() {
        empty.undo(pick);
    }
    empty
}

/// The first choice that was not allowed, with the board as it stood then.
fn first_fault<B: Board>(board: &B) -> Option<(B, Pick)> {
    let mut replayed = without_picks(board);
    for &pick in board.picks() {
        if !replayed.allows(pick) {
            return Some((replayed, pick));
        }
        replayed.make(pick);
    }
    None
}

/// Whether a choice would be allowed if all that should have been undone had been.
fn is_blocked_only_by_leftovers<B: Board>(board: &B, choice: Pick) -> bool {
    let mut clean = without_picks(board);
    for level in 0..choice.level {
        if let Some(&latest) = board.picks().iter().rfind(|pick| pick.level == level) {
            clean.make(latest);
        }
    }
    clean.allows(choice)
}

impl<B: Board> Game for Solitaire<B> {
    type State = B;
    type Move = Pick;
    const KIND: Kind = Kind::Puzzle;

    fn moves(&self, board: &B) -> Result<impl Iterator<Item = Pick>> {
        let mut picks = Vec::new();
        if board.level() < board.levels() && first_fault(board).is_none() {
            picks.extend(board.choices(board.level()).filter(|&pick| self.lists_rejected || board.allows(pick)));
        }
        Ok(picks.into_iter())
    }

    fn play(&self, board: &B, &pick: &Pick) -> B {
        let mut after = board.clone();
        after.make(pick);
        after
    }

    fn ending(&self, board: &B) -> Result<Option<Value>> {
        if self.moves(board)?.next().is_some() {
            return Ok(None);
        }
        let is_solution = board.level() == board.levels() && board.is_solution();
        Ok(Some(Value::Solutions(is_solution.into())))
    }
}

impl<B: Board> Notation for Solitaire<B> {
    fn write(&self, board: &B) -> String {
        picks::write(board.problem(), board.picks(), B::symbol)
    }

    fn name_move(&self, board: &B, &pick: &Pick) -> String {
        board.name(pick)
    }

    fn read_move(&self, board: &B, text: &str) -> Option<Pick> {
        self.moves(board).ok()?.find(|pick| B::symbol(pick.option).eq_ignore_ascii_case(text))
    }

    fn figure(&self, board: &B) -> Figure {
        board.figure()
    }

    fn exercise(&self, _: &B, rng: &mut Rng) -> Option<B> {
        Some(B::exercise(rng))
    }
}

impl<B: Board> Theory for Solitaire<B> {
    fn solutions(&self, board: &B, budget: &mut Budget) -> Result<Option<u64>> {
        board.count(budget).map(Some)
    }
}

impl<B: Board> Teach for Solitaire<B> {
    fn explain(&self, _: &B, at: &Position, report: &mut Report) -> Result<()> {
        working::by_choices(at, report)
    }

    fn search(&self, variant: Variant, board: &B, watcher: &mut Watcher) -> Option<Result<Value>> {
        let Algorithm::Backtrack(method) = variant.algorithm else { return None };
        Some(backtrack(&mut board.clone(), board.level(), method, watcher).map(Value::Solutions))
    }

    fn puzzle<'a>(&self, board: &'a B) -> Option<&'a dyn AnyPuzzle> {
        Some(board)
    }
}

impl<B: Board> AnyPuzzle for B {
    fn with_rejected(&self, setup: &Setup) -> Position {
        let game = Solitaire { lists_rejected: true, board: PhantomData };
        LoadedGame::with_theory(setup.clone(), game).position(self.clone())
    }

    fn rejection(&self, pick: Pick) -> Rejection {
        let (mut reason, figure) = self.objection(pick);
        if is_blocked_only_by_leftovers(self, pick) {
            reason = t!("puzzle-leftover", reason);
        }
        Rejection { name: self.name(pick), reason, figure }
    }

    fn fault(&self) -> Option<Rejection> {
        let (before, pick) = first_fault(self)?;
        let (reason, mut figure) = before.objection(pick);
        // A figure that stopped at the fault would leave out the choices that came after it.
        if before.picks().len() + 1 < self.picks().len() {
            figure = self.figure();
        }
        Some(Rejection { name: before.name(pick), reason, figure })
    }

    fn as_answer(&self) -> String {
        self.answer()
    }
}
