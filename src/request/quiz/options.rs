//! The answers to choose from, on a page that has no solver.

use super::{Answer, Quiz, numbers};
use crate::{
    analysis::Choice,
    error::Result,
    request::{Ask, verdict},
    search::Value,
};
use std::collections::BTreeSet;

/// The most moves on offer.
pub const OPTIONS: usize = 40;

impl Quiz {
    /// The first moves, with a best one among them.
    fn moves_on_offer(&self) -> Result<Vec<Choice>> {
        let mut moves: Vec<Choice> = self.with_every_move().moves()?.take(OPTIONS).collect();
        if !self.position.has_optimal_among(moves.iter().map(|choice| &choice.after))? {
            moves.extend(self.position.perfect_move()?);
        }
        Ok(moves)
    }

    /// The right score, and as wrong ones those that other moves or lazy play would end in.
    fn scores_on_offer(&self) -> Result<BTreeSet<i64>> {
        let mut scores = BTreeSet::from([self.position.value()?.number()]);
        for choice in self.moves_on_offer()? {
            let mut at = choice.after;
            scores.insert(at.value()?.number());
            loop {
                let Some(first) = at.moves()?.next() else { break };
                at = first.after;
            }
            scores.insert(at.value()?.number());
        }
        Ok(scores)
    }

    pub(super) fn options(&self) -> Result<Vec<(String, Answer)>> {
        let mut options = Vec::new();
        if numbers::is_asked(self.ask) {
            return Ok(options);
        }
        if self.ask == Ask::Move {
            options.extend(
                self.moves_on_offer()?.into_iter().map(|choice| (verdict::label(&choice), Answer::Move(choice))),
            );
            if !self.is_scored() || self.position.is_over()? {
                options.push((t!("quiz-none"), Answer::NoMove));
            }
        } else if self.is_scored() {
            options.extend(
                self.scores_on_offer()?
                    .into_iter()
                    .map(|score| (score.to_string(), Answer::Value(Value::Score(score)))),
            );
        } else {
            let values = &[Value::WIN, Value::LOSS, Value::DRAW][..if self.position.has_draws() { 3 } else { 2 }];
            options.extend(values.iter().map(|&value| (value.to_string(), Answer::Value(value))));
        }
        Ok(options)
    }
}
