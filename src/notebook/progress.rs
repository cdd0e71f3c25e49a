//! Where the learner is, what they answered and what they edited.

use super::{migration::migrate, outline::PageOutline, record::Record};
use crate::language::Code;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const FORMAT: u32 = 1;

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

impl Progress {
    /// The record of a lesson, moved to its present outline.
    pub fn record(&self, id: &str, outline: &[PageOutline]) -> Record {
        let mut record = self.lessons.get(id).cloned().unwrap_or_else(|| Record::new(outline));
        migrate(&mut record, id, outline);
        record
    }
}

pub fn parse(text: &str) -> Option<Progress> {
    serde_json::from_str(text).ok().filter(|progress: &Progress| progress.format == FORMAT)
}
