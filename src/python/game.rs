//! Opens a file as a game, from a position or a range. Its moves tell its kind, and what no theory covers is refused.

use super::{
    kinds::{Plain, Standing, WithParts, WithScores},
    lister::Lister,
    notation,
    rules::{GameInfo, Indices, Rules},
};
use crate::{
    analysis::{Convention, GameSize, LoadedGame, Position, Profile, Setup, tables::Range},
    error::{Error, Result},
    host::scripts::Script,
    language::words::{clip, count},
    limits,
    search::Outcome,
};
use serde_json::json;
use std::rc::Rc;

const MOST_NUMBERS: usize = 20;

/// The positions that `--to` stands for: every list of so many numbers in a range.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub first: u64,
    pub last: u64,
    /// How many make a position.
    pub numbers: usize,
}

impl Sizes {
    /// `usual` is the last size for one number, for two, and for more.
    pub fn new(about: &GameInfo, range: Range, usual: [u64; 3]) -> Result<Sizes> {
        let least = about.parameters.len().max(1);
        let numbers = range.piles.unwrap_or(if about.takes_any { least.max(3) } else { least });
        if !(1..=MOST_NUMBERS).contains(&numbers) {
            return Err(over_limit!("python-piles", most = MOST_NUMBERS));
        }
        let first = range.from.unwrap_or(0);
        let usual = if numbers > 4 { 2 } else { usual[numbers.min(3) - 1] };
        let last = range.to.unwrap_or(first + usual);
        if last < first {
            bail!("python-range", first, last);
        }
        let positions = (last - first + 1).checked_pow(numbers as u32);
        if positions.is_none_or(|positions| positions > limits::PYTHON_POSITIONS as u64) {
            return Err(over_limit!("python-too-many", most = count(limits::PYTHON_POSITIONS)));
        }
        Ok(Sizes { first, last, numbers })
    }

    pub fn side(&self) -> u32 {
        (self.last - self.first + 1) as u32
    }

    pub fn count(&self) -> u32 {
        self.side().pow(self.numbers as u32)
    }

    /// The numbers of the position with this index. The last changes fastest.
    pub fn numbers_at(&self, index: u32) -> Vec<u64> {
        let digit = |place: u32| self.first + u64::from(index / self.side().pow(place) % self.side());
        (0..self.numbers as u32).rev().map(digit).collect()
    }
}

pub enum GameKind {
    Plain(Rc<LoadedGame<Plain>>),
    WithParts(Rc<LoadedGame<WithParts>>),
    WithScores(Rc<LoadedGame<WithScores>>),
}

pub struct PythonGame {
    pub rules: Rc<Rules>,
    pub kind: GameKind,
}

pub fn setup(rules: &Rules, profile: Profile) -> Setup {
    let stated = rules.about.rules.split("\n\n").next().unwrap_or_default().replace('\n', " ");
    let words = if stated.is_empty() { t!("python-rules", file = rules.script.name) } else { clip(&stated, 600) };
    Setup::new(&rules.script.name, words, profile)
}

impl PythonGame {
    pub fn new(rules: Rc<Rules>, convention: Convention) -> Result<PythonGame> {
        let (graph, name) = (&rules.graph, |position| clip(&rules.name(position), 60));
        let (has_parts, scores) = (graph.has_sum, rules.about.scores || graph.has_gain);
        let refused = |error: Error| Err(error.at(&rules.script.name));
        let kind = match graph.order() {
            _ if scores && has_parts => return refused(error!("python-gain-sum")),
            Err(on_cycle) if scores => return refused(error!("python-score-cycle", position = name(on_cycle))),
            Err(on_cycle) if has_parts => return refused(error!("python-sum-cycle", position = name(on_cycle))),
            Ok(order) if scores => {
                if let Some(end) = graph.ends_in(&[Outcome::Win, Outcome::Loss]) {
                    return refused(error!("python-score-ending", position = name(end)));
                }
                let game = WithScores::new(rules.clone(), order).map_err(|error| error.at(&rules.script.name))?;
                let loaded = LoadedGame::with_theory(setup(&rules, WithScores::PROFILE), game);
                GameKind::WithScores(loaded.under(convention)?)
            }
            Ok(order) if has_parts => {
                if let Some(end) = graph.ends_in(&[Outcome::Win, Outcome::Draw]) {
                    return refused(error!("python-sum-ending", position = name(end)));
                }
                let game = WithParts::new(rules.clone(), &order);
                GameKind::WithParts(LoadedGame::with_theory(setup(&rules, WithParts::PROFILE), game).under(convention)?)
            }
            order => {
                let game = Plain::new(rules.clone(), order.as_deref().ok());
                GameKind::Plain(LoadedGame::with_theory(setup(&rules, game.profile()), game).under(convention)?)
            }
        };
        Ok(PythonGame { rules, kind })
    }

