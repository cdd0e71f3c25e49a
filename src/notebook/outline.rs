//! What a lesson looked like when progress in it was saved, so that the progress can follow when the lesson changes.

use crate::host::files::embedded;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const BLOCKS_BEFORE: usize = 3;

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
    let mut outlines: BTreeMap<String, Vec<PageOutline>> = serde_json::from_str(embedded("outlines-1.json")?).ok()?;
    outlines.remove(lesson)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::course;

    #[test]
    fn every_page_of_the_first_release_is_still_in_the_course_in_both_languages() {
        for lang in crate::language::Lang::ALL {
            for lesson in lang.scope(course::all).unwrap() {
                for page in in_first_release(&lesson.id).into_iter().flatten() {
                    let namesakes = lesson.outline.iter().filter(|now| now.id == page.id);
                    assert_eq!(namesakes.count(), 1, "{}: {page:?}", lesson.label);
                }
            }
        }
    }
}
