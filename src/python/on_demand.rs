//! A game that is too large to list at once. Python searches it with cut-offs, and lists it whole only if it must.

use super::{
    game::{GameKind, PythonGame, setup, start},
    kinds::{Located, Plain, Standing, WithParts, WithScores},
    lister::Lister,
    rules::{GameInfo, Indices, Rules, size_limit},
};
use crate::{
    analysis::{Convention, Effort, GameSize, LoadedGame, Notation, Position, Profile, RulesAlone, Setup, Theory},
    error::{Error, Result},
    host::scripts::Script,
    search::{Budget, Outcome, Value},
};
use rustc_hash::FxHashMap;
use serde_json::json;
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

/// A game this small is listed whole, whatever is asked of it.
const SMALL: GameSize = GameSize { positions: 500, moves: 5_000 };
/// The moves of a search for a quick win: before the first long search, and after one that has failed.
const FIRST_LOOK: u64 = 1_000;
const LAST_LOOK: u64 = 1_000_000;

/// What takes the place of a theory, for such a game.
pub struct OnDemand<G> {
    rules: Rc<G>,
    solver: OnDemandSolver,
}

struct OnDemandSolver {
    lister: Rc<Lister>,
    convention: Convention,
    outcomes: RefCell<FxHashMap<Indices, Outcome>>,
    /// The positions that were out of reach: the moves that each was allowed, and what stopped it.
    failures: RefCell<FxHashMap<Indices, (u64, Error)>>,
    has_searched: Cell<bool>,
    whole: RefCell<Option<PythonGame>>,
}

impl OnDemandSolver {
    fn is_misere(&self) -> bool {
        self.convention == Convention::Misere
    }

    /// The position in the game as listed whole, if that is no more than `size`.
    fn in_whole_game(&self, parts: &[u32], standing: Standing, size: GameSize) -> Result<Option<Position>> {
        let mut whole = self.whole.borrow_mut();
        if whole.is_none() {
            *whole = match self.lister.listed(size) {
                Err(error) if size_limit(&error).is_some() => None,
                listed => listed?.map(|rules| PythonGame::new(rules, self.convention)).transpose()?,
            };
        }
        Ok(whole.as_ref().map(|game| game.position_with(parts, standing)))
    }

    fn known(&self, parts: &[u32]) -> Option<Value> {
        self.outcomes.borrow().get(parts).copied().map(Value::Outcome)
    }

    /// Has Python search one position, and returns the moves that it tried.
    fn decide(&self, parts: &[u32], moves: u64, is_shallow: bool) -> Result<u64> {
        let (&[position], false, None) = (parts, self.lister.rules.about.scores, self.known(parts)) else {
            return Ok(0);
        };
        let arguments = json!([self.is_misere(), position, moves, is_shallow]);
        let (outcome, tried): (Option<Outcome>, u64) = self.lister.rules.call("decide", arguments, None)?;
        self.outcomes.borrow_mut().extend(outcome.map(|outcome| (parts.into(), outcome)));
        Ok(tried)
    }

    fn look_for_quick_win(&self, parts: &[u32], moves: u64) -> Result<()> {
        match self.decide(parts, moves, true) {
            Err(error) if size_limit(&error).is_none() => Err(error),
            _ => Ok(()),
        }
    }

    fn search_to_the_end(&self, parts: &[u32], budget: &mut Budget) -> Result<()> {
        let allowed = budget.calls_left();
        let tried = match self.decide(parts, allowed, false) {
            Err(error) if size_limit(&error).is_some() => {
                self.lister.give_up(error);
                allowed
            }
            tried => tried?,
        };
        budget.spend(tried as usize);
        Ok(())
    }

    fn value(&self, parts: &[u32], standing: Standing, budget: &mut Budget) -> Result<Value> {
        if let Some(position) = self.in_whole_game(parts, standing, GameSize::NONE)? {
            return position.solver().value(budget);
        }
        let allowed = budget.calls_left();
        if let Some((_, error)) = self.failures.borrow().get(parts).filter(|(tried, _)| *tried >= allowed) {
            return Err(error.clone());
        }
        if !self.has_searched.replace(true) {
            self.look_for_quick_win(parts, allowed.min(FIRST_LOOK))?;
        }
        // Parts are added by their Grundy values, which need every move.
        if !self.lister.rules.about.sums {
            self.search_to_the_end(parts, budget)?;
        }
        if self.known(parts).is_none()
            && allowed > LAST_LOOK
            && let Some(position) = self.in_whole_game(parts, standing, GameSize::ANY)?
        {
            return position.value();
        }
        self.look_for_quick_win(parts, allowed.min(LAST_LOOK))?;
        if let Some(value) = self.known(parts) {
            return Ok(value);
        }
        let error = match self.lister.refusal().filter(|_| allowed > LAST_LOOK) {
            // It names the latest position, which shows a game that never ends by mistake.
            Some(refusal) if parts == &self.lister.root[..] => refusal,
            Some(refusal) => size_limit(&refusal).map_or(refusal, Error::OutOfReach),
            None => budget.exhausted(),
        };
        self.failures.borrow_mut().insert(parts.into(), (allowed, error.clone()));
        Err(error)
    }
}

