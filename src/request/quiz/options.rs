//! A quiz for a page that has no solver: the answers to choose from, each with its reply.

use super::{
    Quiz, hints,
    marking::{Answer, OPTIONS},
    numbers,
};
use crate::{
    analysis::Successor,
    document::{Block, QuizCard, QuizOption, Report},
    error::Result,
    language::words,
    request::Ask,
    search::Value,
};
use std::{collections::BTreeSet, rc::Rc};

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
    fn scores_on_offer(&self) -> Result<BTreeSet<i64>> {
        let mut scores = BTreeSet::from([self.position.value()?.number()]);
        for successor in self.moves_on_offer()? {
            let mut at = successor.after;
            scores.insert(at.value()?.number());
            loop {
                let Some(first) = at.moves()?.next() else { break };
                at = first.after;
            }
            scores.insert(at.value()?.number());
        }
        Ok(scores)
    }

    fn options(&self) -> Result<Vec<(String, Answer)>> {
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
