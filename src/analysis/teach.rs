//! What a game may add so that it is taught better. It needs none of it.

use super::{Position, Rejection, Setup, Variant, Watcher, explanation, theory::RulesAlone};
use crate::{
    document::Report,
    error::Result,
    search::{Game, Kind, Value},
};

pub trait Teach<G: Game = Self> {
    /// The working that a teacher would put on the board. `at` is the state with its solver.
    fn explain(&self, _state: &G::State, at: &Position, report: &mut Report) -> Result<()> {
        explanation::by_successors(at, report)
    }

    /// Whether the working and the hint are about the Grundy value, and not only about who wins.
    fn explains_grundy_value(&self) -> bool {
        false
    }

    /// Where to start thinking, without giving the answer away.
    fn hint(&self) -> String {
        t!("general-hint")
    }

    /// The sentence on the game's length under best play.
    fn length_in_words(&self, steps: u64) -> String {
        t!("measure-length", steps)
    }

    /// The most moves that `explain` lists one by one.
    fn moves_listed(&self) -> usize {
        12
    }

    /// A table of the game's own, in place of that of every position within reach.
    fn table(&self, _state: &G::State) -> Option<Result<Report>> {
        None
    }

    /// The searches that can be traced, the default first.
    fn variants(&self, kind: Kind) -> Vec<Variant> {
        Variant::usual(kind)
    }

    /// Runs one of `variants` that the shared searches cannot. None leaves it to them.
    fn search(&self, _variant: Variant, _state: &G::State, _watcher: &mut Watcher) -> Option<Result<Value>> {
        None
    }

    /// The experiments that `compare --study` can run, besides the usual two.
    fn studies(&self) -> &'static [&'static str] {
        &[]
    }

    /// Runs one of `studies`, allowing each search so many calls.
    fn study(&self, _state: &G::State, _name: &str, _calls: u64, _report: &mut Report) -> Result<()> {
        Ok(())
    }

    /// In a puzzle: the same state, with the choices that are not allowed among its moves.
    fn with_rejected(&self, _state: &G::State, _setup: &Setup) -> Option<Position> {
        None
    }

    /// In a puzzle: what is wrong with the first choice on this board that was not allowed.
    fn fault(&self, _state: &G::State) -> Option<Rejection> {
        None
    }

    /// In a puzzle: a solution, as people would write it down.
    fn as_answer(&self, _state: &G::State) -> Option<String> {
        None
    }

    /// The state as a case of the game's contest, if it is one.
    fn case(&self, _state: &G::State) -> Option<Vec<u64>> {
        None
    }

    /// Why the Sprague-Grundy theorem does not cover this game, if it does not.
    fn outside_theorem(&self) -> String {
        t!("general-outside")
    }
}

impl<G: Game> Teach<G> for RulesAlone {}
