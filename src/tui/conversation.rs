//! A quiz or a game: the transcript, and a line to type in.

use super::{Action, Canvas, Key, Screen, canvas::split_bottom, field::Field};
use crate::{
    document::{Block, Role},
    error::Result,
    request::{Attempt, Dialogue},
};

/// Older blocks scroll away for good, so that a long game stays quick to draw.
const KEPT_BLOCKS: usize = 400;

/// Called with each attempt at a quiz, and may add a note to the reply.
pub type OnAnswer = Box<dyn FnMut(Attempt) -> Option<Block>>;

pub struct Conversation {
    dialogue: Box<dyn Dialogue>,
    on_answer: OnAnswer,
    transcript: Vec<Block>,
    field: Field,
    /// Lines scrolled up from the end.
    scrolled_up: usize,
}

impl Conversation {
    pub fn new(mut dialogue: Box<dyn Dialogue>, on_answer: OnAnswer) -> Result<Self> {
        let transcript = dialogue.opening()?;
        Ok(Conversation { dialogue, on_answer, transcript, field: Field::default(), scrolled_up: 0 })
    }

    fn submit(&mut self) -> Result<Action> {
        let line = self.field.text().trim().to_string();
        if line.is_empty() && self.dialogue.is_done() || self.dialogue.says(&line, || t!("words-quit")) {
            return Ok(Action::Close);
        }
        if !line.is_empty() {
            self.field = Field::default();
            let reply = self.dialogue.reply(&line)?;
            self.transcript.extend([Block::Note(format!("> {line}"))].into_iter().chain(reply));
            self.transcript.extend(self.dialogue.take_attempt().and_then(&mut self.on_answer));
            self.transcript.drain(..self.transcript.len().saturating_sub(KEPT_BLOCKS));
            self.scrolled_up = 0;
        }
        Ok(Action::Stay)
    }
}

impl Screen for Conversation {
    fn key(&mut self, key: Key) -> Result<Action> {
        match key {
            Key::Esc => return Ok(Action::Close),
            Key::Enter => return self.submit(),
            Key::Up => self.scrolled_up += 1,
            Key::Down => self.scrolled_up = self.scrolled_up.saturating_sub(1),
            Key::PageUp => self.scrolled_up += 10,
            Key::PageDown => self.scrolled_up = self.scrolled_up.saturating_sub(10),
            key => drop(self.field.key(key)),
        }
        Ok(Action::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let body = canvas.title(&self.dialogue.title(), "");
        let commands = canvas.options.wrap(&[Role::Faint.span(self.dialogue.commands())]);
        let [transcript_area, bottom] = split_bottom(body, commands.len() + 2);
        let lines = canvas.options.lines(&self.transcript);
        let top = lines.len().saturating_sub(transcript_area.height.into());
        self.scrolled_up = self.scrolled_up.min(top);
        canvas.lines(transcript_area, lines.into_iter().skip(top - self.scrolled_up));
        let [help, input] = split_bottom(canvas.pane(bottom, ""), 1);
        canvas.lines(help, commands);
        self.field.draw(canvas, input, "> ");
    }

    fn keys(&self) -> Vec<(&'static str, String)> {
        let enter =
            if self.dialogue.is_done() && self.field.text().is_empty() { t!("key-done") } else { t!("key-send") };
        vec![("Enter", enter), ("↑ ↓", t!("key-scroll")), ("Esc", t!("key-close"))]
    }

    fn is_typing(&self) -> bool {
        true
    }
}
