//! What is inside a paragraph: emphasis, links, images and formulas.

use super::{
    dollars,
    reader::{Element, Reader},
};
use crate::{
    document::{Image, Inline, Maths, Role, Setting, Span, Text, Wrapper, plain_text},
    error::Result,
    language::words::{self, clip, count},
    limits,
    notebook::{
        lesson::{fill_formula, quotes},
        texts,
    },
};
use base64::{Engine, engine::general_purpose::STANDARD};
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Tag};
use std::ops::Range;
use unicode_width::UnicodeWidthChar;

fn is_safe_link(address: &str) -> bool {
    ["https://", "http://", "mailto:"].iter().any(|scheme| address.starts_with(scheme))
        && !address.contains(|c: char| c.is_control() || c.is_whitespace())
}

/// The type of an image, by what is in the file, whatever its name says.
fn media_type(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..] => Some("image/png"),
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("image/gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        // Inside `<img>`, a browser runs none of its scripts and fetches nothing for it.
        _ if is_svg(&String::from_utf8_lossy(bytes)) => Some("image/svg+xml"),
        _ => None,
    }
}

fn is_svg(text: &str) -> bool {
    let root = text.split('<').skip(1).find(|tag| !tag.starts_with(['?', '!']));
    text.trim_start_matches('\u{feff}').trim_start().starts_with('<') && root.is_some_and(|tag| tag.starts_with("svg"))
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
            self.lesson.quotes.push((name.into(), self.source.place((range.start + within.start).min(range.end))));
        }
        self.draft.text.push(text.into());
    }

    /// What is in a heading, a table's cell, emphasis or a link.
    pub(super) fn enclosed_text(&mut self, elements: &[Element]) -> Text {
        let before = std::mem::take(&mut self.draft.text);
        let was_enclosed = std::mem::replace(&mut self.draft.is_enclosed, true);
        for element in elements {
            self.inline(element);
        }
        let text = self.take_text();
        self.draft.text = before;
        self.draft.is_enclosed = was_enclosed;
        text
    }

    pub(super) fn inline(&mut self, Element { event, range, inside }: &Element) {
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
            Event::InlineHtml(html) => self.inline_html(html, at),
            Event::Start(tag) => {
                let inside = self.enclosed_text(inside);
                self.styled(tag, inside, at);
            }
            _ => {}
        }
    }

    /// Whether a formula spans lines, or shares its line with nothing.
    fn has_own_lines(&self, formula: &Range<usize>) -> bool {
        let (text, draft) = (&self.source.text, &self.draft);
        let starts_line = draft.text.last().is_none_or(|span| span.text == "\n");
        let ends_line = text[formula.end..].lines().next().is_none_or(|rest| rest.trim().is_empty());
        text[formula.clone()].contains('\n') || (starts_line && ends_line && !draft.is_enclosed)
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
            self.lesson.quotes.push((name.into(), self.source.place(at)));
            "0".into()
        });
        if let Err(why) = Maths::new(&sample, setting).forms {
            self.warn(error!("maths-as-written", why), at);
        }
        Inline::Maths(Maths::new(tex, setting)).into()
    }

    fn styled(&mut self, tag: &Tag, inside: Text, at: usize) {
        match tag {
            Tag::Strong => self.write(Inline::Wrapped(Wrapper::Strong, inside)),
            Tag::Emphasis => self.write(Inline::Wrapped(Wrapper::Emphasis, inside)),
            Tag::Image { dest_url, title, .. } => {
                self.image(plain_text(&inside), dest_url.to_string(), title.to_string(), at)
            }
            Tag::Link { link_type, dest_url, title, .. } => {
                let address =
                    if *link_type == LinkType::Email { format!("mailto:{dest_url}") } else { dest_url.to_string() };
                let is_lesson = |name: &&str| *name != "template" && texts::file(&format!("{name}.md")).is_some();
                if let Some(name) = address.strip_prefix("lesson:").filter(is_lesson) {
                    return self.write(Inline::Wrapped(Wrapper::Lesson(name.into()), spans![Role::Code.span(name)]));
                }
                if is_safe_link(&address) {
                    return self.write(Inline::Wrapped(Wrapper::Link { address, title: title.to_string() }, inside));
                }
                self.warn(error!("link-unsafe", address = clip(&address, 60)), at);
                self.draft.text.extend(inside);
                self.write_text(&format!(" ({address})"), at..at);
            }
            _ if self.source.text[at..].starts_with("~~") => self.write(Inline::Wrapped(Wrapper::Struck, inside)),
            // One tilde more often marks a range.
            _ => self.draft.text.extend([spans!["~"], inside, spans!["~"]].concat()),
        }
    }

    /// An image comes from the lesson's own folder. Nothing is ever fetched.
    fn image(&mut self, alt: String, address: String, title: String, at: usize) {
        let is_path = !address.contains(':') && !address.starts_with(['/', '\\']);
        let loaded = if is_path {
            self.data_url(&address)
        } else {
            Err(error!("image-elsewhere", address = clip(&address, 60)))
        };
        if let Err(why) = &loaded {
            self.warn(error!("image-not-shown", why), at);
        }
        if is_path || is_safe_link(&address) {
            self.write(Inline::Image(Image { alt, address, title, data_url: loaded.ok().map(Into::into) }));
        } else {
            self.write_text(&format!("{alt} ({})", clip(&address, 200)), at..at);
        }
    }

    fn data_url(&mut self, address: &str) -> Result<String> {
        let name = percent_decode_str(address).decode_utf8_lossy();
        let too_many = || over_limit!("images-too-large", most = count(limits::LESSON_IMAGE_BYTES));
        if self.image_bytes > limits::LESSON_IMAGE_BYTES {
            return Err(too_many());
        }
        let bytes = self.lesson.files.bytes(&name, limits::IMAGE_BYTES)?;
        self.image_bytes += bytes.len();
        if bytes.len() > limits::IMAGE_BYTES {
            return Err(over_limit!("image-too-large", name, most = count(limits::IMAGE_BYTES)));
        }
        if self.image_bytes > limits::LESSON_IMAGE_BYTES {
            return Err(too_many());
        }
        let media_type = media_type(&bytes).ok_or_else(|| error!("image-type", name))?;
        Ok(format!("data:{media_type};base64,{}", STANDARD.encode(bytes)))
    }
}
