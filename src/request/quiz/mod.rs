//! A question about a position that the solver marks, and picking a fresh position for it.

mod answer;
mod card;
mod dialogue;
mod glance;
mod hints;
mod key;
mod marking;
mod numbers;
mod pool;
mod trees;
mod window;

pub use pool::Pool;

use crate::{
    analysis::{
        Order, Position,
        sum::{parts_of, summands},
    },
    document::{Block, Numbers, Role},
    error::Result,
    language::OutcomeNotation,
    limits,
    random::Rng,
    request::{
        Attempt, Context,
        args::{Ask, Method, QuizArgs, Subject},
        verdict,
    },
    search::{Kind, LengthRule, Outcome, Value},
};

/// Positions that are sampled to find one with the wanted outcome.
const SAMPLES: usize = 400;
/// Further random moves that are tried to find one that finishes no game.
const RETRIES: usize = 5;

#[derive(Clone)]
pub struct Quiz {
    pub position: Position,
    /// What fresh positions are made from.
    source: Position,
    ask: Ask,
    /// The node whose window is asked, if the teacher has picked one.
    node: Option<String>,
    /// How the answer is worked.
    method: Method,
    /// The question comes with the whole tree, blank.
    shows_tree: bool,
    rng: Rng,
    /// The hints that have been given.
    hints: usize,
    done: bool,
    attempt: Option<Attempt>,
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

/// Fails unless some position of the game could be asked about in this way.
fn check_suits(ask: Ask, position: &Position) -> Result<()> {
    let kind = position.kind();
    match ask {
        Ask::Tree if position.rules().has_cycles() => bail!("ask-endless-tree"),
        Ask::Steps if !kind.has_outcomes() => bail!("ask-no-length"),
        Ask::Pruned if !kind.has_score() => bail!("ask-no-pruned"),
        Ask::Window if position.given_tree().is_none() => bail!("ask-no-window"),
        Ask::Solutions if !kind.is_puzzle() => bail!("ask-no-solutions"),
        Ask::Grundy | Ask::Mex | Ask::Table if !kind.has_grundy_values() => {
            bail!("ask-not-impartial", game = position.game_title())
        }
        _ => Ok(()),
    }
}

impl Quiz {
    pub fn new(position: Position, ask: Ask, rng: Rng) -> Result<Self> {
        check_suits(ask, &position)?;
        let shows_tree = matches!(ask, Ask::Tree | Ask::Pruned | Ask::Window);
        // Of a tree, the value at its root is asked.
        let ask = match (ask, position.kind()) {
            (Ask::Winner | Ask::Tree, Kind::Puzzle) => Ask::Solutions,
            (Ask::Tree, Kind::Impartial) => Ask::Grundy,
            (Ask::Tree, _) => Ask::Winner,
            _ => ask,
        };
        let position = if ask == Ask::Window { position.lettered() } else { position };
        let source = position.clone();
        let method = Method::Theory;
        Ok(Quiz { position, source, ask, node: None, method, shows_tree, rng, hints: 0, done: false, attempt: None })
    }

    pub fn suits(ask: Ask, position: &Position) -> bool {
        check_suits(ask, position).is_ok()
    }

    pub fn start(args: &QuizArgs, context: &Context) -> Result<Self> {
        let ask = match (args.ask, &args.node) {
            (Ask::Winner | Ask::Window, Some(_)) => Ask::Window,
            (_, Some(_)) => bail!("node-needs-window"),
            (ask, None) => ask,
        };
        let mut quiz = Quiz::new(context.open_or_example(&args.subject)?, ask, context.rng(args.seed))?;
        if args.subject.position.is_empty() {
            quiz.next_position()?;
        } else if quiz.source.notation().exercise(&mut Rng::with_seed(0)).is_none() {
            // Random play from the learner's own position might be too long to solve, or have nowhere to go.
            let example = context.open_or_example(&Subject { position: Vec::new(), ..args.subject.clone() });
            quiz.source = example.unwrap_or(quiz.source);
        }
        (quiz.node, quiz.method) = (args.node.clone(), args.method);
        quiz.check_markable()?;
        Ok(quiz)
    }

    /// A question that the solver cannot mark is not asked.
    pub fn check_markable(&self) -> Result<()> {
        self.position.value()?;
        self.material()?;
        if numbers::is_numeric(self.ask) {
            self.right_numbers()?;
        }
        Ok(())
    }

    /// What progress knows the question by, whichever cell asks it.
    fn what_is_asked(&self) -> String {
        format!("{:?} {}", self.ask, self.position.rules().canonical().title(200))
    }

    fn node(&self) -> Option<&str> {
        self.node.as_deref()
    }

    /// Whether a value is to be written at each node of the tree.
    fn fills_tree(&self) -> bool {
        self.shows_tree && !matches!(self.ask, Ask::Pruned | Ask::Window)
    }

    fn right_numbers(&self) -> Result<Numbers> {
        numbers::answer(self.ask, &self.position, self.node())?.ok_or_else(|| numbers::cannot_ask(self.ask))
    }

    /// Grundy values tell neither who wins under misère play nor how long a sum lasts.
    fn needs_whole_search(&self, position: &Position) -> bool {
        let is_misere = position.setup().is_misere();
        match (self.ask, position.rules().length_rule()) {
            (Ask::Steps, LengthRule::Remoteness) => is_misere || parts_of(position).len() > 1,
            _ => is_misere && !position.solver().has_theory(),
        }
    }

