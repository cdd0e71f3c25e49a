//! A game with its solver, which all of its positions share. This is where a game's types are hidden.

use super::{
    BestMoves, Choice, Notation, Position, Rejection, Teach, Theory, Variant, Watcher, Winner,
    convention::Convention,
    position::{AnyPosition, Choices},
    solver::Solver,
    theory::RulesAlone,
};
use crate::{
    document::{Figure, Report},
    error::Result,
    search::{Game, Kind, Nimber, Pace, Player, State, Value},
};
use fastrand::Rng;
use std::{
    any::Any,
    hash::{Hash, Hasher},
    rc::Rc,
};

/// How the user asked for a game.
#[derive(Clone)]
pub struct Setup {
    /// As it is typed, with its parameter.
    pub name: String,
    /// What a move is, in words, with the parameter filled in.
    pub rules: String,
    pub misere: bool,
    /// The result counts as a score for the first player.
    pub scored: bool,
    /// How the input was understood, where a reader may doubt it: what a file held, or which game a name means.
    pub what_was_read: Option<String>,
}

impl Setup {
    /// Its name without the parameter.
    pub fn kind_of_game(&self) -> &str {
        self.name.split_once(':').map_or(&self.name, |(kind, _)| kind)
    }

    /// For normal play.
    pub fn new(name: impl Into<String>, rules: String) -> Self {
        Setup { name: name.into(), rules, misere: false, scored: false, what_was_read: None }
    }

    /// What must follow the game and the position on a command line.
    pub fn flags(&self) -> &'static str {
        if self.misere { " --misere" } else { "" }
    }
}

pub struct Family<G: Game> {
    setup: Setup,
    solver: Solver<G>,
    teach: Rc<dyn Teach<G>>,
}

impl<G: Notation> Family<G> {
    fn new(
        setup: Setup,
        game: Rc<G>,
        theory: Rc<dyn Theory<G>>,
        teach: Rc<dyn Teach<G>>,
        adds_parts: bool,
    ) -> Rc<Self> {
        let rules = Convention { game, misere: setup.misere, scored: setup.scored };
        Rc::new(Family { setup, solver: Solver::new(rules, theory, adds_parts), teach })
    }

    /// A game that is solved by search, and explained from what the search finds.
    pub fn of_rules(setup: Setup, game: G) -> Rc<Self> {
        Family::new(setup, Rc::new(game), Rc::new(RulesAlone), Rc::new(RulesAlone), true)
    }

    /// A game with shortcuts and explanations of its own.
    pub fn with_theory(setup: Setup, game: G) -> Rc<Self>
    where
        G: Theory + Teach,
    {
        let game = Rc::new(game);
        Family::new(setup, game.clone(), game.clone(), game, true)
    }

    /// The same game, won by whoever cannot move. Its theory is for normal play, so it is left behind.
    pub fn misere(self: &Rc<Self>) -> Result<Rc<Self>> {
        match self.game().winner() {
            Winner::LastMover => {
                let setup = Setup { misere: true, ..self.setup.clone() };
                let theory = self.solver.theory.in_misere_play().unwrap_or_else(|| Rc::new(RulesAlone));
                Ok(Family::new(setup, self.game().clone(), theory, Rc::new(RulesAlone), false))
            }
            Winner::Misere => Ok(self.clone()),
            Winner::Own(ending) => bail!("misere-unfit", game = self.setup.name, ending),
        }
    }

    pub fn game(&self) -> &Rc<G> {
        &self.solver.rules.game
    }

    /// For a table. With cycles, each of its positions would otherwise take a search of its own.
    pub fn solve_together(&self, states: &[G::State]) -> Result<()> {
        if self.game().has_cycles() { self.solver.solve_backwards(states) } else { Ok(()) }
    }

    pub fn position(self: &Rc<Self>, state: G::State) -> Position {
        Position::new(Member { family: self.clone(), state })
    }
}

struct Member<G: Game> {
    family: Rc<Family<G>>,
    state: G::State,
}

impl<G: Notation> Member<G> {
    fn game(&self) -> &G {
        self.family.game()
    }

    fn solver(&self) -> &Solver<G> {
        &self.family.solver
    }

    fn rules(&self) -> &Convention<G> {
        &self.family.solver.rules
    }

    fn choice(&self, mv: G::Move) -> Choice {
        let after = self.family.position(self.game().play(&self.state, &mv));
        Choice { label: self.game().name_move(&self.state, &mv), after }
    }
}

impl<G: Notation> AnyPosition for Member<G> {
    fn setup(&self) -> &Setup {
        &self.family.setup
    }

    fn state(&self) -> &dyn Any {
        &self.state
    }

    fn has_state(&self, state: &dyn Any) -> bool {
        state.downcast_ref() == Some(&self.state)
    }

    fn hash_state(&self, mut hasher: &mut dyn Hasher) {
        self.state.hash(&mut hasher);
    }

    fn with_state(&self, state: &dyn Any) -> Position {
        self.family.position(own::<G::State>(state).clone())
    }

    fn bytes(&self) -> usize {
        self.state.bytes()
    }

    fn weight(&self) -> usize {
        self.state.weight()
    }

    fn kind(&self) -> Kind {
        self.rules().kind()
    }

    fn has_cycles(&self) -> bool {
        self.rules().has_cycles()
    }

    fn pace(&self) -> Pace {
        self.rules().pace()
    }

    fn player(&self) -> Option<Player> {
        self.rules().player(&self.state)
    }

    fn ending(&self) -> Result<Option<Value>> {
        self.rules().ending(&self.state)
    }

    fn count_moves(&self, most: usize) -> Result<usize> {
        Ok(self.rules().moves(&self.state)?.take(most).count())
    }

