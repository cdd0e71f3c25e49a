//! Questions that the solver marks.

mod dialogue;
mod hints;
mod key;
mod numbers;
mod options;
mod pool;
mod trees;

pub use pool::Pool;

use super::{
    Attempt, Context,
    args::{Ask, QuizArgs, Subject},
    verdict,
};
use crate::{
    analysis::{Choice, Position, sum::summands},
    document::{Block, Figure, Numbers, QuizCard, QuizOption, Report, Role},
    error::{Result, within_reach},
    language::words,
    search::{Kind, Outcome, Value},
};
use fastrand::Rng;
use options::OPTIONS;
use std::rc::Rc;

/// Positions drawn in the hope of one with the outcome that is wanted.
const DRAWS: usize = 400;
/// Moves drawn again in the hope of one that finishes no game.
const SECOND_TRIES: usize = 5;

pub struct Quiz {
    pub position: Position,
    /// What fresh positions are made from.
    source: Position,
    ask: Ask,
    /// The question comes with the whole tree, blank.
    shows_tree: bool,
    rng: Rng,
    /// The hints that have been given.
    hints: usize,
    done: bool,
    attempt: Option<Attempt>,
}

enum Answer {
    Value(Value),
    Move(Choice),
    NoMove,
    Numbers(Vec<i64>),
}

