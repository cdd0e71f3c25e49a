//! The positions of many cases, from one run of a game's file. Cases share what they can reach, so each is listed once.

use super::{
    game::{GameKind, PythonGame, parts_of},
    rules::Rules,
};
use crate::{
    analysis::{Convention, Position},
    contest::PositionSource,
    error::Result,
    host::{monitor::within_steps, scripts::Script},
    search::Value,
};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::json;
use std::{cell::RefCell, rc::Rc};

/// After so many steps the file is run afresh, well within the limits on its positions and its memory.
const MOST_STEPS: u64 = 3_000_000;

/// A move in one part of a position: the place of that part, and the texts of what is left of it.
pub type MoveInPart = (usize, Vec<String>);

/// Solving takes all positions at once, so it is put off until one is opened.
enum Stage {
    Listing(Box<Rules>),
    Solved(PythonGame),
}

struct Run {
    stage: Stage,
    listed: ListedPositions,
}

#[derive(Default)]
struct ListedPositions {
    /// The parts of each position that was asked for.
    starts: FxHashMap<String, Vec<u32>>,
    /// The positions that have been added since the game was last solved.
    unsolved: Vec<u32>,
    has_sum: bool,
    steps: u64,
}

pub struct Explorer {
    script: Script,
    misere: bool,
    /// None at first, and after an error, which may have ended the process.
    run: RefCell<Option<Run>>,
}

impl Run {
    /// None if the run is full, or if one of its positions is still in use.
    fn into_listing(self) -> Option<(Rules, ListedPositions)> {
        let rules = match self.stage {
            Stage::Listing(rules) => *rules,
            Stage::Solved(_) if self.listed.steps > MOST_STEPS => return None,
            Stage::Solved(PythonGame { rules, kind, .. }) => {
                drop(kind);
                Rc::into_inner(rules)?
            }
        };
        if self.listed.steps > 2 * MOST_STEPS { None } else { Some((rules, self.listed)) }
    }
}

impl Explorer {
    pub fn new(script: Script, misere: bool) -> Explorer {
        Explorer { script, misere, run: RefCell::default() }
    }

    fn has_listed(&self, text: &str) -> bool {
        self.run.borrow().as_ref().is_some_and(|run| run.listed.starts.contains_key(text))
    }

    fn list(&self, texts: &[String], most: Option<u64>) -> Result<Option<u64>> {
        if texts.iter().all(|text| self.has_listed(text)) {
            return Ok(Some(0));
        }
        let (mut rules, mut listed) = match self.run.take().and_then(Run::into_listing) {
            Some(run) => run,
            None => (Rules::load(self.script.clone())?, ListedPositions::default()),
        };
        // Only a few scattered positions are named, and a name may be long.
        rules.names_at_once = 1;
        let parts: Vec<Vec<&str>> = texts.iter().map(|text| parts_of(text)).collect();
        let reply: Option<(Vec<u32>, u64)> =
            rules.explore(json!({ "task": "more", "texts": parts.concat(), "steps": most }))?;
        if let Some((indices, steps)) = &reply {
            let mut rest = indices.iter().copied();
            for (text, parts) in texts.iter().zip(&parts) {
                listed.starts.insert(text.clone(), rest.by_ref().take(parts.len()).collect());
                listed.has_sum |= parts.len() != 1;
            }
            listed.unsolved.extend(indices);
            listed.has_sum |= rules.graph.has_sum;
            // A case that adds no position still takes room.
            listed.steps += steps + parts.iter().map(|parts| parts.len() as u64).sum::<u64>();
        }
        self.run.replace(Some(Run { stage: Stage::Listing(Box::new(rules)), listed }));
        Ok(reply.map(|(_, steps)| steps))
    }

    /// Gives `work` the solved game, and the parts of a position.
    fn with_game<T>(&self, text: &str, work: impl FnOnce(&PythonGame, &[u32]) -> Result<T>) -> Result<T> {
        self.list(&[text.into()], None)?;
        let Run { stage, mut listed } = self.run.take().expect("a run has just listed the position");
        let game = match stage {
            Stage::Solved(game) => game,
            Stage::Listing(rules) => PythonGame::new(*rules, listed.has_sum, Convention::misere_if(self.misere))?,
        };
        let unsolved: Vec<_> = listed.unsolved.drain(..).map(|index| [game.rules.run, index]).collect();
        if let GameKind::Plain(loaded) = &game.kind
            && !unsolved.is_empty()
        {
            loaded.solve_together(&unsolved)?;
        }
        let result = work(&game, &listed.starts[text]);
        self.run.replace(Some(Run { stage: Stage::Solved(game), listed }));
        result
    }

    /// The moves that keep the value. Equal parts each have theirs, since a problem may count them.
    pub fn best_moves(&self, text: &str) -> Result<Vec<MoveInPart>> {
        self.with_game(text, |game, parts| {
            let (value, mut best) = (game.position_of_parts(parts).value()?, Vec::new());
            for (place, &part) in parts.iter().enumerate() {
                for mv in game.rules.graph.moves(part).unique_by(|mv| (mv.points, mv.parts)) {
                    let after = [&parts[..place], mv.parts, &parts[place + 1..]].concat();
                    let is_best = match game.position_of_parts(&after).value()? {
                        Value::Score(lead) => value == Value::Score(mv.points - lead),
                        after => value.is_kept_by(after),
                    };
                    if is_best {
                        best.push((place, mv.parts.iter().map(|&part| game.rules.name(part)).collect()));
                    }
                }
            }
            Ok(best)
        })
    }
}

impl PositionSource for Explorer {
    fn open(&self, text: &str) -> Result<Position> {
        self.with_game(text, |game, parts| Ok(game.position_of_parts(parts)))
    }

    fn open_alone(&self, text: &str) -> Result<Position> {
        Explorer::new(self.script.clone(), self.misere).open(text)
    }

    fn are_explored(&self) -> bool {
        true
    }

    fn explore(&self, texts: &[String], most: Option<u64>) -> Result<Option<u64>> {
        let Some(listing) = self.list(texts, most)? else { return Ok(None) };
        let has_sum = self.run.borrow().as_ref().is_some_and(|run| run.listed.has_sum);
        // In misère play a sum has no theory, so it is searched as a whole.
        let Some(most) = most.filter(|_| self.misere && has_sum) else { return Ok(Some(listing)) };
        let positions: Vec<Position> = texts.iter().map(|text| self.open(text)).collect::<Result<_>>()?;
        let searched = within_steps(most, || positions.iter().try_for_each(|position| position.value().map(drop)))?;
        Ok(searched.map(|((), steps)| listing + steps))
    }
}
