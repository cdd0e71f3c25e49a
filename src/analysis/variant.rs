//! The ways to search a position.

use super::{
    Position, Recording, Watcher,
    convention::Convention,
    trace::{self, RetrogradeTrace, SearchTrace},
};
use crate::{
    document::{Program, Trace},
    error::Result,
    language::unknown,
    search::{self, Cutoff, Game, Kind, Memo, Method, Pace, State, Value, Window},
};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum Algorithm {
    /// It tries every move.
    Negamax,
    /// Negamax that stops at a win.
    Cutoffs,
    Mex,
    Minimax,
    AlphaBeta,
    Steps,
    /// It makes no calls, and has a recorder of its own.
    Retrograde,
    /// It needs a board to change, so the puzzle runs it.
    Backtrack(Method),
    /// Wrong on purpose, in a way that the shared searches cannot express, so the game runs it.
    Faulty,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Variant {
    pub name: &'static str,
    pub algorithm: Algorithm,
    pub memo: bool,
}

const RETROGRADE: Variant = Variant::new("retrograde", Algorithm::Retrograde);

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
    pub fn steps_first(kind: Kind) -> Vec<Self> {
        let mut variants = vec![Self::with_memo("steps", Algorithm::Steps)];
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

    fn prunes(&self) -> bool {
        matches!(self.algorithm, Algorithm::Cutoffs | Algorithm::AlphaBeta | Algorithm::Backtrack(Method::Prune))
    }

    /// Its name in `lessons/solutions/searches.txt`.
    fn search_name(&self) -> String {
        let algorithm = match self.algorithm {
            Algorithm::Negamax | Algorithm::Cutoffs | Algorithm::Faulty => "negamax",
            Algorithm::Mex => "mex",
            Algorithm::Minimax | Algorithm::AlphaBeta => "minimax",
            Algorithm::Steps => "steps",
            Algorithm::Retrograde => "retrograde",
            Algorithm::Backtrack(_) => "backtracking",
        };
        let cutoffs = if self.prunes() { " with cut-offs" } else { "" };
        format!("{algorithm}{cutoffs}{}", if self.memo { " and a memo" } else { "" })
    }

    /// As in the listing, a position is filed just as it stands.
    fn new_memo<S: State, V: Copy>(&self) -> Memo<S, V> {
        if self.memo { Memo::exact() } else { Memo::off() }
    }

    pub(super) fn run<G: Game>(&self, game: &Convention<G>, state: &G::State, watcher: &mut Watcher) -> Result<Value> {
        Ok(match self.algorithm {
            Algorithm::Negamax | Algorithm::Cutoffs => {
                let cutoff = if self.prunes() { Cutoff::Always } else { Cutoff::Never };
                Value::Outcome(search::negamax(game, state, &cutoff, &mut self.new_memo(), watcher)?)
            }
            Algorithm::Mex => Value::Grundy(search::grundy(game, state, &mut self.new_memo(), watcher)?),
            Algorithm::Minimax | Algorithm::AlphaBeta => {
                let window = self.prunes().then_some(Window::OPEN);
                Value::Score(search::minimax(game, state, window, &mut self.new_memo(), watcher)?)
            }
            Algorithm::Steps => {
                let (outcome, steps) = search::steps(game, state, &mut self.new_memo(), watcher)?;
                Value::Steps(outcome, steps)
            }
            Algorithm::Retrograde | Algorithm::Backtrack(_) | Algorithm::Faulty => bail!("no-steps"),
        })
    }
}

impl Position {
    /// The searches that can be traced, the default first.
    pub fn variants(&self) -> Vec<Variant> {
        if self.has_cycles() {
            // The recursion is there to show how it fails.
            return vec![RETROGRADE, Variant::new("plain", Algorithm::Negamax)];
        }
        let mut variants = self.taught_variants();
        // Alpha-beta can also search for a win, a draw or a loss, if the state tells who is MAX.
        if self.kind() == Kind::Outcome && self.player().is_some() {
            variants.push(Variant::new("alpha-beta", Algorithm::AlphaBeta));
        }
        variants
    }

    fn variant(&self, name: Option<&str>) -> Result<Variant> {
        let variants = self.variants();
        if let Some(&variant) = variants.iter().find(|variant| name.is_none_or(|name| variant.name == name)) {
            return Ok(variant);
        }
        // A game with no cycle has no need of this one, so it is run only by name.
        let has_winner = matches!(self.kind(), Kind::Impartial | Kind::Outcome);
        if name == Some(RETROGRADE.name) && has_winner && self.pace() == Pace::Hurry {
            return Ok(RETROGRADE);
        }
        Err(unknown(t!("kind-variant"), name.unwrap_or_default(), variants.iter().map(|variant| variant.name)))
    }

    /// The program that runs the same search as a variant.
    pub fn program(&self, variant: Option<&str>) -> Result<Program> {
        let (variant, setup) = (self.variant(variant)?, self.setup());
        let own = Program::in_folder(&format!("{}/{}", setup.kind_of_game(), variant.name)).filter(|_| !setup.misere);
        own.or_else(|| Program::of_search(&variant.search_name())).ok_or_else(|| error!("io-missing").at(variant.name))
    }

    fn trace_title(&self, variant: Variant) -> String {
        format!("{} ({})", self.title(40), variant.name)
    }

    /// Runs a search that makes calls, and records them.
    pub fn record(&self, variant: Option<&str>, limits: Recording) -> Result<SearchTrace> {
        let (program, variant) = (self.program(variant)?, self.variant(variant)?);
        trace::record(self, variant, self.trace_title(variant), program, limits)
    }

    pub fn trace(&self, variant: Option<&str>, limits: Recording) -> Result<Rc<dyn Trace>> {
        if self.variant(variant)? != RETROGRADE {
            return Ok(Rc::new(self.record(variant, limits)?));
        }
        Ok(Rc::new(RetrogradeTrace::record(self, self.trace_title(RETROGRADE), self.program(variant)?, limits)?))
    }
}
