//! Asking a teacher's multiple-choice question.

use super::lesson::{Item, Question};
use crate::{
    document::{Block, CardKind, Marker, Nest, QuizCard, QuizOption, Role, plain_text},
    error::Result,
    language::{
        typed,
        words::{join, without_stray_spaces},
    },
    request::{Answered, Attempt, Dialogue, says},
};

/// A question with its cells run, as a dialogue.
pub struct QuestionDialogue {
    pub card: QuizCard,
    /// To each of the card's options.
    replies: Vec<Vec<Block>>,
    attempt: Option<Attempt>,
    is_done: bool,
}

/// A paragraph as plain text.
pub fn sentence(block: &Block) -> Option<String> {
    match block {
        Block::Paragraph(text) => Some(plain_text(text)),
        Block::Nested(_, inside) => sentence(inside),
        _ => None,
    }
}

/// The blocks, behind a choice's letter.
fn lettered(letter: char, blocks: &[Block]) -> Vec<Block> {
    let mut lettered = Vec::new();
    for block in blocks {
        let nest = Nest { marker: Marker::Choice(letter), opens: lettered.is_empty(), is_tight: true };
        lettered.push(match block {
            Block::Nested(nests, inside) => Block::Nested([&[nest], &nests[..]].concat(), inside.clone()),
            other => Block::Nested(vec![nest], Box::new(other.clone())),
        });
    }
    lettered
}

impl QuestionDialogue {
    /// `run` gives the blocks of a part of the question.
    pub fn new(asked: &Question, run: &dyn Fn(&[Item]) -> Vec<Block>) -> QuestionDialogue {
        let (mut question, explanation) = (run(&asked.prompt), run(&asked.explanation));
        let mut solution = vec![Block::styled(Role::Strong, t!("question-answer", letters = asked.right_letters()))];
        let (mut options, mut replies) = (Vec::new(), Vec::new());
        for choice in &asked.choices {
            question.extend(run(&choice.label));
            let feedback = run(&choice.reply);
            solution.extend(lettered(choice.letter, &feedback));
            let (verdict, explanation) = if choice.is_right {
                (Block::styled(Role::Win, t!("page-right")), explanation.clone())
            } else {
                (Block::styled(Role::Loss, t!("question-wrong")), Vec::new())
            };
            let reply = [vec![verdict], feedback].concat();
            let words = without_stray_spaces(&join(reply.iter().filter_map(sentence), " "));
            options.push(QuizOption { mark: Some((choice.is_right, words)), ..QuizOption::typed_as(choice.letter) });
            replies.push([reply, explanation].concat());
        }
        solution.extend(explanation);
        let kind = CardKind::Question(asked.key.clone());
        let card = QuizCard { kind, question, hints: Vec::new(), options, field: None, solution };
        QuestionDialogue { card, replies, attempt: None, is_done: false }
    }

    fn note(&mut self, answered: Answered) {
        self.attempt = Some(Attempt { answered, position: String::new() });
    }

    fn letters(&self) -> String {
        join(self.card.options.iter().map(|option| &option.label), ", ")
    }
}

impl Dialogue for QuestionDialogue {
    fn title(&self) -> String {
        t!("question-title")
    }

    fn opening(&mut self) -> Result<Vec<Block>> {
        Ok(self.card.question.clone())
    }

    fn reply(&mut self, line: &str) -> Result<Vec<Block>> {
        if says(line, || t!("words-answer")) {
            self.is_done = true;
            self.note(Answered::NotAtAll);
            return Ok(self.card.solution.clone());
        }
        let letter = typed::plain(line).trim_matches([' ', '.', '(', ')']).to_uppercase();
        let Some(chosen) = self.card.options.iter().position(|option| option.label == letter) else {
            bail!("question-unclear", letters = self.letters());
        };
        // Once the answer has been seen, the other replies can be read but change nothing.
        if !self.is_done {
            self.is_done = matches!(self.card.options[chosen].mark, Some((true, _)));
            self.note(if self.is_done { Answered::Rightly } else { Answered::Wrongly });
        }
        Ok(self.replies[chosen].clone())
    }

    fn card(&self) -> Result<QuizCard> {
        Ok(self.card.clone())
    }

    fn commands(&self) -> String {
        t!("question-commands", letters = self.letters())
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn take_attempt(&mut self) -> Option<Attempt> {
        self.attempt.take()
    }
}