    fn moves_from(&self, skipped: usize) -> Result<Choices<'_>> {
        Ok(Box::new(self.rules().moves(&self.state)?.skip(skipped).map(|mv| self.choice(mv))))
    }

    fn canonical(&self) -> Position {
        self.family.position(self.rules().canonical(&self.state))
    }

    fn parts(&self) -> Vec<Position> {
        self.rules().parts(&self.state).into_iter().map(|part| self.family.position(part)).collect()
    }

    fn text(&self) -> String {
        self.game().write(&self.state)
    }

    fn text_in_list(&self) -> String {
        self.game().write_in_list(&self.state)
    }

    fn in_table(&self) -> Position {
        self.family.position(self.game().in_table(&self.state))
    }

    fn respell(&self, typed: &str) -> String {
        self.game().respell(typed)
    }

    fn name_move(&self, mv: &dyn Any) -> String {
        self.game().name_move(&self.state, own(mv))
    }

    fn rejection(&self, mv: &dyn Any) -> Option<Rejection> {
        self.game().rejection(&self.state, own(mv))
    }

    fn read_move(&self, text: &str) -> Option<Choice> {
        self.game().read_move(&self.state, text).map(|mv| self.choice(mv))
    }

    fn figure(&self) -> Figure {
        self.game().figure(&self.state)
    }

    fn winner(&self) -> Winner {
        if self.setup().misere { Winner::Misere } else { self.game().winner() }
    }

    fn has_draws(&self) -> bool {
        self.game().has_draws() || self.has_cycles()
    }

    fn players(&self) -> [&'static str; 2] {
        self.game().players()
    }

    fn own_exercise(&self, rng: &mut Rng) -> Option<Position> {
        self.game().exercise(&self.state, rng).map(|state| self.family.position(state))
    }

    fn value(&self) -> Result<Value> {
        self.solver().value(&self.state)
    }

    fn grundy(&self) -> Result<Option<Nimber>> {
        self.solver().grundy_or_zero_if_lost(&self.state)
    }

    fn worked_out_grundy(&self) -> Result<Option<Nimber>> {
        self.solver().grundy(&self.state)
    }

    fn steps(&self) -> Result<Option<u64>> {
        self.solver().steps(&self.state)
    }

    fn best_moves(&self, most: usize) -> Result<BestMoves<Choice>> {
        let BestMoves { moves, rest } = self.solver().best_moves(&self.state, most)?;
        Ok(BestMoves { moves: moves.into_iter().map(|mv| self.choice(mv)).collect(), rest })
    }

    fn perfect_move(&self) -> Result<Option<Choice>> {
        Ok(self.solver().perfect_move(&self.state)?.map(|mv| self.choice(mv)))
    }

    fn candidates_to(&self, grundy: Nimber) -> Result<Choices<'_>> {
        Ok(Box::new(self.solver().candidates_to(&self.state, grundy)?.map(|mv| self.choice(mv))))
    }

    fn misere(&self) -> Result<Position> {
        Ok(self.family.misere()?.position(self.state.clone()))
    }

    fn scored(&self) -> Position {
        let setup = Setup { scored: self.setup().scored || self.kind() != Kind::Score, ..self.setup().clone() };
        let family = Family::new(setup, self.family.game().clone(), Rc::new(RulesAlone), Rc::new(RulesAlone), false);
        family.position(self.state.clone())
    }

    fn has_theory(&self) -> bool {
        self.solver().has_theory(&self.state)
    }

    fn without_theory(&self) -> Position {
        let (setup, game, teach) = (self.setup().clone(), self.family.game().clone(), self.family.teach.clone());
        Family::new(setup, game, Rc::new(RulesAlone), teach, false).position(self.state.clone())
    }

    fn explain(&self, at: &Position, report: &mut Report) -> Result<()> {
        self.family.teach.explain(&self.state, at, report)
    }

    fn explains_grundy_value(&self) -> bool {
        self.family.teach.explains_grundy_value()
    }

    fn hint(&self) -> String {
        self.family.teach.hint()
    }

    fn length_in_words(&self, steps: u64) -> String {
        self.family.teach.length_in_words(steps)
    }

    fn moves_listed(&self) -> usize {
        self.family.teach.moves_listed()
    }

    fn own_table(&self) -> Option<Result<Report>> {
        self.family.teach.table(&self.state)
    }

    fn studies(&self) -> &'static [&'static str] {
        self.family.teach.studies()
    }

    fn study(&self, name: &str, calls: u64, report: &mut Report) -> Result<()> {
        self.family.teach.study(&self.state, name, calls, report)
    }

    fn with_rejected(&self) -> Option<Position> {
        self.family.teach.with_rejected(&self.state, self.setup())
    }

    fn fault(&self) -> Option<Rejection> {
        self.family.teach.fault(&self.state)
    }

    fn as_answer(&self) -> Option<String> {
        self.family.teach.as_answer(&self.state)
    }

    fn case(&self) -> Option<Vec<u64>> {
        self.family.teach.case(&self.state)
    }

    fn outside_theorem(&self) -> String {
        self.family.teach.outside_theorem()
    }

    fn taught_variants(&self) -> Vec<Variant> {
        self.family.teach.variants(self.kind())
    }

    fn search(&self, variant: Variant, watcher: &mut Watcher) -> Result<Value> {
        if let Some(result) = self.family.teach.search(variant, &self.state, watcher) {
            return result;
        }
        let scored = self.rules().scored || (variant.needs_scores() && self.kind() != Kind::Score);
        variant.run(&Convention { scored, ..self.rules().clone() }, &self.state, watcher)
    }
}

/// A position is only ever handed the states and the moves of its own game.
fn own<T: Any>(value: &dyn Any) -> &T {
    value.downcast_ref().expect("a state or a move of this game")
}
