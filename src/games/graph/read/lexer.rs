//! The words of a DOT file.

use crate::{error::Result, language::typed};

const MARKS: &str = "{}[];,=:";

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Word(String),
    /// Never a keyword, and kept exactly as written.
    Quoted(String),
    /// What stands between `<` and `>`.
    Html(String),
    Arrow,
    /// `--`, which has no direction.
    Dash,
    Mark(char),
}

pub struct Lexer<'a> {
    rest: &'a str,
    pub line: usize,
}

/// Invisible characters count as nothing, so they become a stand-in that words drop.
fn plain(c: char) -> char {
    typed::plain_char(c).unwrap_or('\0')
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Lexer { rest: text, line: 1 }
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn starts_with(&self, text: &str) -> bool {
        self.rest.chars().map(plain).take(text.len()).eq(text.chars())
    }

    fn take_char(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.advance(c.len_utf8());
        Some(c)
    }

    fn at_line_comment(&self) -> bool {
        self.starts_with("#") || self.starts_with("//") || self.starts_with("```")
    }

    fn skip_blanks(&mut self) -> Result<()> {
        loop {
            let skipped = match self.rest.chars().next().map(plain) {
                Some(c) if c.is_whitespace() || c == '\0' => self.rest.chars().next().map_or(0, char::len_utf8),
                Some('#' | '/' | '`') if self.at_line_comment() => self.rest.find('\n').unwrap_or(self.rest.len()),
                Some('/') if self.rest.starts_with("/*") => match self.rest[2..].find("*/") {
                    Some(end) => end + 4,
                    None => return Err(error!("graph-comment").at_line(self.line)),
                },
                _ => return Ok(()),
            };
            self.advance(skipped);
        }
    }

    fn quoted(&mut self, opening: char) -> Result<Token> {
        let (line, mut text, mut depth) = (self.line, String::new(), 1);
        let closing = match opening {
            '“' => '”',
            '<' => '>',
            other => other,
        };
        while let Some(c) = self.take_char() {
            match (c, self.rest.chars().next()) {
                ('\\', Some('\n')) if opening != '<' => drop(self.take_char()),
                // Graphviz keeps both, and only draws them as one.
                ('\\', Some('\\')) if closing == '"' => text.extend([c].into_iter().chain(self.take_char())),
                ('\\', Some('"')) if closing == '"' => text.extend(self.take_char()),
                _ => {
                    depth += i32::from(c == '<' && opening == '<') - i32::from(c == closing);
                    if depth == 0 {
                        return Ok(if opening == '<' { Token::Html(text) } else { Token::Quoted(text) });
                    }
                    text.push(c);
                }
            }
        }
        Err(error!("graph-quote", opening, closing).at_line(line))
    }

    fn at_edge(&self) -> bool {
        self.starts_with("->") || self.starts_with("--") || self.rest.starts_with('→')
    }

    fn ends_word(&self, next: char) -> bool {
        match next {
            '/' => self.starts_with("//") || self.starts_with("/*"),
            '-' | '→' => self.at_edge(),
            '#' | '<' => true,
            _ => next.is_whitespace() || MARKS.contains(next) || next == '"',
        }
    }

    /// The next token and the line that it starts on.
    pub fn next(&mut self) -> Result<Option<(Token, usize)>> {
        self.skip_blanks()?;
        let (line, edge) = (self.line, self.at_edge());
        let Some(first) = self.take_char() else { return Ok(None) };
        let token = match plain(first) {
            '→' => Token::Arrow,
            _ if edge => {
                if self.take_char().map(plain) == Some('>') {
                    Token::Arrow
                } else {
                    Token::Dash
                }
            }
            '"' | '<' => self.quoted(first)?,
            '+' => Token::Mark('+'),
            mark if MARKS.contains(mark) => Token::Mark(mark),
            letter => {
                let mut word = String::from(letter);
                while let Some(c) = self.rest.chars().next().map(plain).filter(|&c| !self.ends_word(c)) {
                    word.extend((c != '\0').then_some(c));
                    self.take_char();
                }
                Token::Word(word)
            }
        };
        Ok(Some((token, line)))
    }
}

impl Token {
    pub fn name(&self) -> Option<&str> {
        match self {
            Token::Word(name) | Token::Quoted(name) | Token::Html(name) => Some(name),
            _ => None,
        }
    }

    pub fn is_keyword(&self, keywords: &[&str]) -> bool {
        matches!(self, Token::Word(word) if keywords.iter().any(|keyword| word.eq_ignore_ascii_case(keyword)))
    }
}

pub fn undirected() -> crate::error::Error {
    error!("graph-undirected")
}
