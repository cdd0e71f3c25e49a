//! A puzzle for one player as a game, so that it gets every view that a game has.

mod board;
mod working;

pub use board::{Board, Pick, Rejection, Rules, read, read_numbered};
pub use working::table_of_sizes;

use super::{Algorithm, LoadedGame, Notation, Position, Profile, Setup, Teach, Theory, Variant, Watcher, Winner};
use crate::{
    document::{Figure, Report},
    error::Result,
    random::Rng,
    search::{Budget, Game, Kind, Method, Puzzle, Value, backtrack},
};
use std::any::Any;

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

struct Solitaire {
    /// The choices that are not allowed count as moves too, each of which ends the game.
    lists_rejected: bool,
}

pub fn position(setup: &Setup, board: Board) -> Position {
    LoadedGame::with_theory(setup.clone(), Solitaire { lists_rejected: false }).position(board)
}

impl Game for Solitaire {
    type State = Board;
    type Move = Pick;
    const KIND: Kind = Kind::Puzzle;

    fn moves(&self, board: &Board) -> Result<impl Iterator<Item = Pick>> {
        let mut picks = Vec::new();
        if let Some(level) = board.open_levels().next().filter(|_| board.first_fault().is_none()) {
            picks.extend(board.choices(level).filter(|&pick| self.lists_rejected || board.allows(pick)));
        }
        Ok(picks.into_iter())
    }

    fn play(&self, board: &Board, &pick: &Pick) -> Board {
        let mut after = board.clone();
        after.make(pick);
        after
    }

    fn ending(&self, board: &Board) -> Result<Option<Value>> {
        if self.moves(board)?.next().is_some() {
            return Ok(None);
        }
        let is_solution = board.level() == board.levels() && board.is_solution();
        Ok(Some(Value::Solutions(is_solution.into())))
    }
}

impl Notation for Solitaire {
    fn write(&self, board: &Board) -> String {
        board.rules.write(board)
    }

    fn name_move(&self, board: &Board, &pick: &Pick) -> String {
        board.rules.name(pick)
    }

    fn read_move(&self, board: &Board, text: &str) -> Option<Pick> {
        if let Some(pick) = board.rules.read_any(text) {
            let is_open = board.open_levels().any(|level| level == pick.level);
            return Some(pick).filter(|_| is_open && (self.lists_rejected || board.allows(pick)));
        }
        self.moves(board).ok()?.find(|pick| board.rules.symbol(pick.option).eq_ignore_ascii_case(text))
    }

    fn figure(&self, board: &Board) -> Figure {
        board.rules.figure(board)
    }

    fn exercise(&self, board: &Board, rng: &mut Rng) -> Option<Board> {
        Some(board.rules.exercise(rng))
    }
}

impl Theory for Solitaire {
    fn search(&self, board: &Board, budget: &mut Budget) -> Result<Option<Value>> {
        Ok(Some(Value::Solutions(board.rules.count(board, budget)?)))
    }
}

impl Teach for Solitaire {
    fn explain(&self, _: &Board, at: &Position, report: &mut Report) -> Result<()> {
        working::by_choices(at, report)
    }

    fn search(&self, variant: Variant, board: &Board, watcher: &mut Watcher) -> Option<Result<Value>> {
        let method = match variant.algorithm {
            Algorithm::Backtrack(method) => method,
            // The board decides which choices come next.
            Algorithm::FewestFirst => Method::Prune,
            _ => return None,
        };
        Some(backtrack(&mut board.clone(), board.level(), method, watcher).map(Value::Solutions))
    }
}

impl Position {
    /// Its board, if it is a puzzle.
    pub fn puzzle(&self) -> Option<&Board> {
        (self.state() as &dyn Any).downcast_ref()
    }

    /// In a puzzle: what is wrong with the first choice on the board that was not allowed.
    pub fn fault(&self) -> Option<Rejection> {
        self.puzzle()?.fault()
    }

    /// In a puzzle: the same board, with illegal choices among its moves, so that one can be read and refused.
    pub fn with_rejected(&self) -> Position {
        let Some(board) = self.puzzle() else { return self.clone() };
        LoadedGame::with_theory(self.setup().clone(), Solitaire { lists_rejected: true }).position(board.clone())
    }
}
