//! Many fresh exercises of one kind, from which a worksheet takes those of the difficulty that it wants.

use super::{Quiz, has_finished_game, numbers, trees, window};
use crate::{
    analysis::{Position, Successor},
    error::Result,
    host::monitor,
    language::words,
    random::Rng,
    request::Ask,
    search::{Kind, Outcome, Value, Window},
};
use rustc_hash::{FxHashMap, FxHashSet};

/// Positions that are sampled: a fixed number, and more for each exercise, since losses are rare.
const SAMPLES: usize = 300;
const SAMPLES_EACH: usize = 40;
const RANDOM_GAMES: usize = 4;
const LONGEST_GAME: usize = 200;
const TABLE_ROWS: usize = 5;
const TREE_NODES: usize = 6;
const ALIKE: usize = 3;
/// What an answer's share of the sheet counts against it, beside the distance from the wanted difficulty.
const COST_OF_SHARE: f64 = 2.5;

struct Candidate {
    position: Position,
    /// From 0 for the easiest of its class to 1 for the hardest.
    rank: f64,
    answer: String,
}

pub struct Pool {
    quiz: Quiz,
    /// By who wins, where that is asked.
    classes: FxHashMap<Option<Outcome>, Vec<Candidate>>,
    /// How many exercises it is meant to give.
    planned: usize,
    /// How many of those that it has given have each answer.
    answers: FxHashMap<String, usize>,
    /// How often something other than a win has been wanted.
    others_wanted: usize,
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

/// What a student would write.
fn answer(quiz: &Quiz, position: &Position) -> Result<String> {
    if quiz.fills_tree() {
        // Each tree has its own.
        return Ok(position.text());
    }
    if let Some(numbers) = numbers::answer(quiz.ask, position, None)? {
        return Ok(words::join(numbers.values, " "));
    }
    match position.value()? {
        Value::Score(score) if quiz.ask == Ask::Winner => Ok(score.to_string()),
        _ => Ok(position.best_moves(1)?.moves.first().map(Successor::label).unwrap_or_default()),
    }
}

impl Pool {
    pub fn new(mut quiz: Quiz, planned: usize) -> Result<Pool> {
        let (mut seen, mut sampled) = (FxHashSet::default(), FxHashMap::<_, Vec<_>>::default());
        let mut alike = FxHashMap::default();
        let samples = SAMPLES + SAMPLES_EACH * planned;
        for done in 0..samples {
            monitor::report(done as u64, samples as u64)?;
            let position = quiz.exercise()?;
            if has_finished_game(&position)?
                || !seen.insert(position.rules().canonical())
                || quiz.is_seen_at_a_glance(&position)?
            {
                continue;
            }
            let difficulty = difficulty(&position)?;
            // Boards of a puzzle with the same difficulty and count are the same exercise with other numbers.
            if let (Ask::Solutions, Value::Solutions(count @ 1..)) = (quiz.ask, position.value()?) {
                let alike = alike.entry((difficulty, count)).or_insert(0);
                *alike += 1;
                if *alike > ALIKE {
                    continue;
                }
            }
            sampled.entry(quiz.outcome_that_matters(&position)?).or_default().push((difficulty, position));
        }
        let mut classes = FxHashMap::<_, Vec<_>>::default();
        for (outcome, mut positions) in sampled {
            positions.sort_by_key(|&(difficulty, _)| difficulty);
            let count = positions.len() as f64;
            for (place, (_, position)) in positions.into_iter().enumerate() {
                let (rank, answer) = ((place as f64 + 0.5) / count, answer(&quiz, &position)?);
                classes.entry(outcome).or_default().push(Candidate { position, rank, answer });
            }
        }
        Ok(Pool { quiz, classes, planned, answers: FxHashMap::default(), others_wanted: 0 })
    }

