//! What a learner has done in one lesson, as it is stored.

use super::{
    Lesson,
    outline::{Fingerprint, PageOutline},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Pages count from 0, and cells are filed under `Cell::key`.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Record {
    pub page: usize,
    /// The pages that were read to their end.
    pub seen: BTreeSet<usize>,
    pub quizzes: BTreeMap<String, bool>,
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
    pub shown: BTreeSet<String>,
    /// The id of the scratch cell that its edit became.
    pub scratch: Option<String>,
}

impl Record {
    pub fn new(outline: &[PageOutline]) -> Record {
        Record { outline: outline.to_vec(), ..Record::default() }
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

    /// How far along a lesson is, in a few words.
    pub fn summary(&self, lesson: &Lesson) -> String {
        let quizzes: Vec<_> = lesson.outline.iter().flat_map(PageOutline::quiz_keys).collect();
        let passed = quizzes.iter().filter(|&&key| self.quizzes.get(key) == Some(&true)).count();
        t!(
            "progress-summary",
            seen = self.seen.range(..lesson.pages.len()).count(),
            pages = lesson.pages.len(),
            passed,
            quizzes = quizzes.len()
        )
    }
}
