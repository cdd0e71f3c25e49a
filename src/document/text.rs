//! Runs of text, each with a meaning.

use super::Maths;
use crate::{
    language::words,
    search::{Nimber, Outcome, Score, Value},
};
use std::{ops::Range, rc::Rc};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    Plain,
    Strong,
    Emphasis,
    Code,
    Heading,
    Win,
    Draw,
    Loss,
    /// Where to look: just changed, or deciding.
    Mark,
    /// What the marked thing is worked out from.
    Source,
    Faint,
    Error,
    Struck,
    Maths,
    Keyword,
    /// A number or a string in a program.
    Literal,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub role: Role,
    /// A link, a formula or the like. `text` is then its plain form.
    pub inline: Option<Rc<Inline>>,
    /// The stretches of `text` that a table must not break across lines.
    pub unbroken: Vec<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Inline {
    /// Text inside emphasis, a link or a table's cell.
    Wrapped(Wrapper, Text),
    Maths(Maths),
    Image(Image),
    /// A reference to a footnote.
    Footnote(Footnote),
    /// The end of a line, within a paragraph.
    Break,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wrapper {
    Cell,
    Strong,
    Emphasis,
    Struck,
    /// Only ever an address that is safe to follow.
    Link {
        address: String,
        title: String,
    },
    /// A lesson of the course, by its name.
    Lesson(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub alt: String,
    /// A path, or an address that is safe to follow.
    pub address: String,
    pub title: String,
    /// The file itself. None if it cannot be shown.
    pub data_url: Option<Rc<str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Footnote {
    pub number: usize,
    /// Letters, digits and dashes.
    pub label: String,
}

impl Image {
    /// The text that replaces the image where it cannot be shown.
    pub fn in_words(&self) -> String {
        if self.alt.is_empty() {
            t!("image-unnamed", file = self.address)
        } else {
            t!("image-named", alt = self.alt, file = self.address)
        }
    }
}

impl From<Inline> for Span {
    fn from(inline: Inline) -> Span {
        let text = match &inline {
            Inline::Wrapped(_, inside) => plain_text(inside),
            Inline::Maths(maths) => maths.readable(false),
            Inline::Image(image) => image.alt.clone(),
            Inline::Footnote(footnote) => format!("[{}]", footnote.number),
            Inline::Break => "\n".into(),
        };
        Span { inline: Some(Rc::new(inline)), ..Role::Plain.span(text) }
    }
}

impl Span {
    /// Its text in pieces, each with whether it must stay on one line.
    pub fn pieces(&self) -> Vec<(&str, bool)> {
        let (mut pieces, mut done) = (Vec::new(), 0);
        for range in &self.unbroken {
            pieces.extend([(&self.text[done..range.start], false), (&self.text[range.clone()], true)]);
            done = range.end;
        }
        pieces.push((&self.text[done..], false));
        pieces
    }
}

pub type Text = Vec<Span>;

pub fn plain_text(text: &[Span]) -> String {
    text.iter().map(|span| span.text.as_str()).collect()
}

/// Adds a character to the last span if that has the same role, and else in a span of its own.
pub fn push_char(line: &mut Text, c: char, role: Role) {
    match line.last_mut() {
        Some(last) if last.role == role => last.text.push(c),
        _ => line.push(role.span(c)),
    }
}

impl Role {
    pub fn span(self, text: impl ToString) -> Span {
        Span { text: text.to_string(), role: self, ..Span::default() }
    }

    /// A position or a move, which would read as two if it were broken at a space.
    pub fn unbroken(self, text: impl ToString) -> Span {
        self.list(&[text.to_string()], 1, "")
    }

    /// The first `most` items, each of them unbroken, and an ellipsis if there are more.
    pub fn list(self, items: &[String], most: usize, separator: &str) -> Span {
        let mut span = self.span(words::first(items, most, separator));
        let mut start = 0;
        for item in items.iter().take(most) {
            span.unbroken.push(start..start + item.len());
            start += item.len() + separator.len();
        }
        span
    }

    pub fn of(value: Value) -> Role {
        match value.outcome() {
            None if value.solutions() > Some(0) => Role::Win,
            Some(Outcome::Win) => Role::Win,
            Some(Outcome::Draw) => Role::Draw,
            Some(Outcome::Loss) => Role::Loss,
            None => Role::Strong,
        }
    }

    pub fn when(self, condition: bool) -> Role {
        if condition { self } else { Role::Plain }
    }
}

macro_rules! plain_spans {
    ($($type:ty),*) => {$(
        impl From<$type> for Span {
            fn from(value: $type) -> Self {
                Role::Plain.span(value)
            }
        }
    )*};
}
plain_spans!(String, &str, u64, usize, i64, Nimber, Score);

impl From<Value> for Span {
    fn from(value: Value) -> Self {
        Role::of(value).span(value)
    }
}

impl From<Outcome> for Span {
    fn from(outcome: Outcome) -> Self {
        Value::Outcome(outcome).into()
    }
}

/// Spans from anything that converts: a table's row, or a line.
macro_rules! spans {
    ($($cell:expr),* $(,)?) => { Vec::from([$($crate::document::Span::from($cell)),*]) };
}