    fn is_too_large(&self, position: &Position) -> Result<bool> {
        if self.shows_tree {
            let room = trees::max_nodes(position);
            return Ok(trees::size(position, room)? > room);
        }
        if self.needs_whole_search(position)
            && numbers::within_reach_of(position, limits::EXERCISE_POSITIONS)?.is_none()
        {
            return Ok(true);
        }
        Ok(numbers::is_numeric(self.ask) && numbers::answer(self.ask, position, None)?.is_none())
    }

    fn is_seen_at_a_glance(&self, position: &Position) -> Result<bool> {
        if glance::has_empty_pile(position) {
            return Ok(true);
        }
        // Symmetry does not fill in a tree or a table.
        if self.shows_tree || self.ask == Ask::Table || !position.kind().has_outcomes() {
            return Ok(false);
        }
        Ok(glance::has_symmetry(position) || (!numbers::is_numeric(self.ask) && glance::is_won_by_symmetry(position)?))
    }

    /// A fresh position, played on at random until it is small enough for the question.
    fn exercise(&mut self) -> Result<Position> {
        let mut position = self.source.exercise(&mut self.rng)?;
        while self.is_too_large(&position)? {
            let Some(mut successor) = position.random_move(&mut self.rng)? else { break };
            for _ in 0..RETRIES {
                if !has_finished_game(&successor.after)? {
                    break;
                }
                successor = position.random_move(&mut self.rng)?.unwrap_or(successor);
            }
            position = successor.after.rules().canonical();
        }
        Ok(if self.ask == Ask::Window { position.lettered() } else { position })
    }

    /// Moves on to a fresh position, which is as often a loss as a win where the game has both.
    fn next_position(&mut self) -> Result<()> {
        let wanted = Outcome::win_if(self.rng.bool() || self.ask == Ask::Move);
        let mut chosen = None;
        for _ in 0..SAMPLES {
            let next = self.exercise()?;
            if has_finished_game(&next)? || next == self.position {
                continue;
            }
            let is_wanted = self.outcome_that_matters(&next)?.is_none_or(|outcome| outcome == wanted);
            if is_wanted && !self.is_seen_at_a_glance(&next)? {
                chosen = Some(next);
                break;
            }
            chosen.get_or_insert(next);
        }
        if let Some(next) = chosen {
            self.position = next;
        }
        (self.node, self.hints, self.done) = (None, 0, false);
        Ok(())
    }

    /// None if the answer is a number: were half the positions losses, 0 would be a good guess.
    fn outcome_that_matters(&self, position: &Position) -> Result<Option<Outcome>> {
        if numbers::is_numeric(self.ask) {
            return Ok(None);
        }
        Ok(match position.value()? {
            Value::Solutions(count) => Some(Outcome::win_if(count > 0)),
            value => value.outcome(),
        })
    }

    fn is_scored(&self) -> bool {
        self.position.kind().has_score()
    }

    fn direction(&self) -> String {
        match self.position.setup().order {
            _ if self.position.given_tree().is_none() => t!("ask-in-order"),
            Order::Left => t!("ask-from-left"),
            Order::Right => t!("ask-from-right"),
        }
    }

    fn task(&self) -> Result<String> {
        let task = match (self.ask, self.is_scored()) {
            (Ask::Move, _) if self.position.kind().is_puzzle() => t!("ask-choice"),
            (Ask::Winner, false) if OutcomeNotation::is_pn() && !self.position.has_draws() => t!("quiz-winner-pn"),
            (Ask::Winner, false) if self.position.has_draws() => t!("quiz-winner"),
            (Ask::Winner, false) => t!("quiz-winner-no-draw"),
            (Ask::Move, false) => t!("quiz-move"),
            (Ask::Winner, true) => t!("quiz-score"),
            (Ask::Move, true) => t!("quiz-best"),
            (Ask::Mex, _) => t!("ask-mex"),
            (Ask::Table, _) => t!("ask-table"),
            (Ask::Pruned, _) => t!("ask-pruned", direction = self.direction()),
            (Ask::Window, _) => {
                let name = window::entry(&self.position, self.node())?.name;
                t!("ask-window", direction = self.direction(), name)
            }
            (Ask::Solutions, _) => t!("ask-solutions"),
            (Ask::Steps, _) if self.position.rules().length_rule() == LengthRule::Suspense => t!("ask-step"),
            (Ask::Steps, _) => t!("ask-length"),
            (Ask::Grundy | Ask::Tree, _) => t!("ask-grundy"),
        };
        Ok(if self.fills_tree() { format!("{} {task}", trees::task(&self.position)) } else { task })
    }

    /// The position, and the table or the tree to fill in if there is one.
    fn material(&self) -> Result<Vec<Block>> {
        let mut blocks = verdict::show(&self.position, None);
        if self.ask == Ask::Table {
            blocks.push(numbers::table(&self.position, 0)?);
        }
        if self.shows_tree {
            let tree = trees::blank(&self.position)?;
            // A given tree is its own figure.
            if self.position.given_tree().is_none() {
                blocks.push(tree);
            }
        }
        Ok(blocks)
    }

    fn question(&self) -> Result<Vec<Block>> {
        let mut blocks = self.material()?;
        blocks.extend(verdict::misere_note(&self.position));
        blocks.push(Block::styled(Role::Heading, self.task()?));
        Ok(blocks)
    }
}
