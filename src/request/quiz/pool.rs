//! Many fresh exercises of one kind, from which a worksheet takes those of the difficulty that it wants.

use super::{Quiz, has_finished_game, numbers, trees, window};
use crate::{
    analysis::Position,
    error::Result,
    host::monitor,
    request::Ask,
    search::{Kind, Outcome, Value, Window},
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

pub struct Pool {
    pub quiz: Quiz,
    /// Each class has its positions with their difficulty, the easiest first. Where who wins is not asked, all count
    /// as wins.
    classes: FxHashMap<Outcome, Vec<(usize, Position)>>,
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
        let (mut seen, mut classes) = (FxHashSet::default(), FxHashMap::<_, Vec<_>>::default());
        let mut alike = FxHashMap::default();
        let samples = SAMPLES + SAMPLES_EACH * exercises;
        for sampled in 0..samples {
            monitor::report(sampled as u64, samples as u64)?;
            let position = quiz.exercise()?;
            if has_finished_game(&position)? || !seen.insert(position.rules().canonical()) {
                continue;
            }
            let class = quiz.outcome_that_matters(&position)?.unwrap_or(Outcome::Win);
            let difficulty = difficulty(&position)?;
            // Boards of a puzzle with the same difficulty and count are the same exercise with other numbers.
            if let (Ask::Solutions, Value::Solutions(count @ 1..)) = (quiz.ask, position.value()?) {
                let alike = alike.entry((difficulty, count)).or_insert(0);
                *alike += 1;
                if *alike > ALIKE {
                    continue;
                }
            }
            classes.entry(class).or_default().push((difficulty, position));
        }
        for class in classes.values_mut() {
            class.sort_by_key(|&(difficulty, _)| difficulty);
        }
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
            (Ask::Window, _) => window::entry(position, None)?.window == Window::OPEN,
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
        let [first, second] =
            if self.is_turn_of_draws { [Outcome::Draw, Outcome::Loss] } else { [Outcome::Loss, Outcome::Draw] };
        let wanted = if wants_win { [Outcome::Win, first, second] } else { [first, second, Outcome::Win] };
        self.is_turn_of_draws ^= !wants_win;
        for outcome in wanted {
            while let Some(class) = self.classes.get_mut(&outcome).filter(|class| !class.is_empty()) {
                let (_, position) = class.remove((class.len() - 1).min((hardness * class.len() as f64) as usize));
                if !used.contains(&position.rules().canonical()) && !self.is_trivial(&position)? {
                    self.quiz.position = position;
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
