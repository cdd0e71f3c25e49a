//! Runs the search that a variant names, for a trace. Such a search is compiled once, for `AnyGame`.

use super::{
    Convention, Position, Successor, Watcher,
    trace::{self, Recording, RetrogradeTrace, SearchTrace},
    variant::{Algorithm, RETROGRADE, Variant},
};
use crate::{
    document::{Program, Trace},
    error::Result,
    language::unknown,
    search::{self, Cutoff, Game, LengthRule, Memo, Player, Value, Window},
};
use std::rc::Rc;

/// Any game, with its positions as the states.
pub struct AnyGame {
    pub length_rule: LengthRule,
}

impl AnyGame {
    pub fn of(position: &Position) -> AnyGame {
        AnyGame { length_rule: position.rules().length_rule() }
    }
}

impl Game for AnyGame {
    type State = Position;
    type Move = Successor;

    fn moves(&self, position: &Position) -> Result<impl Iterator<Item = Successor>> {
        position.searched_moves(0)
    }

    fn play(&self, _: &Position, successor: &Successor) -> Position {
        successor.after.clone()
    }

    fn ending(&self, position: &Position) -> Result<Option<Value>> {
        position.rules().ending()
    }

    fn player(&self, position: &Position) -> Option<Player> {
        position.rules().player()
    }

    fn length_rule(&self) -> LengthRule {
        self.length_rule
    }

    fn canonical(&self, position: &Position) -> Position {
        position.rules().canonical()
    }
}

/// As in the listing, the memo is keyed by the position itself, and not by its canonical form.
fn memo<V: Copy>(variant: Variant) -> Memo<Position, V> {
    if variant.memo { Memo::exact() } else { Memo::off() }
}

fn run(variant: Variant, start: &Position, watcher: &mut Watcher) -> Result<Value> {
    let game = &AnyGame::of(start);
    Ok(match variant.algorithm {
        Algorithm::Negamax | Algorithm::Cutoffs => {
            let cutoff = if variant.prunes() { Cutoff::Always } else { Cutoff::Never };
            Value::Outcome(search::negamax(game, start, &cutoff, &mut memo(variant), watcher)?)
        }
        Algorithm::Mex => Value::Grundy(search::grundy(game, start, &mut memo(variant), watcher)?),
        Algorithm::Minimax | Algorithm::AlphaBeta => {
            let window = variant.prunes().then_some(Window::OPEN);
            Value::Score(search::minimax(game, start, window, &mut memo(variant), watcher)?)
        }
        Algorithm::Length => {
            let (outcome, length) = search::game_length(game, start, &mut memo(variant), watcher)?;
            Value::Length(outcome, length)
        }
        Algorithm::Retrograde | Algorithm::Backtrack(_) | Algorithm::FewestFirst | Algorithm::Faulty => {
            bail!("no-steps")
        }
    })
}

impl Position {
    /// The searches that can be traced, the default first.
    pub fn variants(&self) -> Vec<Variant> {
        if self.rules().has_cycles() {
            // The recursion is there to show how it fails.
            return vec![RETROGRADE, Variant::new("plain", Algorithm::Negamax)];
        }
        let mut variants = (self.setup().profile.variants)(self.kind());
        // Alpha-beta can also search for a win, a draw or a loss, if the state tells who is MAX.
        if self.kind().has_outcomes() && self.rules().player().is_some() {
            variants.push(Variant::new("alpha-beta", Algorithm::AlphaBeta));
        }
        variants
    }

    fn variant(&self, name: Option<&str>) -> Result<Variant> {
        let variants = self.variants();
        if let Some(&variant) = variants.iter().find(|variant| name.is_none_or(|name| variant.name == name)) {
            return Ok(variant);
        }
        // A game with no cycle has no need of retrograde analysis, so that is run only by name.
        let has_winner = self.kind().has_outcomes();
        if name == Some(RETROGRADE.name) && has_winner && self.rules().length_rule() == LengthRule::Remoteness {
            return Ok(RETROGRADE);
        }
        Err(unknown(t!("kind-variant"), name.unwrap_or_default(), variants.iter().map(|variant| variant.name)))
    }

    /// The program that runs the same search as a variant.
    pub fn program(&self, variant: Option<&str>) -> Result<Program> {
        let (variant, setup) = (self.variant(variant)?, self.setup());
        let own = Program::in_folder(&format!("{}/{}", setup.base_name(), variant.name)).filter(|_| !setup.is_misere());
        own.or_else(|| Program::of_search(&variant.search_name())).ok_or_else(|| error!("io-missing").at(variant.name))
    }

    fn trace_title(&self, variant: Variant) -> String {
        format!("{} ({})", self.title(40), variant.name)
    }

    /// With the values and the moves that this search sees.
    pub fn as_searched_by(&self, variant: Variant) -> Result<Position> {
        match (variant.algorithm, self.puzzle()) {
            _ if variant.needs_scores() => self.under(Convention::Scored),
            (Algorithm::FewestFirst, Some(board)) => Ok(self.with_state(&board.fewest_first())),
            _ => Ok(self.clone()),
        }
    }

    pub fn search(&self, variant: Variant, watcher: &mut Watcher) -> Result<Value> {
        self.teaching().search(variant, watcher).unwrap_or_else(|| run(variant, self, watcher))
    }

    /// Runs a search that makes calls, and records them.
    pub fn record(&self, variant: Option<&str>, limits: Recording) -> Result<SearchTrace> {
        let (program, variant) = (self.program(variant)?, self.variant(variant)?);
        let start = self.as_searched_by(variant)?;
        trace::record(&start, &|watcher| start.search(variant, watcher), self.trace_title(variant), program, limits)
    }

    pub fn trace(&self, variant: Option<&str>, limits: Recording) -> Result<Rc<dyn Trace>> {
        if self.variant(variant)? != RETROGRADE {
            return Ok(Rc::new(self.record(variant, limits)?));
        }
        let (title, program) = (self.trace_title(RETROGRADE), self.program(variant)?);
        Ok(Rc::new(RetrogradeTrace::record(&AnyGame::of(self), self, title, program, limits)?))
    }
}
