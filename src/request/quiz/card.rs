//! A quiz for a page: the answers that it offers, each with its reply, so that it works with no solver at hand.

use super::{Quiz, answer::Answer, hints, numbers};
use crate::{
    analysis::Successor,
    document::{AnswerField, Block, CardKind, QuizCard, QuizOption, Report},
    error::{Result, within_reach},
    language::words,
    limits,
    request::{
        Ask,
        dialogue::{move_field, move_option, moves_on_offer},
    },
    search::{Score, Value},
};
use std::rc::Rc;

/// The moves from which wrong scores are made.
const MISLEADING_MOVES: usize = 40;

impl Quiz {
    fn marked(&self, option: QuizOption, answer: Answer) -> Result<QuizOption> {
        Ok(QuizOption { mark: Some(self.mark(&answer)?), ..option })
    }

    fn marked_moves(&self, moves: Vec<Successor>) -> Result<Vec<QuizOption>> {
        let figure = self.position.figure();
        moves.into_iter().map(|mv| self.marked(move_option(&figure, &mv), Answer::Move(mv))).collect()
    }

    /// Every move; or if they are too many to mark, the best ones.
    fn move_options(&self) -> Result<(Vec<QuizOption>, AnswerField)> {
        let all = moves_on_offer(&self.position, limits::PAGE_QUIZ_MOVES)?;
        let all = all.map(|moves| within_reach(self.marked_moves(moves))).transpose()?.flatten();
        let field = move_field(&self.position, all.is_some())?;
        let mut options = match all {
            Some(all) => all,
            None => self.marked_moves(self.position.best_moves(limits::BEST_MOVES)?.moves)?,
        };
        if !self.is_scored() || self.position.is_over()? {
            options.push(self.marked(QuizOption::typed_as(t!("quiz-none")), Answer::NoMove)?);
        }
        Ok((options, field))
    }

    /// The right score, and as wrong ones those that other moves or always playing the first move would end in.
    fn scores_on_offer(&self) -> Result<Vec<Score>> {
        let mut scores = vec![self.position.value()?.number()];
        for successor in self.position.moves()?.take(MISLEADING_MOVES) {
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

    fn value_options(&self) -> Result<Vec<QuizOption>> {
        let values: Vec<Value> = if self.is_scored() {
            self.scores_on_offer()?.into_iter().map(Value::Score).collect()
        } else {
            [Value::WIN, Value::LOSS].into_iter().chain(self.position.has_draws().then_some(Value::DRAW)).collect()
        };
        let option = |value: Value| {
            let label = value.score().map_or(value.to_string(), |score| score.to_string());
            self.marked(QuizOption { label, ..QuizOption::typed_as(value.key()) }, Answer::Value(value))
        };
        values.into_iter().map(option).collect()
    }

    pub(super) fn worked_card(&self) -> Result<QuizCard> {
        let (options, field) = match self.ask {
            Ask::Move => self.move_options().map(|(options, field)| (options, Some(field)))?,
            ask if numbers::is_numeric(ask) => (Vec::new(), Some(AnswerField::Numbers(self.right_numbers()?))),
            _ => (self.value_options()?, None),
        };
        let (question, hints) = (self.question()?, hints::all(self.ask, &self.position, self.node())?);
        let kind = CardKind::Quiz(self.what_is_asked());
        Ok(QuizCard { kind, question, hints, options, field, solution: self.solution()? })
    }

    pub fn report(&self) -> Result<Report> {
        let (card, mut report) = (self.worked_card()?, Report::default());
        if let Some(AnswerField::Numbers(numbers)) = &card.field {
            let name = match self.ask {
                Ask::Mex => "set",
                Ask::Steps => "steps",
                Ask::Table => "values",
                Ask::Pruned => "pruned",
                Ask::Window => "window",
                Ask::Solutions => "solutions",
                _ => "grundy",
            };
            report.fact(name, words::join(numbers.values.iter().map(|value| value.key()), ","));
            if let Some(grundy) = self.position.grundy()? {
                report.fact("grundy", grundy);
            }
        }
        report.add(Block::Quiz(Rc::new(card)));
        report.value_fact(self.position.value()?);
        Ok(report)
    }
}
