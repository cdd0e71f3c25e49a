//! A multiple-choice question: a quote that starts with `[!QUESTION]` and has a checklist in it.

use super::{
    reader::Reader,
    tokens::{Token, elements, inside},
};
use crate::{
    document::{Marker, Nest},
    language::words::{clip, join},
    limits,
    notebook::{
        fence::Located,
        lesson::{Choice, Item, Question},
        question::sentence,
    },
};
use pulldown_cmark::{Event, Tag};

const MARK: &str = "[!QUESTION]";

/// Whether a quote that has these tokens in it is meant as a question.
pub fn is_marked(quoted: &[Token]) -> bool {
    let [(Event::Start(Tag::Paragraph), _), (Event::Text(text), _), ..] = quoted else { return false };
    text.get(..MARK.len()).is_some_and(|start| start.eq_ignore_ascii_case(MARK))
}

/// None if the item has no box.
fn is_ticked(item: &[Token]) -> Option<bool> {
    match inside(item) {
        [(Event::TaskListMarker(ticked), _), ..]
        | [(Event::Start(Tag::Paragraph), _), (Event::TaskListMarker(ticked), _), ..] => Some(*ticked),
        _ => None,
    }
}

fn is_checklist(element: &[Token]) -> bool {
    matches!(element[0].0, Event::Start(Tag::List(_)))
        && elements(inside(element)).into_iter().any(|item| is_ticked(item).is_some())
}

fn without_mark<'a>(mut prompt: Vec<Token<'a>>) -> Vec<Token<'a>> {
    if let (Event::Text(text), range) = &mut prompt[1] {
        let rest = text[MARK.len()..].trim_start().to_string();
        range.start = if rest.is_empty() { range.end } else { range.start };
        *text = rest.into();
    }
    if prompt[1].1.is_empty() && matches!(prompt[2].0, Event::SoftBreak | Event::HardBreak) {
        prompt.drain(1..3);
    }
    prompt
}

impl<'a> Reader<'a> {
    /// False if it cannot be asked.
    pub(super) fn question(&mut self, quote: &[Token<'a>]) -> Located<bool> {
        let (parts, at) = (elements(inside(quote)), quote[0].1.start);
        let list = parts.iter().position(|part| is_checklist(part));
        let items = list.map(|list| elements(inside(parts[list]))).unwrap_or_default();
        let ticks: Option<Vec<bool>> = items.iter().map(|item| is_ticked(item)).collect();
        let (Some(list), Some(ticks), 2..=limits::CHOICES) = (list, ticks, items.len()) else {
            self.warn(error!("question-choices", most = limits::CHOICES), at);
            return Ok(false);
        };
        if !ticks.contains(&true) {
            self.warn(error!("question-no-answer"), at);
            return Ok(false);
        }
        let prompt = self.read_nested(&without_mark(parts[..list].concat()), Vec::new())?;
        let mut choices = Vec::new();
        for ((item, is_right), letter) in items.into_iter().zip(ticks).zip('A'..) {
            choices.push(self.choice(item, letter, is_right)?);
        }
        let explanation = self.read_nested(&parts[list + 1..].concat(), Vec::new())?;
        let name = format!("question {}", clip(&join(prompt.iter().filter_map(words), " "), 200));
        let key = self.key(&name, &self.source.text[quote[0].1.clone()], at);
        self.show_markers();
        let place = self.source.place(at);
        self.draft.items.push(Item::Question(Question { key, place, prompt, choices, explanation }));
        Ok(true)
    }

    /// A quote under a choice is the reply to it.
    fn choice(&mut self, item: &[Token<'a>], letter: char, is_right: bool) -> Located<Choice> {
        let (mut label, mut reply) = (Vec::new(), Vec::new());
        for part in elements(inside(item)) {
            if matches!(part[0].0, Event::Start(Tag::BlockQuote(_))) {
                reply.extend_from_slice(inside(part));
            } else {
                label.extend_from_slice(part);
            }
        }
        let nest = Nest { marker: Marker::Choice(letter), opens: true, is_tight: true };
        let (label, reply) = (self.read_nested(&label, vec![nest])?, self.read_nested(&reply, Vec::new())?);
        if reply.iter().any(|item| words(item).is_none()) {
            self.warn(error!("question-reply"), item[0].1.start);
        }
        Ok(Choice { letter, is_right, label, reply })
    }
}

fn words(item: &Item) -> Option<String> {
    if let Item::Prose(block) = item { sentence(block) } else { None }
}
