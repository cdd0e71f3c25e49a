//! Footnotes. Each is shown at the end of the page, or of the fold, that first refers to it.

use super::reader::{Element, Reader};
use crate::{
    document::{Footnote, Inline, Marker, Nest},
    notebook::lesson::Located,
};
use std::ops::Range;

impl<'a> Reader<'a> {
    pub(super) fn define_footnote(&mut self, label: &str, body: Vec<Element<'a>>, at: usize) {
        if let Some((_, earlier)) = self.notes.unused.insert(label.to_lowercase(), (body, at)) {
            self.warn(error!("footnote-twice", label), earlier);
        }
    }

    pub(super) fn footnote(&mut self, label: &str, at: usize) {
        let (key, notes) = (label.to_lowercase(), &mut self.notes);
        if !notes.used.contains_key(&key)
            && let Some((body, _)) = notes.unused.remove(&key)
        {
            let number = notes.used.len() + 1;
            let is_plain = label.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
            let note = Footnote { number, label: if is_plain { label.into() } else { format!("note.{number}") } };
            notes.used.insert(key.clone(), note.clone());
            notes.due.push((note, body));
        }
        match self.notes.used.get(&key) {
            Some(note) => self.write(Inline::Footnote(note.clone())),
            None => {
                self.warn(error!("footnote-undefined", label), at);
                self.write_text(&format!("[^{label}]"), at..at);
            }
        }
    }

    pub(super) fn add_footnotes(&mut self) -> Located<()> {
        // A footnote may refer to another.
        while !self.notes.due.is_empty() {
            for (note, body) in std::mem::take(&mut self.notes.due) {
                let items = self
                    .read_nested(&body, vec![Nest { marker: Marker::Footnote(note), opens: true, is_tight: false }])?;
                self.draft.items.extend(items);
            }
        }
        Ok(())
    }

    /// Markdown leaves a reference as text if it finds no definition.
    pub(super) fn warn_of_undefined_footnotes(&mut self, text: &Range<usize>) {
        let source = self.source;
        let written = &source.text[text.clone()];
        for (at, _) in written.match_indices("[^") {
            let rest = &written[at + 2..];
            let label = rest.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c)).next().unwrap_or_default();
            if !label.is_empty() && rest[label.len()..].starts_with(']') && !source.is_escaped(text.start + at) {
                self.warn(error!("footnote-undefined", label), text.start + at);
            }
        }
    }

    pub(super) fn warn_of_unused_footnotes(&mut self) {
        for (label, (_, at)) in std::mem::take(&mut self.notes.unused) {
            self.warn(error!("footnote-unused", label), at);
        }
    }
}
