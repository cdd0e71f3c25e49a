//! What is inside a paragraph: emphasis, links and formulas.

use super::{
    dollars,
    reader::{OpenInline, Reader},
};
use crate::{
    document::{Inline, Maths, Role, Setting, Span, Text, Wrapper, plain_text},
    language::words::{self, clip},
    limits,
    notebook::{
        fence::Located,
        lesson::{fill_formula, quotes},
    },
};
use pulldown_cmark::{Event, LinkType, Tag};
use std::ops::Range;
use unicode_width::UnicodeWidthChar;

pub fn is_safe_link(address: &str) -> bool {
    ["https://", "http://", "mailto:"].iter().any(|scheme| address.starts_with(scheme))
        && !address.contains(|c: char| c.is_control() || c.is_whitespace())
}

/// Chinese lines are joined with no space between them.
fn is_needless_break(text: &[Span], index: usize) -> bool {
    let wide = |c: char| c.width() == Some(2) || "“”…".contains(c);
    if index == 0 || text[index].text != "\n" || text[index].inline.is_some() {
        return false;
    }
    let (last, next) =
        (text[index - 1].text.chars().last(), text.get(index + 1).and_then(|span| span.text.chars().next()));
    last.is_some_and(|last| words::is_chinese_stop(last) || (wide(last) && next.is_some_and(wide)))
}

impl Reader<'_> {
    pub(super) fn take_text(&mut self) -> Text {
        let text = std::mem::take(&mut self.draft.text);
        (0..text.len()).filter(|&index| !is_needless_break(&text, index)).map(|index| text[index].clone()).collect()
    }

    pub(super) fn write(&mut self, inline: Inline) {
        self.draft.text.push(inline.into());
    }

    /// All text goes this way, so `check` knows of every quotation that will be filled in. `range` is its source.
    pub(super) fn write_text(&mut self, text: &str, range: Range<usize>) {
        for (within, name) in quotes(text) {
            self.parsed.quotes.push((name.into(), self.source.place((range.start + within.start).min(range.end))));
        }
        self.draft.text.push(text.into());
    }

    pub(super) fn inline(&mut self, event: &Event, range: &Range<usize>) -> Located<()> {
        let (source, at) = (self.source, range.start);
        match event {
            Event::Text(text) => self.text(text, range),
            Event::Code(code) => self.draft.text.push(Role::Code.span(code)),
            Event::SoftBreak => self.write_text("\n", range.clone()),
            Event::HardBreak => self.write(Inline::Break),
            Event::InlineMath(_) | Event::DisplayMath(_) if !dollars::is_formula(&source.text, range) => {
                self.text(&source.text[range.clone()], range)
            }
            Event::InlineMath(tex) | Event::DisplayMath(tex) => {
                let setting = match event {
                    Event::InlineMath(_) => Setting::Inline,
                    _ if self.has_own_lines(range) => Setting::Display,
                    _ => Setting::DoubleInline,
                };
                let formula = self.formula(dollars::tex(tex), setting, at);
                self.draft.text.push(formula);
            }
            Event::FootnoteReference(label) => self.footnote(label, at),
            Event::InlineHtml(html) => {
                let can_fold = !self.draft.is_one_line && self.draft.inlines.open.is_empty();
                return self.inline_html(html, can_fold, at);
            }
            Event::Start(_) if self.draft.inlines.open.len() >= limits::LESSON_NESTING => {
                self.draft.inlines.skipped += 1
            }
            Event::End(_) if self.draft.inlines.skipped > 0 => self.draft.inlines.skipped -= 1,
            Event::Start(tag) => {
                let open_inline = self.open_inline(tag, at);
                self.draft.inlines.open.push((open_inline, std::mem::take(&mut self.draft.text)));
            }
            Event::End(_) => self.close_inline(at),
            _ => {}
        }
        Ok(())
    }

    /// Whether a formula spans lines, or shares its line with nothing.
    fn has_own_lines(&self, formula: &Range<usize>) -> bool {
        let (text, draft) = (&self.source.text, &self.draft);
        let starts_line = draft.inlines.open.is_empty() && draft.text.last().is_none_or(|span| span.text == "\n");
        let ends_line = text[formula.end..].lines().next().is_none_or(|rest| rest.trim().is_empty());
        text[formula.clone()].contains('\n') || (starts_line && ends_line && !draft.is_one_line)
    }

    fn text(&mut self, text: &str, range: &Range<usize>) {
        if let Some(at) = dollars::missed_formula(self.source, range) {
            self.warn(error!("maths-missed"), at);
        }
        self.warn_of_undefined_footnotes(range);
        self.write_text(text, range.clone());
    }

    pub(super) fn formula(&mut self, tex: &str, setting: Setting, at: usize) -> Span {
        // Any number will do to tell whether the TeX is sound.
        let sample = fill_formula(tex, |name| {
            self.parsed.quotes.push((name.into(), self.source.place(at)));
            "0".into()
        });
        if let Err(why) = Maths::new(&sample, setting).forms {
            self.warn(error!("maths-as-written", why), at);
        }
        Inline::Maths(Maths::new(tex, setting)).into()
    }

    fn open_inline(&mut self, tag: &Tag, at: usize) -> OpenInline {
        match tag {
            Tag::Strong => OpenInline::Shown(Wrapper::Strong),
            Tag::Emphasis => OpenInline::Shown(Wrapper::Emphasis),
            Tag::Strikethrough if self.source.text[at..].starts_with("~~") => OpenInline::Shown(Wrapper::Struck),
            // One tilde more often marks a range.
            Tag::Strikethrough => {
                self.write_text("~", at..at);
                OpenInline::AsText("~".into())
            }
            Tag::Image { dest_url, title, .. } => {
                OpenInline::Image { address: dest_url.to_string(), title: title.to_string(), at }
            }
            Tag::Link { link_type, dest_url, title, .. } => {
                let address =
                    if *link_type == LinkType::Email { format!("mailto:{dest_url}") } else { dest_url.to_string() };
                if is_safe_link(&address) {
                    return OpenInline::Shown(Wrapper::Link { address, title: title.to_string() });
                }
                self.warn(error!("link-unsafe", address = clip(&address, 60)), at);
                OpenInline::AsText(format!(" ({address})"))
            }
            _ => OpenInline::AsText(String::new()),
        }
    }

    fn close_inline(&mut self, at: usize) {
        let Some((open_inline, before)) = self.draft.inlines.open.pop() else { return };
        let inside = self.take_text();
        self.draft.text = before;
        match open_inline {
            OpenInline::Shown(wrapper) => self.write(Inline::Wrapped(wrapper, inside)),
            OpenInline::Image { address, title, at } => self.image(plain_text(&inside), address, title, at),
            OpenInline::AsText(after) => {
                self.draft.text.extend(inside);
                self.write_text(&after, at..at);
            }
        }
    }
}