    /// Whether it takes no work, or whatever one says is right.
    fn is_trivial(&self, position: &Position) -> Result<bool> {
        // Every box of such a tree is 0.
        if self.quiz.fills_tree() && position.value()? == Value::Solutions(0) {
            return Ok(true);
        }
        if self.quiz.shows_tree && trees::size(position, TREE_NODES)? < TREE_NODES {
            return Ok(true);
        }
        let (moves, value) = (position.moves()?.take(100).collect::<Vec<_>>(), position.value()?);
        let mut is_every_move_best = true;
        for successor in &moves {
            is_every_move_best &= position.is_optimal(&successor.after)?;
        }
        Ok(match (self.quiz.ask, position.kind()) {
            (Ask::Table, _) => {
                let rows = numbers::rows(position)?;
                rows.len() < TABLE_ROWS || numbers::counts_up(&rows)?
            }
            (Ask::Pruned, _) => trees::skipped_leaves(position)?.is_empty(),
            (Ask::Window, _) => window::entry(position, None)?.window == Window::OPEN,
            (Ask::Mex, _) | (_, Kind::Score | Kind::Puzzle) if moves.len() < 2 => true,
            (_, Kind::Score) | (Ask::Move, Kind::Puzzle) if value != Value::Solutions(0) => is_every_move_best,
            (_, Kind::Puzzle) => trees::size(position, TREE_NODES)? < TREE_NODES,
            (Ask::Move, _) if is_every_move_best && value == Value::WIN => true,
            _ if self.quiz.shows_tree => false,
            _ => position.best_line(3)?.len() < 3,
        })
    }

    /// The classes to take from, the best first.
    fn wanted(&mut self, wants_win: bool) -> [Option<Outcome>; 4] {
        let (win, loss, draw) = (Some(Outcome::Win), Some(Outcome::Loss), Some(Outcome::Draw));
        self.others_wanted += usize::from(!wants_win);
        let is_second = self.others_wanted.is_multiple_of(2);
        match self.quiz.ask {
            _ if wants_win => [None, win, loss, draw],
            // All positions without a winning move have the same answer, so they get half as many turns.
            Ask::Move if is_second => [None, win, loss, draw],
            // Losses and draws take turns, since one of them is often much the rarer.
            _ if is_second => [None, draw, loss, win],
            _ => [None, loss, draw, win],
        }
    }

    /// Removes the candidate that is nearest in difficulty and has the freshest answer.
    fn remove_best(&mut self, class: Option<Outcome>, hardness: f64) -> Option<Candidate> {
        let exercises = self.planned.max(self.answers.values().sum::<usize>() + 1);
        let uses = |candidate: &Candidate| self.answers.get(&candidate.answer).copied().unwrap_or(0);
        let cost = |candidate: &Candidate| {
            (candidate.rank - hardness).abs() + COST_OF_SHARE * uses(candidate) as f64 / exercises as f64
        };
        let candidates = self.classes.get_mut(&class)?;
        let allowed = candidates.iter().enumerate().filter(|(_, candidate)| uses(candidate) < exercises.div_ceil(2));
        let (best, _) = allowed.min_by(|(_, one), (_, other)| cost(one).total_cmp(&cost(other)))?;
        Some(candidates.remove(best))
    }

    /// A quiz about a position not in `used`, a win if one is wanted and left, and its difficulty. None if there are no
    /// more. A difficulty, like `hardness`, runs from 0 for the easiest to 1 for the hardest.
    pub fn take(&mut self, wants_win: bool, hardness: f64, used: &FxHashSet<Position>) -> Result<Option<(Quiz, f64)>> {
        for class in self.wanted(wants_win) {
            while let Some(Candidate { position, rank, answer }) = self.remove_best(class, hardness) {
                if !used.contains(&position.rules().canonical()) && !self.is_trivial(&position)? {
                    *self.answers.entry(answer).or_default() += 1;
                    return Ok(Some((Quiz { position, ..self.quiz.clone() }, rank)));
                }
            }
        }
        Ok(None)
    }
}
