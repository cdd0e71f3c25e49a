//! A puzzle played by hand: the learner chooses and undoes, as the search would.

use super::{
    dialogue::{Dialogue, game_card, read_move, sample_moves, says},
    verdict,
};
use crate::{
    analysis::Position,
    document::{Block, QuizCard, Role},
    error::Result,
    language::words,
    search::Value,
};

pub struct Solitaire {
    /// The start, and then the board after each choice.
    boards: Vec<Position>,
}

impl Solitaire {
    pub fn new(start: Position) -> Solitaire {
        Solitaire { boards: vec![start] }
    }

    fn now(&self) -> &Position {
        &self.boards[self.boards.len() - 1]
    }

    fn show(&self, before: Option<&Position>) -> Result<Vec<Block>> {
        let mut blocks = verdict::show(self.now(), before);
        blocks.push(match self.now().rules().ending()? {
            None => Block::styled(Role::Heading, t!("solitaire-choose")),
            Some(Value::Solutions(0)) => Block::styled(Role::Loss, t!("solitaire-stuck")),
            Some(_) => Block::styled(Role::Win, t!("solitaire-solved")),
        });
        Ok(blocks)
    }

    fn restate(&self, before: Option<&Position>) -> Result<Vec<Block>> {
        Ok(vec![Block::Restated(self.show(before)?)])
    }

    fn hint(&self) -> Result<String> {
        let value = self.now().value()?;
        Ok(match self.now().perfect_move()? {
            Some(choice) => t!("solitaire-hint", value, mv = choice.label()),
            None if value == Value::Solutions(0) && self.boards.len() > 1 => t!("solitaire-hint-undo"),
            None if value == Value::Solutions(0) => t!("solitaire-hint-none"),
            None => t!("solitaire-solved"),
        })
    }

    fn undo(&mut self) -> Result<Vec<Block>> {
        if self.boards.len() == 1 {
            return Ok(vec![Block::say(t!("play-no-undo"))]);
        }
        let undone = self.boards.pop();
        self.restate(undone.as_ref())
    }

    fn choose(&mut self, line: &str) -> Result<Vec<Block>> {
        let choice = read_move(&self.now().with_rejected(), line)?;
        if let Some(fault) = choice.after.fault() {
            let rejected = Block::styled(Role::Loss, t!("step-reject", mv = fault.name, reason = fault.reason));
            return Ok(vec![rejected, fault.figure.into()]);
        }
        let before = self.now().clone();
        self.boards.push(read_move(&before, &choice.name())?.after);
        self.restate(Some(&before))
    }
}

impl Dialogue for Solitaire {
    fn title(&self) -> String {
        t!("play-title", game = self.now().game_title())
    }

    fn opening(&mut self) -> Result<Vec<Block>> {
        Ok([vec![Block::Note(self.now().setup().rules.clone())], self.restate(None)?].concat())
    }

    fn reply(&mut self, line: &str) -> Result<Vec<Block>> {
        if says(line, || t!("words-hint")) {
            Ok(vec![Block::say(self.hint()?)])
        } else if says(line, || t!("words-undo")) {
            self.undo()
        } else if says(line, || t!("words-moves")) {
            Ok(vec![Block::say(words::or_none(sample_moves(self.now(), usize::MAX)?.join(", ")))])
        } else {
            self.choose(line)
        }
    }

    fn card(&self) -> Result<QuizCard> {
        game_card(self.now(), self.show(self.boards.iter().rev().nth(1))?)
    }

    fn commands(&self) -> String {
        match sample_moves(self.now(), 1).as_deref() {
            Ok([mv]) => t!("solitaire-commands", mv),
            _ => t!("solitaire-commands-over"),
        }
    }

    fn is_done(&self) -> bool {
        self.now().rules().ending() == Ok(Some(Value::Solutions(1)))
    }
}
