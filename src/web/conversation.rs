//! A quiz or a game in a page. The page keeps the lines that were said, and sends them all each time, so that
//! neither a reload nor the Stop button loses a game.

use crate::{
    document::Block,
    error::Result,
    render::html,
    request::{Context, Dialogue, Request},
};
use serde_json::{Value as Json, json};
use std::rc::Rc;

pub struct Conversation {
    command: String,
    lines: Vec<String>,
    dialogue: Box<dyn Dialogue>,
    /// To the last line, or else the opening.
    reply: Vec<Block>,
}

impl Conversation {
    /// Says the lines again. One that is no longer understood changes nothing.
    pub fn replay(command: &str, lines: &[String], context: &Context) -> Result<Conversation> {
        let request = Request::parse(command)?;
        let mut dialogue = request.dialogue(context)?.ok_or_else(|| error!("page-no-dialogue"))?;
        let opening = dialogue.opening()?;
        // A quiz opens with its question, which its card shows.
        let mut reply = if matches!(request, Request::Quiz(_)) { Vec::new() } else { opening };
        for line in lines {
            reply = dialogue.reply(line).unwrap_or(reply);
        }
        dialogue.take_attempt();
        Ok(Conversation { command: command.into(), lines: lines.into(), dialogue, reply })
    }

    pub fn is_at(&self, command: &str, lines: &[String]) -> bool {
        self.command == command && self.lines == lines
    }

    /// Says one more line, if there is one. The answer has a card unless the page's own is still right.
    pub fn go_on(&mut self, line: Option<String>) -> Result<Json> {
        if let Some(line) = &line {
            self.reply = self.dialogue.reply(line)?;
            self.lines.push(line.clone());
        }
        let has_moved = self.reply.iter().any(|block| matches!(block, Block::Restated(_)));
        let card = if line.is_none() || has_moved { Some(Block::Quiz(Rc::new(self.dialogue.card()?))) } else { None };
        Ok(json!({
            "card": card.map(|card| html::blocks(&[card])).transpose()?,
            "reply": html::blocks(&self.reply)?.trim(),
            "attempt": self.dialogue.take_attempt(),
        }))
    }
}
