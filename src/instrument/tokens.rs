//! The tokens of C++ or Java with their brackets matched, and text to be added around them.

use crate::document::first_token;
use itertools::Itertools;
use std::ops::Range;

/// Signs of more than one character. `>>` is not among them, since it may close two templates.
const SIGNS: [&str; 10] = ["...", "::", "->", "==", "!=", "<=", ">=", "<<", "&&", "||"];

struct Token<'a> {
    text: &'a str,
    /// The text before any renaming.
    written: &'a str,
    /// Where it starts in the source.
    start: usize,
    line: usize,
    file: &'a str,
    /// For a bracket, the other of the pair.
    partner: Option<usize>,
    before: String,
    replacement: Option<String>,
    after: String,
}

pub struct Tokens<'a> {
    source: &'a str,
    tokens: Vec<Token<'a>>,
    open_brackets: Vec<usize>,
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$')
}

/// Whether a word is in a list that has spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|other| other == word)
}

/// A string literal of C++ or Java.
pub fn literal(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\t', "\\t"))
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Tokens<'a> {
        Tokens { source, tokens: Vec::new(), open_brackets: Vec::new() }
    }

    /// Reads a part of the source, which starts on `line` of `file`.
    pub fn read(&mut self, part: Range<usize>, mut line: usize, file: &'a str) {
        let mut start = part.start;
        while start < part.end {
            let rest = &self.source[start..part.end];
            let sign = SIGNS.iter().find(|sign| rest.starts_with(**sign)).map(|sign| sign.len());
            let raw_string = rest.starts_with("R\"(").then(|| rest.find(")\"")).flatten().map(|end| end + 2);
            let text = &rest[..sign.or(raw_string).unwrap_or_else(|| first_token("cpp", rest).0)];
            if !text.trim().is_empty() && !text.starts_with("//") && !text.starts_with("/*") {
                let (index, mut partner) = (self.tokens.len(), None);
                match text {
                    "(" | "[" | "{" => self.open_brackets.push(index),
                    ")" | "]" | "}" => partner = self.open_brackets.pop(),
                    _ => {}
                }
                partner.into_iter().for_each(|open| self.tokens[open].partner = Some(index));
                let (before, after) = Default::default();
                self.tokens.push(Token {
                    text,
                    written: text,
                    start,
                    line,
                    file,
                    partner,
                    before,
                    replacement: None,
                    after,
                });
            }
            line += text.matches('\n').count();
            start += text.len();
        }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// Empty past the end.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// As the user wrote it.
    pub fn written(&self, index: usize) -> &'a str {
        self.tokens[index].written
    }

    /// From now on the token is read as this.
    pub fn rename(&mut self, index: usize, text: &'a str) {
        self.tokens[index].text = text;
    }

    /// Empty before the start.
    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    pub fn line(&self, index: usize) -> usize {
        self.tokens.get(index).map_or(0, |token| token.line)
    }

    pub fn file(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.file)
    }

    /// The other of a pair of brackets. Any other token is its own partner.
    pub fn partner(&self, index: usize) -> usize {
        self.tokens.get(index).and_then(|token| token.partner).unwrap_or(index)
    }

    /// What is between a bracket and its partner.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.partner(open).max(open + 1)
    }

    /// The token after this one, or after the brackets that it opens.
    pub fn after(&self, index: usize) -> usize {
        self.partner(index).max(index) + 1
    }

    /// The tokens that are inside no brackets of their own.
    pub fn outer(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(range.start), |&index| Some(self.after(index))).take_while(move |&it| it < range.end)
    }

    pub fn find(&self, range: Range<usize>, text: &str) -> Option<usize> {
        self.outer(range).find(|&index| self.at(index) == text)
    }

    pub fn mentions(&self, mut range: Range<usize>, text: &str) -> bool {
        range.any(|index| self.at(index) == text)
    }

    /// The token after the `>` that closes this `<`, if it begins a list of types.
    pub fn after_angles(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        for index in self.outer(open..self.tokens.len()) {
            match self.at(index) {
                "<" => depth += 1,
                ">" if depth == 1 => return Some(index + 1),
                ">" => depth -= 1,
                ";" | "{" | "}" | ")" | "]" | "||" => break,
                _ => {}
            }
        }
        None
    }

    /// Some tokens as code, with their replacements.
    pub fn code(&self, indices: impl IntoIterator<Item = usize>) -> String {
        let text = |index: usize| self.tokens[index].replacement.as_deref().unwrap_or(self.tokens[index].text);
        indices.into_iter().map(text).join(" ")
    }

    pub fn add_before(&mut self, index: usize, text: &str) {
        self.tokens.get_mut(index).into_iter().for_each(|token| token.before += text);
    }

    pub fn add_after(&mut self, index: usize, text: &str) {
        self.tokens.get_mut(index).into_iter().for_each(|token| token.after += text);
    }

    pub fn replace(&mut self, index: usize, text: &str) {
        self.tokens[index].replacement = Some(text.into());
    }

    /// The whole source, with all that has been added.
    pub fn rewritten(&self) -> String {
        let (mut text, mut done) = (String::new(), 0);
        for token in &self.tokens {
            let own = token.replacement.as_deref().unwrap_or(token.text);
            text.extend([&self.source[done..token.start], &token.before, own, &token.after]);
            done = token.start + token.written.len();
        }
        text + &self.source[done..]
    }
}