impl<G> OnDemand<G> {
    pub fn new(rules: Rc<G>, lister: Rc<Lister>, convention: Convention) -> Self {
        let (outcomes, failures, has_searched, whole) = Default::default();
        OnDemand { rules, solver: OnDemandSolver { lister, convention, outcomes, failures, has_searched, whole } }
    }
}

impl<G: Located> Theory<G> for OnDemand<G> {
    fn value(&self, state: &G::State) -> Option<Value> {
        self.solver.known(G::locate(state).0)
    }

    fn search(&self, state: &G::State, budget: &mut Budget) -> Result<Option<Value>> {
        let (parts, standing) = G::locate(state);
        // Python's search sees an ending for itself, and without sending all the moves.
        let about = &self.solver.lister.rules.about;
        if (about.sums || about.scores)
            && let Some(ending) = self.rules.ending(state)?
        {
            let value = if self.solver.is_misere() { Value::WIN } else { ending };
            self.solver.outcomes.borrow_mut().extend(value.outcome().map(|outcome| (parts.into(), outcome)));
            return Ok(Some(value));
        }
        self.solver.value(parts, standing, budget).map(Some)
    }

    /// Grundy values and lengths come from the whole game.
    fn effort(&self, _: &G::State) -> Effort {
        Effort::None
    }

    fn in_whole_game(&self, state: &G::State, size: GameSize) -> Result<Option<Position>> {
        let (parts, standing) = G::locate(state);
        self.solver.in_whole_game(parts, standing, size)
    }

    fn in_misere_play(&self) -> Option<Rc<dyn Theory<G>>> {
        Some(Rc::new(OnDemand::new(self.rules.clone(), self.solver.lister.clone(), Convention::Misere)))
    }

    fn plan(&self, state: &G::State) -> Option<G::Move> {
        let (parts @ &[position], _) = G::locate(state) else { return None };
        self.solver.known(parts).filter(|&value| value == Value::WIN)?;
        // Rules that fail will fail again when the solver lists every move.
        let arguments = json!([self.solver.is_misere(), position]);
        let left = self.solver.lister.rules.call::<Option<Vec<u32>>>("winning_move", arguments, None).ok()??;
        self.rules.moves(state).ok()?.find(|mv| G::locate(&self.rules.play(state, mv)).0 == left)
    }
}

fn load_on_demand<G: Located + Notation>(lister: Rc<Lister>, profile: Profile, rules: G) -> Rc<LoadedGame<G>> {
    let (setup, rules) = (Setup { is_on_demand: true, ..setup(&lister.rules, profile) }, Rc::new(rules));
    let theory = Rc::new(OnDemand::new(rules.clone(), lister, Convention::Normal));
    LoadedGame::new(setup, rules, Some(theory), Rc::new(RulesAlone))
}

/// As `open`, but a large game is listed only as far as each question needs. Its kind is then read off the file.
pub fn open_on_demand(script: Script, text: &str) -> Result<Position> {
    let mut rules = Rules::load(script)?;
    let (parts, standing) = start(&rules, text)?;
    rules.about.sums |= parts.len() != 1;
    let GameInfo { sums, scores, ends_won, ends_drawn, is_kind_stated, .. } = rules.about;
    // Only the whole game shows whether these are refused.
    let is_doubtful = !is_kind_stated || sums && (scores || ends_won || ends_drawn) || scores && ends_won;
    let lister = Rc::new(Lister::new(rules, parts.clone()));
    if let Some(rules) = lister.listed(if is_doubtful { GameSize::ANY } else { SMALL })? {
        return Ok(PythonGame::new(rules, Convention::Normal)?.position_with(&parts, standing));
    }
    let rules = lister.rules.clone();
    let kind = if scores {
        GameKind::WithScores(load_on_demand(lister, WithScores::PROFILE, WithScores::new(rules.clone(), Vec::new())?))
    } else if sums {
        GameKind::WithParts(load_on_demand(lister, WithParts::PROFILE, WithParts::new(rules.clone(), &[])))
    } else {
        let plain = Plain::new(rules.clone(), Some(&[]));
        GameKind::Plain(load_on_demand(lister, plain.profile(), plain))
    };
    Ok(PythonGame { rules, kind }.position_with(&parts, standing))
}
