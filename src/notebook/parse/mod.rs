//! Markdown to a `Lesson`. Whatever could act on the reader's machine comes out as plain text.

mod blocks;
mod dollars;
mod folds;
mod footnotes;
mod front_matter;
mod images;
mod inline;
mod questions;
mod source;
mod tables;

use super::{
    fence::Located,
    lesson::{Item, Lesson, Page, Place},
    outline::{self, Fingerprint, PageOutline, checksum},
};
use crate::{
    document::{Nest, Text},
    error::{Error, Result},
    limits,
    system::files::Files,
};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeWithOffset};
use source::Source;
use std::{
    collections::{BTreeMap, HashMap},
    ops::Range,
};

/// An event, and the stretch of the source that it came from.
type Token<'a> = (Event<'a>, Range<usize>);

const GITHUB: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_MATH);

/// The most lines before a cell or a question that go into its fingerprint.
const LINES_BEFORE: usize = 60;

struct Reader<'a> {
    source: &'a Source,
    files: &'a Files,
    found: Found,
    draft: Draft,
    notes: footnotes::Notes<'a>,
    /// How often each command or question has come, and where each cell's name was given.
    repeats: HashMap<String, usize>,
    names: HashMap<String, Place>,
    image_bytes: usize,
    /// Where the text of the page starts, after its heading.
    page_start: usize,
}

#[derive(Default)]
struct Found {
    pages: Vec<Page>,
    fingerprints: BTreeMap<String, Fingerprint>,
    quotes: Vec<(String, Place)>,
    warnings: Vec<(Error, Place)>,
}

/// The page that is being read, or a part of a question, or a footnote.
#[derive(Default)]
struct Draft {
    is_page: bool,
    items: Vec<Item>,
    folds: Vec<folds::Fold>,
    nests: Vec<Nest>,
    /// For each open list, the next item's number if it is numbered.
    lists: Vec<Option<u64>>,
    text: Text,
    wraps: inline::Wraps,
    /// In a heading or a table, where no block can start.
    is_one_line: bool,
}

fn tokens(text: &str, within: Range<usize>) -> Vec<Token<'_>> {
    let events = TextMergeWithOffset::new(Parser::new_ext(&text[within.clone()], GITHUB).into_offset_iter());
    events.map(|(event, range)| (event, within.start + range.start..within.start + range.end)).collect()
}

/// The first element of `tokens`, with all that is inside it, and then the rest.
fn split_first<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let mut depth = 0;
    for (index, (event, _)) in tokens.iter().enumerate() {
        depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        if depth <= 0 {
            return tokens.split_at(index + 1);
        }
    }
    (tokens, &[])
}

/// The elements of `tokens`, one after another.
fn elements<'t, 'a>(mut tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut elements = Vec::new();
    while !tokens.is_empty() {
        let (first, rest) = split_first(tokens);
        elements.push(first);
        tokens = rest;
    }
    elements
}

/// An element without its start and its end.
fn inside<'t, 'a>(element: &'t [Token<'a>]) -> &'t [Token<'a>] {
    element.get(1..element.len() - 1).unwrap_or_default()
}

impl Lesson {
    pub fn parse(label: &str, text: &str, files: Files) -> Result<Lesson> {
        let mut found = read(text, &files).map_err(|(error, place)| error.at(format!("{label}:{place}")))?;
        found.pages.retain(|page| !page.items.is_empty());
        match found.pages.first_mut() {
            None => return Err(error!("lesson-empty").at(format!("{label}:1:1"))),
            Some(first) if first.title.is_empty() => first.title = label.into(),
            Some(_) => {}
        }
        found.warnings.sort_by_key(|(_, place)| (place.line, place.column));
        let Found { pages, fingerprints, quotes, warnings } = found;
        let outline = pages.iter().map(|page| PageOutline::of(page, &fingerprints)).collect();
        Ok(Lesson { id: label.into(), label: label.into(), path: None, files, pages, outline, quotes, warnings })
    }
}

fn read(text: &str, files: &Files) -> Located<Found> {
    let mut source = Source::new(text);
    let unclosed = source.drop_comments().map(|place| (error!("comment-unclosed"), place));
    let hidden = front_matter::take(&mut source)?;
    dollars::escape_prices(&mut source);
    let mut reader = Reader {
        source: &source,
        files,
        found: Found {
            pages: vec![Page::default()],
            fingerprints: BTreeMap::new(),
            quotes: Vec::new(),
            warnings: unclosed.into_iter().chain(hidden).collect(),
        },
        draft: Draft { is_page: true, ..Draft::default() },
        notes: footnotes::Notes::default(),
        repeats: HashMap::new(),
        names: HashMap::new(),
        image_bytes: 0,
        page_start: 0,
    };
    let tokens = reader.tokens(0..source.text.len())?;
    reader.read(&tokens)?;
    reader.end_page(source.text.len())?;
    reader.warn_of_unused_footnotes();
    Ok(reader.found)
}

impl<'a> Reader<'a> {
    fn warn(&mut self, warning: Error, at: usize) {
        self.found.warnings.push((warning, self.source.place(at)));
    }

    fn too_deep<T>(&self, at: usize) -> Located<T> {
        Err((over_limit!("lesson-nesting", most = limits::LESSON_NESTING), self.source.place(at)))
    }

    /// A stretch of the source, with its footnotes set aside.
    fn tokens(&mut self, within: Range<usize>) -> Located<Vec<Token<'a>>> {
        let (tokens, mut depth) = (tokens(&self.source.text, within), 0);
        for (event, range) in &tokens {
            match event {
                Event::Start(Tag::List(_) | Tag::BlockQuote(_)) => depth += 1,
                Event::End(TagEnd::List(_) | TagEnd::BlockQuote(_)) => depth -= 1,
                _ => {}
            }
            if depth > limits::LESSON_NESTING {
                return self.too_deep(range.start);
            }
        }
        Ok(self.without_footnotes(&tokens))
    }

    /// Reads something that is not a part of the page's own flow.
    fn aside(&mut self, tokens: &[Token<'a>], nests: Vec<Nest>) -> Located<Vec<Item>> {
        let outer = std::mem::replace(&mut self.draft, Draft { nests, ..Draft::default() });
        self.read(tokens)?;
        self.close_folds()?;
        Ok(std::mem::replace(&mut self.draft, outer).items)
    }

    /// What progress files a cell or a question under. `own` is its whole text, which starts at `at`.
    fn key(&mut self, words: &str, own: &str, at: usize) -> String {
        let times = self.repeats.entry(words.into()).and_modify(|times| *times += 1).or_insert(1);
        let key = outline::key(words, *times);
        let mut above = self.source.text[self.page_start.min(at)..at].lines().rev().take(LINES_BEFORE);
        let is_blank = |line: &&str| line.trim().is_empty();
        let before = std::array::from_fn(|_| {
            checksum(&above.by_ref().skip_while(is_blank).take_while(|line| !is_blank(line)).collect::<String>())
        });
        self.found.fingerprints.insert(key.clone(), Fingerprint { own: checksum(own), before });
        key
    }
}
