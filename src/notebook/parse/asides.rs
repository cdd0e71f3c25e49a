//! What is set aside from a page's flow. A fold is `<details>` and `<summary>`, the only HTML that is not shown as text.
//! A footnote is shown at the end of the page, or of the fold, that first refers to it.

use super::reader::{Element, Fold, Reader};
use crate::{
    document::{Block, Footnote, Inline, Marker, Nest},
    language::words::clip,
    limits,
    notebook::lesson::{Item, Located},
};
use pulldown_cmark::{Event, Tag};
use std::ops::Range;

/// A summary is bold anyway, so these are left out of it.
const STYLES: [&str; 5] = ["b", "strong", "i", "em", "code"];

/// The name of the tag that `html` starts with, after a slash if it is a closing one, and the tag's length.
fn tag(html: &str) -> Option<(String, usize)> {
    let rest = html.strip_prefix('<')?;
    let length = rest.find(['<', '>']).filter(|&at| rest[at..].starts_with('>'))?;
    Some((rest[..length].split(char::is_whitespace).next()?.to_lowercase(), length + 2))
}

/// The same, if it is one of the tags of a fold.
pub fn tag_of_fold(html: &str) -> Option<(String, usize)> {
    tag(html).filter(|(name, _)| ["details", "/details", "summary", "/summary"].contains(&name.as_str()))
}

impl<'a> Reader<'a> {
    fn raw_html(&mut self, html: &str, at: usize) {
        // Its opening tag has had the warning.
        if !html.starts_with("</") {
            self.warn(error!("html-as-text", html = clip(html.trim().lines().next().unwrap_or_default(), 40)), at);
        }
        self.write_text(html, at..(at + html.len()).min(self.source.text.len()));
    }

    fn is_in_summary(&self) -> bool {
        self.draft.folds.last().is_some_and(|fold| fold.is_in_summary)
    }

    pub(super) fn inline_html(&mut self, html: &str, at: usize) {
        let is_style = tag(html).is_some_and(|(name, _)| STYLES.contains(&name.trim_start_matches('/')));
        if !(is_style && self.is_in_summary()) {
            self.raw_html(html, at);
        }
    }

    /// Markdown takes all up to the next blank line for HTML, so what is between the tags is read again.
    pub(super) fn html_block(&mut self, html: &str, range: &Range<usize>) -> Located<()> {
        let (text, mut done) = (&self.source.text, range.start);
        for (within, _) in text[range.clone()].match_indices('<') {
            let at = range.start + within;
            if let Some((name, length)) = tag_of_fold(&text[at..range.end]) {
                self.between_tags(done..at)?;
                self.fold_tag(&name, at)?;
                done = at + length;
            }
        }
        if done > range.start {
            return self.between_tags(done..range.end);
        }
        self.raw_html(html, range.start);
        self.flush();
        Ok(())
    }

    fn between_tags(&mut self, range: Range<usize>) -> Located<()> {
        let is_margin = |c: char| c.is_whitespace() || (c == '>' && !self.draft.nests.is_empty());
        let start = range.end - self.source.text[range.clone()].trim_start_matches(is_margin).len();
        let elements = self.elements(start..range.end)?;
        let first = elements.first().map(|first| &first.event);
        // A summary such as "1. Hint" is no list.
        if self.is_in_summary() && matches!(first, Some(Event::Start(Tag::List(_) | Tag::BlockQuote(_)))) {
            self.write_text(self.source.text[start..range.end].trim(), start..range.end);
            return Ok(());
        }
        self.read(&elements)
    }

    pub(super) fn fold_tag(&mut self, name: &str, at: usize) -> Located<()> {
        self.flush();
        let is_full = self.draft.folds.len() >= limits::LESSON_NESTING;
        match (name, self.draft.folds.last_mut()) {
            ("details", _) if is_full => return self.too_deep(at),
            ("details", _) => {
                self.show_markers();
                let (nests, items, notes) = (self.draft.nests.len(), self.draft.items.len(), self.notes.due.len());
                self.draft.folds.push(Fold { at, nests, items, notes, summary: None, is_in_summary: false });
            }
            ("/details", Some(_)) => self.close_fold()?,
            ("summary", Some(fold)) => fold.is_in_summary = true,
            ("/summary", Some(fold)) => {
                fold.is_in_summary = false;
                if let [Item::Prose(Block::Paragraph(text) | Block::Heading(_, text))] = &self.draft.items[fold.items..]
                {
                    fold.summary = Some(text.clone());
                    self.draft.items.pop();
                }
            }
            _ => {
                self.warn(error!("fold-unopened", name), at);
                self.write_text(&format!("<{name}>"), at..at);
            }
        }
        Ok(())
    }

    fn close_fold(&mut self) -> Located<()> {
        let Some(fold) = self.draft.folds.pop() else { return Ok(()) };
        if fold.is_in_summary {
            self.warn(error!("summary-unclosed"), fold.at);
        }
        // Its footnotes might give the answer away. In a footnote they wait, so that a chain of them cannot recurse.
        if self.draft.is_page {
            let own = self.notes.due.split_off(fold.notes);
            let earlier = std::mem::replace(&mut self.notes.due, own);
            self.add_footnotes()?;
            self.notes.due = earlier;
        }
        let items = self.draft.items.split_off(fold.items);
        let summary = fold.summary.unwrap_or_else(|| spans![t!("page-answer")]);
        self.draft.items.push(Item::Folded { summary, items });
        Ok(())
    }

    /// At the end of a page.
    pub(super) fn close_folds(&mut self) -> Located<()> {
        while let Some(fold) = self.draft.folds.last() {
            self.warn(error!("fold-unclosed"), fold.at);
            self.close_fold()?;
        }
        Ok(())
    }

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
