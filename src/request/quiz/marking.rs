//! The answers that can be given: which are offered, whether one is right, and why.

use super::{Quiz, answer::Answer, numbers, trees};
use crate::{
    analysis::Successor,
    document::Block,
    error::{Result, within_reach},
    request::{
        args::{Ask, Method},
        verdict, worked_solution,
    },
    search::{Score, Value},
};

/// The most moves that a page offers, or that an answer lists.
const OPTIONS: usize = 40;

/// What a move leaves, and what that is worth.
fn describe_move(successor: &Successor) -> Result<String> {
    let (mv, after, value) = (successor.label(), successor.after.brief(), successor.after.value()?.for_mover());
    if let Some(fault) = successor.after.fault() {
        return Ok(t!("step-reject", mv, reason = fault.reason));
    }
    if successor.after.kind().is_puzzle() {
        return Ok(t!("quiz-judged-choice", mv, after, value));
    }
    let reason = verdict::reason(successor)?;
    Ok(match value.score() {
        Some(score) if successor.edge().repeats_position => t!("quiz-judged-node", mv, reason, score),
        Some(score) => t!("quiz-judged-score", mv, after, reason, score),
        None => t!("quiz-judged", mv, after, reason, value = value.in_words()),
    })
}

impl Quiz {
    /// The first moves, with a best one among them.
    fn moves_on_offer(&self) -> Result<Vec<Successor>> {
        let mut moves: Vec<Successor> = self.position.with_rejected().moves()?.take(OPTIONS).collect();
        if !self.position.has_optimal_among(moves.iter().map(|successor| &successor.after))? {
            moves.extend(self.position.perfect_move()?);
        }
        Ok(moves)
    }

    /// The right score, and as wrong ones those that other moves or always playing the first move would end in.
    fn scores_on_offer(&self) -> Result<Vec<Score>> {
        let mut scores = vec![self.position.value()?.number()];
        for successor in self.moves_on_offer()? {
            let mut at = successor.after;
            scores.push(at.value()?.number());
            loop {
                let Some(first) = at.moves()?.next() else { break };
                at = first.after;
            }
            scores.push(at.value()?.number());
        }
        scores.sort_unstable();
        scores.dedup();
        Ok(scores)
    }

    /// The answers that a page offers, each with its label.
    pub(super) fn options(&self) -> Result<Vec<(String, Answer)>> {
        let mut options = Vec::new();
        if numbers::is_numeric(self.ask) {
            return Ok(options);
        }
        if self.ask == Ask::Move {
            options.extend(self.moves_on_offer()?.into_iter().map(|mv| (mv.label(), Answer::Move(mv))));
            if !self.is_scored() || self.position.is_over()? {
                options.push((t!("quiz-none"), Answer::NoMove));
            }
        } else if self.is_scored() {
            for score in self.scores_on_offer()? {
                options.push((score.to_string(), Answer::Value(Value::Score(score))));
            }
        } else {
            let values = &[Value::WIN, Value::LOSS, Value::DRAW][..if self.position.has_draws() { 3 } else { 2 }];
            options.extend(values.iter().map(|&value| (value.to_string(), Answer::Value(value))));
        }
        Ok(options)
    }

    fn needs_a_move(&self) -> Result<bool> {
        let value = self.position.value()?;
        Ok((self.is_scored() || value == Value::WIN || value.solutions() > Some(0)) && !self.position.is_over()?)
    }

    fn describe_best_move(&self) -> Result<String> {
        Ok(match self.position.perfect_move()? {
            Some(best) if self.position.value()? == Value::LOSS => t!("quiz-best-try", judged = describe_move(&best)?),
            Some(best) => t!("quiz-best-move", judged = describe_move(&best)?),
            None if self.position.value()? == Value::Solutions(0) => t!("quiz-no-solution"),
            None => t!("moves-over"),
        })
    }

    /// Whether the answer is right, and what the solver has to say to it.
    pub(super) fn mark(&self, answer: &Answer) -> Result<(bool, String)> {
        let (right, why) = match answer {
            Answer::Value(value) if *value == self.position.value()? => (true, self.describe_best_move()?),
            // To refute a guess at the value would be to give the right one.
            Answer::Value(_) => (false, t!("quiz-try-again")),
            Answer::Move(mv) => (self.needs_a_move()? && self.position.is_optimal(&mv.after)?, describe_move(mv)?),
            Answer::VisitedNode(name) => (false, t!("wrong-visited", name)),
            Answer::NoMove if self.needs_a_move()? => (false, t!("quiz-there-is")),
            Answer::NoMove => (true, self.describe_best_move()?),
            Answer::Numbers(given) => match self.right_numbers()?.values {
                right if right == *given => (true, numbers::reason(self.ask, &self.position, self.node(), &right)?),
                right => (false, numbers::fault(self.ask, &self.position, given, &right)?),
            },
        };
        Ok((right, if right { t!("quiz-right", why) } else { t!("quiz-wrong", why) }))
    }

    /// The answer with its working: by the game's theory if that is wanted and there is one, or else by the rules.
    pub fn solution(&self) -> Result<Vec<Block>> {
        let mut blocks = self.reasoned_answer()?;
        if self.fills_tree() {
            blocks.truncate(1);
            blocks.push(trees::filled(&self.position)?);
        }
        Ok(blocks)
    }

    fn reasoned_answer(&self) -> Result<Vec<Block>> {
        let position = &self.position;
        if numbers::is_numeric(self.ask) {
            return numbers::solution(self.ask, position, self.node(), &self.right_numbers()?.values, self.method);
        }
        if position.kind().is_puzzle() || (self.method == Method::Theory && position.solver().has_theory()) {
            return Ok(worked_solution(position)?.blocks);
        }
        let mut blocks = vec![verdict::headline(position)?];
        // A loss is explained by all its moves, and any other value by one best move.
        let most = position.setup().profile.moves_listed;
        let is_few = (1..=most).contains(&position.rules().count_moves(most + 1)?);
        let lists_moves = is_few && position.value()? == Value::LOSS;
        let table = if lists_moves { within_reach(verdict::move_table(position))? } else { None };
        match table {
            Some(table) => blocks.push(table.into()),
            None if position.is_over()? => {}
            None => blocks.push(Block::say(self.describe_best_move()?)),
        }
        blocks.push(Block::say(verdict::best_moves(position, &position.best_moves(OPTIONS)?)?));
        Ok(blocks)
    }
}
