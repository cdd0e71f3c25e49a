//! A lesson's text with its hidden notes cut out, which still knows where each byte was written.

use crate::{language::typed, notebook::lesson::Place};
use pulldown_cmark::{Event, Options, Parser, Tag, TextMergeWithOffset};
use std::ops::Range;

const GITHUB: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_MATH);

pub struct Source {
    pub text: String,
    /// For each byte, and for the end: its line and column in the file.
    places: Vec<(u32, u32)>,
}

impl Source {
    pub fn new(written: &str) -> Source {
        let text: String = written.chars().filter_map(typed::visible).collect();
        let (mut places, mut place) = (Vec::new(), (1, 1));
        for c in text.chars() {
            places.extend(std::iter::repeat_n(place, c.len_utf8()));
            place = if c == '\n' { (place.0 + 1, 1) } else { (place.0, place.1 + 1) };
        }
        places.push(place);
        Source { text, places }
    }

    pub fn place(&self, at: usize) -> Place {
        let (line, column) = self.places[at];
        Place { line: line as usize, column: column as usize }
    }

    /// A stretch of the text as Markdown. Each event has the stretch that it came from.
    pub fn events(&self, within: Range<usize>) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
        let events = TextMergeWithOffset::new(Parser::new_ext(&self.text[within.clone()], GITHUB).into_offset_iter());
        events.map(move |(event, range)| (event, within.start + range.start..within.start + range.end))
    }

    /// The stretches must be in order.
    pub fn replace(&mut self, stretches: &[Range<usize>], with: &str) {
        let (mut text, mut places, mut done) = (String::new(), Vec::new(), 0);
        for stretch in stretches {
            text += &self.text[done..stretch.start];
            text += with;
            places.extend(&self.places[done..stretch.start]);
            places.resize(text.len(), self.places[stretch.start]);
            done = stretch.end;
        }
        text += &self.text[done..];
        places.extend(&self.places[done..]);
        *self = Source { text, places };
    }

    pub fn is_escaped(&self, at: usize) -> bool {
        !self.text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count().is_multiple_of(2)
    }

    pub fn follows_blank_line(&self, at: usize) -> bool {
        self.text[..at].rsplit('\n').nth(1).is_none_or(|line| line.trim_matches([' ', '\t', '>']).is_empty())
    }

    /// Markdown ends a comment that began inside a paragraph at the next blank line, and would show the rest.
    /// So they are cut out before it is read. Returns the place of one that never ends.
    pub fn drop_comments(&mut self) -> Option<Place> {
        let is_code = |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
        let events = Parser::new(&self.text).into_offset_iter();
        let code: Vec<Range<usize>> = events.filter(|(event, _)| is_code(event)).map(|(_, range)| range).collect();
        let (mut comments, mut done, mut unclosed) = (Vec::new(), 0, None);
        for (start, _) in self.text.match_indices("<!--") {
            let around = code.get(code.partition_point(|code| code.end <= start));
            // Code that seems to start inside a comment is none.
            let is_in_code = around.is_some_and(|code| done <= code.start && code.start <= start);
            if start < done || is_in_code || self.is_escaped(start) {
                continue;
            }
            let end = self.text[start + 2..].find("-->").map(|length| start + 2 + length + 3);
            if end.is_none() {
                unclosed = Some(self.place(start));
            }
            // One in a sentence takes a space with it.
            let before = self.text[done..start].trim_end_matches(' ');
            let end = end.unwrap_or(self.text.len());
            let is_in_sentence = !before.is_empty() && !before.ends_with('\n');
            let has_space_after = self.text[end..].starts_with([' ', '\n']);
            comments.push(if is_in_sentence && has_space_after { done + before.len()..end } else { start..end });
            done = end;
        }
        self.replace(&comments, "");
        unclosed
    }
}
