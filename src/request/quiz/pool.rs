//! Many fresh exercises of one kind, from which a worksheet takes those of the difficulty that it wants.

use super::{Quiz, numbers, question::has_finished_game, trees};
use crate::{
    analysis::Position,
    error::Result,
    host::monitor,
    request::Ask,
    search::{Kind, Outcome, Value},
};
use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

/// Positions that are sampled: a fixed number, and more for each exercise, since losses are rare.
const SAMPLES: usize = 300;
const SAMPLES_EACH: usize = 40;
const RANDOM_GAMES: usize = 4;
const LONGEST_GAME: usize = 200;
const TABLE_ROWS: usize = 5;
const TREE_NODES: usize = 6;
const ALIKE: usize = 3;

const WINS: usize = 0;
const LOSSES: usize = 1;
const DRAWS: usize = 2;

pub struct Pool {
    pub quiz: Quiz,
    /// The wins, the losses and the draws, each from the easiest to the hardest. Where who wins is not asked, all
    /// count as wins.
    classes: [Vec<Position>; 3],
    /// Losses and draws take turns, since one of them is often much the rarer.
    is_turn_of_draws: bool,
}

/// The difficulty of an exercise: the moves that there are to choose from, over a few random games.
fn difficulty(position: &Position) -> Result<usize> {
    let (mut rng, mut moves) = (Rng::with_seed(1), 0);
    for _ in 0..RANDOM_GAMES {
        let mut at = position.clone();
        // With cycles, a game need not end.
        for _ in 0..LONGEST_GAME {
            let Some(successor) = at.random_move(&mut rng)? else { break };
            moves += at.rules().count_moves(100)?;
            at = successor.after;
        }
    }
    Ok(moves)
}

impl Pool {
    pub fn new(mut quiz: Quiz, exercises: usize) -> Result<Pool> {
        let (mut seen, mut classes) = (FxHashSet::default(), [Vec::new(), Vec::new(), Vec::new()]);
        let mut alike = FxHashMap::default();
        let samples = SAMPLES + SAMPLES_EACH * exercises;
        for sampled in 0..samples {
            monitor::report(sampled as u64, samples as u64)?;
            let position = quiz.exercise()?;
            if has_finished_game(&position)? || !seen.insert(position.rules().canonical()) {
                continue;
            }
            let class = match quiz.outcome_that_matters(&position)? {
                None | Some(Outcome::Win) => WINS,
                Some(Outcome::Loss) => LOSSES,
                Some(Outcome::Draw) => DRAWS,
            };
            let difficulty = difficulty(&position)?;
            // Boards of a puzzle with the same difficulty and count are the same exercise with other numbers.
            if let (Ask::Solutions, Value::Solutions(count @ 1..)) = (quiz.ask, position.value()?) {
                let alike = alike.entry((difficulty, count)).or_insert(0);
                *alike += 1;
                if *alike > ALIKE {
                    continue;
                }
            }
            classes[class].push((difficulty, position));
        }
        let classes = classes.map(|mut class| {
            class.sort_by_key(|&(difficulty, _)| difficulty);
            class.into_iter().map(|(_, position)| position).collect()
        });
        Ok(Pool { quiz, classes, is_turn_of_draws: false })
    }

    /// Whether it can be answered at a glance, or whatever one says is right.
    fn is_trivial(&self, position: &Position) -> Result<bool> {
        if self.quiz.shows_tree && trees::size(position, TREE_NODES)? < TREE_NODES {
            return Ok(true);
        }
        let (moves, value) = (position.moves()?.take(100).collect::<Vec<_>>(), position.value()?);
        let mut is_every_move_best = true;
        for successor in &moves {
            is_every_move_best &= position.is_optimal(&successor.after)?;
        }
        Ok(match (self.quiz.ask, position.kind()) {
            (Ask::Table, _) => numbers::rows(position)?.len() < TABLE_ROWS,
            (Ask::Pruned, _) => trees::skipped_leaves(position)?.is_empty(),
            (Ask::Mex, _) | (_, Kind::Score | Kind::Puzzle) if moves.len() < 2 => true,
            (_, Kind::Score) | (Ask::Move, Kind::Puzzle) => is_every_move_best,
            (_, Kind::Puzzle) => trees::size(position, TREE_NODES)? < TREE_NODES,
            (Ask::Move, _) if is_every_move_best && value == Value::WIN => true,
            _ if self.quiz.shows_tree => false,
            _ => position.best_line(3)?.len() < 3,
        })
    }

    /// Makes the quiz ask about a position not in `used`: a win if one is wanted and left, or else another.
    ///
    /// `hardness` runs from 0 for the easiest to 1 for the hardest. False if there are no more.
    pub fn take(&mut self, wants_win: bool, hardness: f64, used: &FxHashSet<Position>) -> Result<bool> {
        let [first, second] = if self.is_turn_of_draws { [DRAWS, LOSSES] } else { [LOSSES, DRAWS] };
        let wanted = if wants_win { [WINS, first, second] } else { [first, second, WINS] };
        self.is_turn_of_draws ^= !wants_win;
        loop {
            let Some(class) = wanted.into_iter().find(|&class| !self.classes[class].is_empty()) else {
                return Ok(false);
            };
            let class = &mut self.classes[class];
            let position = class.remove((class.len() - 1).min((hardness * class.len() as f64) as usize));
            if !used.contains(&position.rules().canonical()) && !self.is_trivial(&position)? {
                self.quiz.position = position;
                return Ok(true);
            }
        }
    }
}
