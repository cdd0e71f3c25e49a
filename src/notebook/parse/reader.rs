//! What is kept while a lesson is read. Each kind of Markdown has a file of its own, with the methods that read it.

use super::{source::Source, tokens::Token};
use crate::{
    document::{Footnote, Nest, Text, Wrapper},
    error::Error,
    host::files::Files,
    limits,
    notebook::{
        fence::Located,
        lesson::{Item, Page, Place},
        outline::{self, Fingerprint, checksum},
    },
};
use std::collections::{BTreeMap, HashMap};

/// The most lines before a cell or a question that go into its fingerprint.
const LINES_BEFORE: usize = 60;

pub struct Reader<'a> {
    pub source: &'a Source,
    pub files: &'a Files,
    pub parsed: ParsedLesson,
    pub draft: Draft,
    pub notes: Footnotes<'a>,
    /// How often each command or question has come, and where each cell's name was given.
    pub repeats: HashMap<String, usize>,
    pub names: HashMap<String, Place>,
    pub image_bytes: usize,
    /// Where the text of the page starts, after its heading.
    pub page_start: usize,
}

#[derive(Default)]
pub struct ParsedLesson {
    pub pages: Vec<Page>,
    pub fingerprints: BTreeMap<String, Fingerprint>,
    pub quotes: Vec<(String, Place)>,
    pub warnings: Vec<(Error, Place)>,
}

/// The page that is being read, or a part of a question, or a footnote.
#[derive(Default)]
pub struct Draft {
    pub is_page: bool,
    pub items: Vec<Item>,
    pub folds: Vec<Fold>,
    pub nests: Vec<Nest>,
    /// For each open list, the next item's number if it is numbered.
    pub lists: Vec<Option<u64>>,
    pub text: Text,
    pub inlines: OpenInlines,
    /// In a heading or a table, where no block can start.
    pub is_one_line: bool,
}

/// A `<details>` that is open.
pub struct Fold {
    pub at: usize,
    /// How many lists and quotes, items, and footnotes still to be shown, there were before it.
    pub nests: usize,
    pub items: usize,
    pub notes: usize,
    pub summary: Option<Text>,
    pub is_in_summary: bool,
}

#[derive(Default)]
pub struct Footnotes<'a> {
    /// The footnotes that nothing has referred to yet, by label, each with where it is.
    pub unused: HashMap<String, (Vec<Token<'a>>, usize)>,
    pub used: HashMap<String, Footnote>,
    /// Referred to, and still to be shown.
    pub due: Vec<(Footnote, Vec<Token<'a>>)>,
}

/// The emphasis, links and images that are open.
#[derive(Default)]
pub struct OpenInlines {
    /// Each with the text before it.
    pub open: Vec<(OpenInline, Text)>,
    /// How many more were too deep to be worth showing.
    pub skipped: usize,
}

pub enum OpenInline {
    Shown(Wrapper),
    Image {
        address: String,
        title: String,
        at: usize,
    },
    /// The markup stays text, with this after it.
    AsText(String),
}

impl Reader<'_> {
    pub fn warn(&mut self, warning: Error, at: usize) {
        self.parsed.warnings.push((warning, self.source.place(at)));
    }

    pub fn too_deep<T>(&self, at: usize) -> Located<T> {
        Err((over_limit!("lesson-nesting", most = limits::LESSON_NESTING), self.source.place(at)))
    }

    /// What progress files a cell or a question under. `own` is its whole text, which starts at `at`.
    pub fn key(&mut self, words: &str, own: &str, at: usize) -> String {
        let times = self.repeats.entry(words.into()).and_modify(|times| *times += 1).or_insert(1);
        let key = outline::key(words, *times);
        let mut above = self.source.text[self.page_start.min(at)..at].lines().rev().take(LINES_BEFORE);
        let is_blank = |line: &&str| line.trim().is_empty();
        let before = std::array::from_fn(|_| {
            checksum(&above.by_ref().skip_while(is_blank).take_while(|line| !is_blank(line)).collect::<String>())
        });
        self.parsed.fingerprints.insert(key.clone(), Fingerprint { own: checksum(own), before });
        key
    }
}