/// Whether the game is over, or one game of a sum is. Neither makes an exercise.
fn has_finished_game(position: &Position) -> Result<bool> {
    for game in summands(position) {
        if game.is_over()? {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Quiz {
    pub fn new(position: Position, ask: Ask, rng: Rng) -> Result<Self> {
        if !Quiz::suits(ask, &position) {
            let needs_grundy_values = matches!(ask, Ask::Grundy | Ask::Mex | Ask::Table);
            let game = position.game_title();
            return Err(if needs_grundy_values { error!("ask-not-impartial", game) } else { numbers::cannot_ask(ask) });
        }
        let shows_tree = matches!(ask, Ask::Tree | Ask::Pruned);
        // Of a tree, the value at its root is asked.
        let ask = match (ask, position.kind()) {
            (Ask::Winner | Ask::Tree, Kind::Puzzle) => Ask::Solutions,
            (Ask::Tree, Kind::Impartial) => Ask::Grundy,
            (Ask::Tree, _) => Ask::Winner,
            _ => ask,
        };
        let source = position.clone();
        Ok(Quiz { position, source, ask, shows_tree, rng, hints: 0, done: false, attempt: None })
    }

    pub fn suits(ask: Ask, position: &Position) -> bool {
        numbers::suits(ask, position)
    }

    pub(super) fn start(args: &QuizArgs, context: &Context) -> Result<Self> {
        let mut quiz = Quiz::new(context.open_or_example(&args.subject)?, args.ask, context.rng(args.seed))?;
        if args.subject.position.is_empty() {
            quiz.draw_any()?;
        } else if quiz.source.own_exercise(&mut Rng::new()).is_none() {
            // Random play from the learner's own position might be too long to solve, or have nowhere to go.
            let example = context.open_or_example(&Subject { position: Vec::new(), ..args.subject.clone() });
            quiz.source = example.unwrap_or(quiz.source);
        }
        // A question that the solver cannot mark is not asked.
        quiz.position.value()?;
        quiz.material()?;
        if numbers::is_asked(quiz.ask) {
            quiz.right_numbers()?;
        }
        Ok(quiz)
    }

    fn right_numbers(&self) -> Result<Numbers> {
        numbers::answer(self.ask, &self.position)?.ok_or_else(|| numbers::cannot_ask(self.ask))
    }

    fn is_too_large(&self, position: &Position) -> Result<bool> {
        if self.shows_tree {
            let room = trees::room_for(position);
            return Ok(trees::size(position, room)? > room);
        }
        Ok(numbers::is_asked(self.ask) && numbers::answer(self.ask, position)?.is_none())
    }

    /// In a puzzle, a choice that is not allowed is a wrong answer, and not one that cannot be read.
    fn with_every_move(&self) -> Position {
        self.position.with_rejected().unwrap_or_else(|| self.position.clone())
    }

    /// A fresh position, played on at random until it is small enough for the question.
    fn exercise(&mut self) -> Result<Position> {
        let mut position = self.source.exercise(&mut self.rng)?;
        while self.is_too_large(&position)? {
            let Some(mut choice) = position.random_move(&mut self.rng)? else { break };
            for _ in 0..SECOND_TRIES {
                if !has_finished_game(&choice.after)? {
                    break;
                }
                choice = position.random_move(&mut self.rng)?.unwrap_or(choice);
            }
            position = choice.after.canonical();
        }
        Ok(position)
    }

    /// Moves on to a fresh position, which is as often a loss as a win where the game has both.
    fn draw_any(&mut self) -> Result<()> {
        let wanted = Outcome::win_if(self.rng.bool() || self.ask == Ask::Move);
        let mut chosen = None;
        for _ in 0..DRAWS {
            let next = self.exercise()?;
            if has_finished_game(&next)? || next == self.position {
                continue;
            }
            if self.outcome_that_matters(&next)?.is_none_or(|outcome| outcome == wanted) {
                chosen = Some(next);
                break;
            }
            chosen.get_or_insert(next);
        }
        if let Some(next) = chosen {
            self.position = next;
        }
        (self.hints, self.done) = (0, false);
        Ok(())
    }

    /// None among numbers, where half being losses would make 0 a good guess.
    fn outcome_that_matters(&self, position: &Position) -> Result<Option<Outcome>> {
        if numbers::is_asked(self.ask) {
            return Ok(None);
        }
        Ok(match position.value()? {
            Value::Solutions(count) => Some(Outcome::win_if(count > 0)),
            value => value.outcome(),
        })
    }

    fn is_scored(&self) -> bool {
        self.position.kind() == Kind::Score
    }

    pub fn task(&self) -> String {
        let task = match (self.ask, self.is_scored()) {
            (Ask::Move, _) if self.position.kind() == Kind::Puzzle => t!("ask-choice"),
            (Ask::Winner, false) if self.position.has_draws() => t!("quiz-winner"),
            (Ask::Winner, false) => t!("quiz-winner-no-draw"),
            (Ask::Move, false) => t!("quiz-move"),
            (Ask::Winner, true) => t!("quiz-score"),
            (Ask::Move, true) => t!("quiz-best"),
            (ask, _) => numbers::question(ask, &self.position),
        };
        if self.shows_tree && self.ask != Ask::Pruned {
            format!("{} {task}", trees::task(&self.position))
        } else {
            task
        }
    }

    /// The position, and the table or the tree to fill in if there is one.
    pub fn material(&self) -> Result<Vec<Block>> {
        let mut blocks = verdict::show(&self.position, None);
        if self.ask == Ask::Table {
            blocks.push(numbers::table(&self.position, 0)?);
        }
        if self.shows_tree {
            let tree = trees::blank(&self.position)?;
            // A given tree is its own figure.
            if !matches!(self.position.figure(), Figure::Tree(..)) {
                blocks.push(tree);
            }
        }
        Ok(blocks)
    }

    fn question(&self) -> Result<Vec<Block>> {
        let mut blocks = self.material()?;
        blocks.extend(verdict::misere_note(&self.position));
        blocks.push(Block::styled(Role::Heading, self.task()));
        Ok(blocks)
    }

    fn needs_a_move(&self) -> Result<bool> {
        let value = self.position.value()?;
        Ok((self.is_scored() || value == Value::WIN || value.solutions() > Some(0)) && !self.position.is_over()?)
    }

    fn best_try(&self) -> Result<String> {
        Ok(match self.position.perfect_move()? {
            Some(choice) if self.position.value()? == Value::LOSS => t!("quiz-best-try", judged = judged(&choice)?),
            Some(choice) => t!("quiz-best-move", judged = judged(&choice)?),
            None if self.position.value()? == Value::Solutions(0) => t!("quiz-no-solution"),
            None => t!("moves-over"),
        })
    }

    /// Whether the answer is right, and what the solver has to say to it.
    fn mark(&self, answer: &Answer) -> Result<(bool, String)> {
        let (right, why) = match answer {
            Answer::Value(value) if *value == self.position.value()? => (true, self.best_try()?),
            // To refute a guess at the value would be to give the right one.
            Answer::Value(_) => (false, t!("quiz-try-again")),
            Answer::Move(choice) => (self.needs_a_move()? && self.position.is_optimal(&choice.after)?, judged(choice)?),
            Answer::NoMove if self.needs_a_move()? => (false, t!("quiz-there-is")),
            Answer::NoMove => (true, self.best_try()?),
            Answer::Numbers(given) => match self.right_numbers()?.values {
                right if right == *given => (true, numbers::reason(self.ask, &self.position, &right)?),
                right => (false, numbers::fault(self.ask, &self.position, given, &right)?),
            },
        };
        Ok((right, if right { t!("quiz-right", why) } else { t!("quiz-wrong", why) }))
    }

    /// The answer with its reason. That rests on the rules alone, so it suits any page of a lesson.
    pub fn solution(&self) -> Result<Vec<Block>> {
        let mut blocks = self.reasoned_answer()?;
        if self.shows_tree && self.ask != Ask::Pruned {
            blocks.truncate(1);
            blocks.push(trees::filled(&self.position)?);
        }
        Ok(blocks)
    }

    fn reasoned_answer(&self) -> Result<Vec<Block>> {
        let position = &self.position;
        if numbers::is_asked(self.ask) {
            return numbers::solution(self.ask, position, &self.right_numbers()?.values);
        }
        let mut blocks = vec![verdict::headline(position)?];
        if position.kind() == Kind::Puzzle {
            return Ok(super::worked_solution(position)?.blocks);
        }
        // A loss has its reason in every move, and anything else in one.
        let is_few = (1..=position.moves_listed()).contains(&position.count_moves(position.moves_listed() + 1)?);
        let table = if is_few && position.value()? == Value::LOSS {
            within_reach(verdict::move_table(position))?
        } else {
            None
        };
        match table {
            Some(table) => blocks.push(table.into()),
            None if position.is_over()? => {}
            None => blocks.push(Block::say(self.best_try()?)),
        }
        blocks.push(Block::say(verdict::best_moves(position, &position.best_moves(OPTIONS)?)?));
        Ok(blocks)
    }

    pub fn report(&self) -> Result<Report> {
        let mut options = Vec::new();
        for (label, answer) in self.options()? {
            let (right, reply) = self.mark(&answer)?;
            options.push(QuizOption { label, right, reply });
        }
        let numbers = numbers::answer(self.ask, &self.position)?;
        let mut report = Report::default();
        if let Some(numbers) = &numbers {
            let name = match self.ask {
                Ask::Mex => "set",
                Ask::Steps => "steps",
                Ask::Table => "values",
                Ask::Pruned => "pruned",
                Ask::Solutions => "solutions",
                _ => "grundy",
            };
            report.fact(name, words::join(&numbers.values, ","));
            if let Some(grundy) = self.position.grundy()? {
                report.fact("grundy", grundy);
            }
        }
        let (question, hints) = (self.question()?, hints::all(self.ask, &self.position)?);
        report.add(Block::Quiz(Rc::new(QuizCard { question, hints, options, numbers, solution: self.solution()? })));
        report.value_fact(self.position.value()?);
        Ok(report)
    }
}

/// What a move leaves, and what that is worth.
fn judged(choice: &Choice) -> Result<String> {
    let (mv, after, value) = (verdict::label(choice), choice.after.brief(), choice.after.value()?.for_mover());
    if let Some(fault) = choice.after.fault() {
        return Ok(t!("step-reject", mv, reason = fault.reason));
    }
    if choice.after.kind() == Kind::Puzzle {
        return Ok(t!("quiz-judged-choice", mv, after, value));
    }
    let reason = verdict::reason(choice)?;
    Ok(match value.score() {
        Some(score) => t!("quiz-judged-score", mv, after, reason, score),
        None => t!("quiz-judged", mv, after, reason, value),
    })
}
