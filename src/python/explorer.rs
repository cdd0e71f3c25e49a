//! The positions of many cases, from one run of a game's file. Cases share what they can reach, so each is listed once.

use super::{game::PythonGame, rules::Rules};
use crate::{
    analysis::{Convention, Position},
    contest::Explore,
    error::Result,
    host::{monitor::within_steps, scripts::Script},
    search::{Score, Value},
};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::{cell::RefCell, rc::Rc};

/// After so many steps the file is run afresh, well within the limits on its positions and its memory.
const MOST_STEPS: u64 = 3_000_000;

/// A move in one part of a position: the place of that part, and the texts of what is left of it.
pub type MoveInPart = (usize, Vec<String>);

struct Run {
    rules: Rc<Rules>,
    /// Solving takes all positions at once, so it is put off until one is opened.
    game: Option<PythonGame>,
    /// The parts of each position that was asked for.
    starts: FxHashMap<String, Vec<u32>>,
    /// The positions that have been added since the game was last solved.
    unsolved: Vec<u32>,
    steps: u64,
}

pub struct Explorer {
    script: Script,
    pub convention: Convention,
    /// None at first, and after an error, which may have ended the process.
    run: RefCell<Option<Run>>,
}

impl Run {
    fn start(script: &Script) -> Result<Run> {
        let mut rules = Rules::load(script.clone())?;
        // Only a few scattered positions are named, and a name may be long.
        rules.names_at_once = 1;
        Ok(Run { rules: Rc::new(rules), game: None, starts: FxHashMap::default(), unsolved: Vec::new(), steps: 0 })
    }

    /// The run without its solved game. None if it is full, or if one of its positions is still in use.
    fn reopened(mut self) -> Option<Run> {
        let room = if self.game.is_some() { MOST_STEPS } else { 2 * MOST_STEPS };
        self.game = None;
        if self.steps <= room && Rc::strong_count(&self.rules) == 1 { Some(self) } else { None }
    }
}

impl Explorer {
    pub fn new(script: Script, convention: Convention) -> Explorer {
        Explorer { script, convention, run: RefCell::default() }
    }

    fn list(&self, texts: &[String], most: Option<u64>) -> Result<Option<u64>> {
        let is_listed = |text: &String| self.run.borrow().as_ref().is_some_and(|run| run.starts.contains_key(text));
        if texts.iter().all(is_listed) {
            return Ok(Some(0));
        }
        let mut run = self.run.take().and_then(Run::reopened).map_or_else(|| Run::start(&self.script), Ok)?;
        let rules = Rc::get_mut(&mut run.rules).expect("no position of the run is in use");
        let listing = rules.explore_texts(texts, most)?;
        if let Some((starts, steps)) = &listing {
            let parts = starts.concat();
            // A case that adds no position still takes room.
            run.steps += steps + parts.len() as u64;
            run.unsolved.extend(parts);
            run.starts.extend(texts.iter().cloned().zip(starts.clone()));
        }
        self.run.replace(Some(run));
        Ok(listing.map(|(_, steps)| steps))
    }

    /// Gives `work` the solved game, and the parts of a position.
    fn with_game<T>(&self, text: &str, work: impl FnOnce(&PythonGame, &[u32]) -> Result<T>) -> Result<T> {
        self.list(&[text.into()], None)?;
        let mut run = self.run.take().expect("a run has just listed the position");
        let game = run.game.map_or_else(|| PythonGame::new(run.rules.clone(), self.convention), Ok)?;
        game.solve_together(run.unsolved.drain(..))?;
        let result = work(&game, &run.starts[text]);
        self.run.replace(Some(Run { game: Some(game), ..run }));
        result
    }

    pub fn open(&self, text: &str) -> Result<Position> {
        self.with_game(text, |game, parts| Ok(game.position(parts)))
    }

    /// The moves that keep the value. Equal parts each have theirs, since a problem may count them.
    pub fn best_moves(&self, text: &str) -> Result<Vec<MoveInPart>> {
        self.with_game(text, |game, parts| {
            let (value, mut best) = (game.position(parts).value()?, Vec::new());
            for (place, &part) in parts.iter().enumerate() {
                for mv in game.rules.graph.moves(part).unique_by(|mv| (mv.points, mv.parts)) {
                    let after = [&parts[..place], mv.parts, &parts[place + 1..]].concat();
                    let is_best = match game.position(&after).value()? {
                        Value::Score(lead) => {
                            value.score().and_then(Score::whole) == lead.whole().map(|it| mv.points - it)
                        }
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

impl Explore for Explorer {
    fn open_alone(&self, text: &str) -> Result<Position> {
        Explorer::new(self.script.clone(), self.convention).open(text)
    }

    fn explore(&self, texts: &[String], most: Option<u64>) -> Result<Option<u64>> {
        let Some(listing) = self.list(texts, most)? else { return Ok(None) };
        let has_sum = self.run.borrow().as_ref().is_some_and(|run| run.rules.graph.has_sum);
        // In misère play a sum has no theory, so it is searched as a whole.
        let Some(most) = most.filter(|_| self.convention == Convention::Misere && has_sum) else {
            return Ok(Some(listing));
        };
        let positions: Vec<Position> = texts.iter().map(|text| self.open(text)).collect::<Result<_>>()?;
        let searched = within_steps(most, || positions.iter().try_for_each(|position| position.value().map(drop)))?;
        Ok(searched.map(|((), steps)| listing + steps))
    }
}
