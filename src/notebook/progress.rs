//! The progress file: where the learner is, and what they have answered and edited. It has an outline of each lesson as
//! it then was, so that the progress can follow when the lesson changes.

use crate::language::Code;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const FORMAT: u32 = 1;
pub const BLOCKS_BEFORE: usize = 3;

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Progress {
    pub format: u32,
    /// The lesson that was open last.
    #[serde(default)]
    pub last: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    #[serde(default)]
    pub lessons: BTreeMap<String, Record>,
}

/// Pages count from 0, and cells are filed under `Cell::key`.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Record {
    pub page: usize,
    /// The pages that were read to their end.
    pub seen: BTreeSet<usize>,
    pub quizzes: BTreeMap<String, bool>,
    /// For each quiz, how often it was answered wrongly or its answer was shown before it was passed. A quiz that was
    /// tried before these were counted has none.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub failed_tries: BTreeMap<String, u32>,
    /// For each quiz, the positions whose answers were shown. Those can no longer pass it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub shown: BTreeMap<String, BTreeSet<String>>,
    pub edits: BTreeMap<String, String>,
    /// By an id that sorts in order of creation.
    pub scratch: BTreeMap<String, Scratch>,
    /// The commands of edits and scratch cells that were cancelled. They are kept, but run only when asked.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub cancelled: BTreeSet<String>,
    /// The pages that these numbers refer to.
    pub outline: Vec<PageOutline>,
    /// What was done in parts that the lesson no longer has. A slip such as an open comment hides them only for a while.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gone_pages: Vec<PageRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gone_cells: Vec<CellRecord>,
    /// Records of the same lesson from an earlier export or a loaded file. A web page with no engine cannot merge them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unmerged: Vec<Record>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Scratch {
    pub page: usize,
    pub command: String,
}

/// A page, apart from its number.
#[derive(Clone, Deserialize, Serialize)]
pub struct PageRecord {
    pub id: String,
    pub checksum: Option<u32>,
    pub is_read: bool,
    /// The ids of its scratch cells.
    pub scratch: Vec<String>,
}

/// A cell or a question, apart from its place.
#[derive(Clone, Deserialize, Serialize)]
pub struct CellRecord {
    pub key: String,
    /// The id of its page.
    pub page: Option<String>,
    pub fingerprint: Option<Fingerprint>,
    pub passed: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failed_tries: Option<u32>,
    pub shown: BTreeSet<String>,
    /// The id of the scratch cell that its edit became.
    pub scratch: Option<String>,
}

/// What one page has on it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct PageOutline {
    /// The name in its heading, or else its title.
    pub id: String,
    /// The checksum of the page's text, to tell it from another of the same name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub checksum: Option<u32>,
    /// The keys of its cells.
    pub cells: Vec<String>,
    /// The keys of its multiple-choice questions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<String>,
    /// The fingerprint of each cell and question, by its key.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub fingerprints: BTreeMap<String, Fingerprint>,
}

/// Checksums that tell two cells or questions with the same words apart.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Fingerprint {
    /// The checksum of its own text.
    pub own: u32,
    /// The checksums of the paragraphs or blocks before it on its page, from the nearest back.
    pub before: [u32; BLOCKS_BEFORE],
}

pub fn parse(text: &str) -> Option<Progress> {
    serde_json::from_str(text).ok().filter(|progress: &Progress| progress.format == FORMAT)
}

impl Record {
    pub fn new(outline: &[PageOutline]) -> Record {
        Record { outline: outline.to_vec(), ..Record::default() }
    }

    /// A quiz once passed stays passed, and later tries do not count.
    pub fn add_try(&mut self, key: &str, passes: bool) {
        match self.quizzes.get(key) {
            Some(true) => return,
            Some(false) => {}
            None => _ = self.failed_tries.insert(key.into(), 0),
        }
        self.quizzes.insert(key.into(), passes);
        if let Some(failed) = self.failed_tries.get_mut(key).filter(|_| !passes) {
            *failed = failed.saturating_add(1);
        }
    }

    /// Adds the result of a quiz in another copy of the lesson.
    pub fn add_result(&mut self, key: &str, passed: bool, failed_tries: Option<u32>) {
        let so_far = if self.quizzes.contains_key(key) { self.failed_tries.remove(key) } else { Some(0) };
        self.failed_tries.extend(so_far.zip(failed_tries).map(|(one, other)| (key.into(), one.saturating_add(other))));
        *self.quizzes.entry(key.into()).or_default() |= passed;
    }

    /// Whether the answer about this position was shown; or if there is none, that of the question with this fingerprint.
    pub fn has_shown(&self, position: &str, question: Option<&Fingerprint>) -> bool {
        if position.is_empty() {
            let mut fingerprints = self.outline.iter().flat_map(|page| &page.fingerprints);
            return fingerprints
                .any(|(key, fingerprint)| Some(fingerprint) == question && self.shown.contains_key(key));
        }
        self.shown.values().chain(self.gone_cells.iter().map(|cell| &cell.shown)).any(|shown| shown.contains(position))
    }
}

/// Spaces and line ends play no part.
pub fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.split_whitespace().collect::<String>().as_bytes())
}

/// A key is a command or a question's words, and how often those have come.
pub fn key(words: &str, times: usize) -> String {
    format!("{words} #{times}")
}

pub fn words_of(key: &str) -> &str {
    key.rsplit_once(" #").map_or(key, |(words, _)| words)
}

impl PageOutline {
    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().chain(&self.questions)
    }

    /// The keys of its quizzes and its questions.
    pub fn quiz_keys(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|key| key.starts_with("quiz")).chain(&self.questions)
    }
}

/// The first release saved no outlines, so those of its course are kept with the lessons.
pub fn in_first_release(lesson: &str) -> Option<Vec<PageOutline>> {
    let mut outlines: BTreeMap<String, Vec<PageOutline>> =
        serde_json::from_str(include_str!("../../lessons/outlines-1.json")).ok()?;
    outlines.remove(lesson)
}

#[cfg(test)]
#[test]
fn every_page_of_the_first_release_is_still_in_the_course_in_both_languages() {
    for lang in crate::language::Lang::ALL {
        for lesson in lang.scope(super::course::all).unwrap() {
            for page in in_first_release(&lesson.id).into_iter().flatten() {
                let namesakes = lesson.outline.iter().filter(|now| now.id == page.id);
                assert_eq!(namesakes.count(), 1, "{}: {page:?}", lesson.label);
            }
        }
    }
}
