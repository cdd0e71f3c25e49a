//! A lesson's text with its comments and its front matter cut out, which still knows where each byte was written.

use crate::{
    error::Error,
    language::typed,
    notebook::lesson::{Located, Place},
};
use pulldown_cmark::{Event, Options, Parser, Tag, TextMergeWithOffset};
use std::ops::Range;

const FORMAT: u64 = 1;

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

    /// Cuts out the settings between two `---` lines at the very top, and checks their version. Anywhere else, such a
    /// line is a rule. There is a warning if they read like prose.
    pub fn drop_front_matter(&mut self) -> Located<Option<(Error, Place)>> {
        let Some((block, is_spaced)) = find_front_matter(&self.text) else { return Ok(None) };
        let text = &self.text[block.clone()];
        let place = |index: usize| Place { line: self.place(block.start).line + index, column: 1 };
        let top_level = text.lines().enumerate().filter(|(_, line)| !line.starts_with(char::is_whitespace));
        let settings: Vec<_> = top_level.filter_map(|(index, line)| Some((setting(line)?, place(index)))).collect();
        // A section between two rules is no front matter. A `#` line could be its heading or a comment.
        let first = text.lines().skip(1).find(|line| !line.trim().is_empty() && !line.starts_with('#'));
        let has_our_keys = settings.iter().any(|([key, _], _)| key == "format" || key == "title");
        if first.and_then(setting).is_none() || text.contains("\n```") || (is_spaced && !has_our_keys) {
            return Ok(None);
        }
        for ([key, version], place) in &settings {
            // Other tools have a `format` too, but theirs is a name.
            let is_ours = key == "format" && version.starts_with(|c: char| c.is_ascii_digit());
            if is_ours && version.trim_end_matches(".0").parse() != Ok(FORMAT) {
                return Err((error!("lesson-format", version, known = FORMAT), *place));
            }
        }
        let reads_like_prose = !settings.iter().any(|([key, _], _)| key.starts_with(|c: char| c.is_ascii_lowercase()));
        let warning = reads_like_prose.then(|| (error!("front-matter-or-prose"), place(1)));
        self.replace(&[block], "");
        Ok(warning)
    }
}

/// The key and the value of a line such as `format: "1" # ours`.
fn setting(line: &str) -> Option<[String; 2]> {
    let line = typed::plain(line);
    let (key, value) = line.split('#').next()?.split_once(':')?;
    Some([key, value].map(|part| part.trim().trim_matches(['"', '\'']).into()))
}

/// Where the front matter is, and whether a blank line follows its opening. The parser would take that opening for a rule,
/// so it reads the text without those lines.
fn find_front_matter(text: &str) -> Option<(Range<usize>, bool)> {
    let rest = text.trim_start().split_once('\n')?.1;
    let blank: usize = rest.split_inclusive('\n').take_while(|line| line.trim().is_empty()).map(str::len).sum();
    let closed_up = [&text[..text.len() - rest.len()], &rest[blank..]].concat();
    match Parser::new_ext(&closed_up, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS).into_offset_iter().next()? {
        (Event::Start(Tag::MetadataBlock(_)), block) => Some((block.start..block.end + blank, blank > 0)),
        _ => None,
    }
}