    /// The game of a table, whose positions have the first indices.
    pub fn of_sizes(mut rules: Rules, sizes: &Sizes, convention: Convention) -> Result<PythonGame> {
        rules.explore(json!({ "task": "explore", "sizes": [sizes.first, sizes.last, sizes.numbers] }))?;
        let game = PythonGame::new(Rc::new(rules), convention)?;
        game.solve_together(0..sizes.count())?;
        Ok(game)
    }

    /// The game of a typed position, and that position. With no text, it is the file's example.
    pub fn of_text(rules: Rules, text: &str, convention: Convention) -> Result<(PythonGame, Position)> {
        let (parts, standing) = start(&rules, text)?;
        let rules = Lister::new(rules, parts.clone()).listed(GameSize::ANY)?.expect("the size has no bound");
        let game = PythonGame::new(rules, convention)?;
        let position = game.position_with(&parts, standing);
        Ok((game, position))
    }

    /// With cycles, each of these positions would otherwise take a search of its own.
    pub fn solve_together(&self, indices: impl Iterator<Item = u32>) -> Result<()> {
        let states: Vec<_> = indices.map(|index| [self.rules.run, index]).collect();
        match &self.kind {
            GameKind::Plain(loaded) if !states.is_empty() => loaded.solve_together(&states),
            _ => Ok(()),
        }
    }

    /// Only a game with sums has other than one part, and only one with scores has a standing.
    pub fn position_with(&self, parts: &[u32], standing: Standing) -> Position {
        match &self.kind {
            GameKind::Plain(loaded) => loaded.position([self.rules.run, parts[0]]),
            GameKind::WithParts(loaded) => loaded.position(loaded.game.state(parts)),
            GameKind::WithScores(loaded) => loaded.position(loaded.game.state(parts[0], standing)),
        }
    }

    pub fn position(&self, parts: &[u32]) -> Position {
        self.position_with(parts, Standing::START)
    }
}

/// The parts of a typed position, and the score so far.
pub fn start(rules: &Rules, text: &str) -> Result<(Indices, Standing)> {
    let text = if text.is_empty() {
        example(rules)
    } else {
        notation::position(text, &rules.script, &rules.about.letters, rules.about.parameters.len())?
    };
    let (text, standing) = match Standing::split_off(&text) {
        Some((position, standing)) if rules.about.scores => (position, standing),
        _ => (text.as_str(), Standing::START),
    };
    Ok((rules.start(text)?, standing))
}

/// The file's `example`, or else some numbers that are large enough to set exercises from.
fn example(rules: &Rules) -> String {
    let about = &rules.about;
    about.example.clone().unwrap_or_else(|| match about.parameters.len() {
        _ if about.takes_any => "3 4 5".into(),
        0 | 1 => "30".into(),
        2 => "9 10".into(),
        many => vec!["4"; many].join(" "),
    })
}

/// A position of the game in a file. With no text, it is the file's example.
pub fn open(script: Script, text: &str) -> Result<Position> {
    Ok(PythonGame::of_text(Rules::load(script)?, text, Convention::Normal)?.1)
}
