//! The ways to search a position.

use crate::search::{Kind, Method};

#[derive(Clone, Copy, PartialEq)]
pub enum Algorithm {
    /// Negamax that tries every move.
    Negamax,
    /// Negamax that stops at a win.
    Cutoffs,
    Mex,
    Minimax,
    AlphaBeta,
    Length,
    /// It makes no calls, and has a recorder of its own.
    Retrograde,
    /// It needs a board to change, so the puzzle runs it.
    Backtrack(Method),
    /// Backtracking that prunes, and makes next the choice that has the fewest options left.
    FewestFirst,
    /// Wrong on purpose, in a way that the shared searches cannot express, so the game runs it.
    Faulty,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Variant {
    pub name: &'static str,
    pub algorithm: Algorithm,
    pub memo: bool,
}

pub const RETROGRADE: Variant = Variant::new("retrograde", Algorithm::Retrograde);

impl Variant {
    pub const fn new(name: &'static str, algorithm: Algorithm) -> Self {
        Variant { name, algorithm, memo: false }
    }

    pub fn with_memo(name: &'static str, algorithm: Algorithm) -> Self {
        Variant { name, algorithm, memo: true }
    }

    /// The searches that suit a kind of game.
    pub fn usual(kind: Kind) -> Vec<Self> {
        match kind {
            Kind::Outcome => vec![
                Self::new("cutoff", Algorithm::Cutoffs),
                Self::new("plain", Algorithm::Negamax),
                Self::with_memo("memo", Algorithm::Cutoffs),
            ],
            Kind::Impartial => vec![
                Self::with_memo("memo", Algorithm::Mex),
                Self::new("plain", Algorithm::Mex),
                Self::new("cutoff", Algorithm::Cutoffs),
            ],
            Kind::Score => vec![
                Self::new("alpha-beta", Algorithm::AlphaBeta),
                Self::new("plain", Algorithm::Minimax),
                Self::with_memo("memo", Algorithm::Minimax),
            ],
            Kind::Puzzle => Vec::new(),
        }
    }

    /// The search for the game's length first, then the usual ones.
    pub fn length_first(kind: Kind) -> Vec<Self> {
        let mut variants = vec![Self::with_memo("steps", Algorithm::Length)];
        variants.extend(Self::usual(kind));
        variants
    }

    /// It skips moves, and uses no memo.
    pub fn only_prunes(&self) -> bool {
        self.prunes() && !self.memo
    }

    pub fn is_faulty(&self) -> bool {
        matches!(self.algorithm, Algorithm::Faulty | Algorithm::Backtrack(Method::ForgetUndo))
    }

    /// It works on scores, so it turns a win, a draw or a loss into one.
    pub fn needs_scores(&self) -> bool {
        matches!(self.algorithm, Algorithm::Minimax | Algorithm::AlphaBeta)
    }

    pub fn prunes(&self) -> bool {
        matches!(
            self.algorithm,
            Algorithm::Cutoffs | Algorithm::AlphaBeta | Algorithm::Backtrack(Method::Prune) | Algorithm::FewestFirst
        )
    }

    /// Its name in `lessons/solutions/searches.txt`.
    pub fn search_name(&self) -> String {
        let algorithm = match self.algorithm {
            Algorithm::Negamax | Algorithm::Cutoffs | Algorithm::Faulty => "negamax",
            Algorithm::Mex => "mex",
            Algorithm::Minimax | Algorithm::AlphaBeta => "minimax",
            Algorithm::Length => "steps",
            Algorithm::Retrograde => "retrograde",
            Algorithm::Backtrack(_) | Algorithm::FewestFirst => "backtracking",
        };
        let cutoffs = if self.prunes() { " with cut-offs" } else { "" };
        format!("{algorithm}{cutoffs}{}", if self.memo { " and a memo" } else { "" })
    }
}
