//! Paragraphs, headings, lists, quotes, tables and fences.

use super::{
    questions,
    reader::{Draft, Reader},
    tokens::{Token, inside, split_first, tokens},
};
use crate::{
    document::{Block, Marker, Nest, Role, Setting, Text, plain_text},
    limits,
    notebook::{
        fence::{self, Located},
        lesson::{Item, Page},
        outline::checksum,
    },
};
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};
use std::ops::Range;

impl<'a> Reader<'a> {
    pub(super) fn read(&mut self, mut tokens: &[Token<'a>]) -> Located<()> {
        while let Some(((event, range), after)) = tokens.split_first() {
            let (whole, at) = (tokens, range.start);
            tokens = after;
            match event {
                Event::Start(tag @ (Tag::CodeBlock(_) | Tag::HtmlBlock | Tag::Table(_) | Tag::Heading { .. })) => {
                    let element;
                    (element, tokens) = split_first(whole);
                    self.flush();
                    self.leaf(tag, element)?;
                }
                Event::Start(Tag::BlockQuote(_)) if questions::is_marked(after) => {
                    let (element, rest) = split_first(whole);
                    self.flush();
                    if self.question(element)? {
                        tokens = rest;
                    } else {
                        self.enter(Marker::Quote, false);
                    }
                }
                Event::Start(Tag::BlockQuote(_)) => self.enter(Marker::Quote, false),
                Event::Start(Tag::List(first)) => self.draft.lists.push(*first),
                Event::End(TagEnd::List(_)) => drop(self.draft.lists.pop()),
                Event::Start(Tag::Item) => {
                    let number = self.draft.lists.pop().flatten();
                    self.draft.lists.push(number.map(|number| number + 1));
                    self.enter(Marker::Item { number, ticked: None }, !self.source.follows_blank_line(at));
                }
                Event::TaskListMarker(is_ticked) => {
                    if let Some(Nest { marker: Marker::Item { ticked, .. }, .. }) = self.draft.nests.last_mut() {
                        *ticked = Some(*is_ticked);
                    }
                }
                Event::End(TagEnd::Item | TagEnd::BlockQuote(_)) => {
                    self.show_markers();
                    self.draft.nests.pop();
                }
                Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => self.flush(),
                Event::Rule => {
                    self.flush();
                    self.add(Block::Rule);
                }
                other => self.inline(other, range)?,
            }
        }
        self.flush();
        Ok(())
    }

    /// A stretch of the source, with its footnotes set aside.
    pub(super) fn tokens(&mut self, within: Range<usize>) -> Located<Vec<Token<'a>>> {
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
    pub(super) fn read_nested(&mut self, tokens: &[Token<'a>], nests: Vec<Nest>) -> Located<Vec<Item>> {
        let outer = std::mem::replace(&mut self.draft, Draft { nests, ..Draft::default() });
        self.read(tokens)?;
        self.close_folds()?;
        Ok(std::mem::replace(&mut self.draft, outer).items)
    }

    fn enter(&mut self, marker: Marker, is_tight: bool) {
        self.flush();
        self.draft.nests.push(Nest { marker, opens: true, is_tight });
    }

    pub(super) fn add(&mut self, block: Block) {
        // A fold starts afresh at the margin.
        let outside = self.draft.folds.last().map_or(0, |fold| fold.nests);
        let nests = self.draft.nests.get_mut(outside..).unwrap_or_default();
        let block = if nests.is_empty() { block } else { Block::Nested(nests.to_vec(), Box::new(block)) };
        for nest in nests {
            nest.opens = false;
        }
        self.draft.items.push(Item::Prose(block));
    }

    /// Ends the paragraph, if there is one.
    pub(super) fn flush(&mut self) {
        let text = self.take_text();
        if text.iter().any(|span| span.inline.is_some() || !span.text.trim().is_empty()) {
            self.add(Block::Paragraph(text));
        }
    }

    /// An item that has no prose yet still gets its number, before something that stands at the margin.
    pub(super) fn show_markers(&mut self) {
        self.flush();
        let outside = self.draft.folds.last().map_or(0, |fold| fold.nests);
        let innermost = self.draft.nests.iter().skip(outside).next_back();
        if innermost.is_some_and(|nest| nest.opens && nest.marker != Marker::Quote) {
            self.add(Block::Paragraph(Text::new()));
        }
    }

    pub(super) fn end_page(&mut self, at: usize) -> Located<()> {
        self.close_folds()?;
        self.add_footnotes()?;
        if let Some(page) = self.parsed.pages.last_mut() {
            page.checksum = checksum(&self.source.text[self.page_start.min(at)..at]);
            page.items = std::mem::take(&mut self.draft.items);
        }
        Ok(())
    }

    /// An element with no blocks inside it.
    fn leaf(&mut self, tag: &Tag, element: &[Token<'a>]) -> Located<()> {
        let (range, tokens) = (&element[0].1, inside(element));
        let mut body = String::new();
        for (event, _) in tokens {
            if let Event::Text(text) | Event::Html(text) = event {
                body += text;
            }
        }
        match tag {
            Tag::Heading { level, .. } => self.heading(*level as u8, tokens, range),
            Tag::Table(align) => self.table(align, tokens),
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => self.fenced(info, &body, range.start),
            Tag::CodeBlock(CodeBlockKind::Indented) => self.fenced("", &body, range.start),
            _ => self.html_block(&body, range),
        }
    }

    pub(super) fn one_line(&mut self, tokens: &[Token]) -> Located<Text> {
        self.draft.is_one_line = true;
        for (event, range) in tokens {
            self.inline(event, range)?;
        }
        self.draft.is_one_line = false;
        Ok(self.take_text())
    }

    fn heading(&mut self, level: u8, tokens: &[Token], range: &Range<usize>) -> Located<()> {
        let starts_page = level <= 2 && self.draft.is_page;
        if starts_page {
            self.end_page(range.start)?;
            self.page_start = range.end;
        }
        let mut text = self.one_line(tokens)?;
        if starts_page {
            let name = take_name(&mut text);
            let title = plain_text(&text);
            // Without its number, so that a page can be put in before it.
            let name = name
                .unwrap_or_else(|| title.trim_start_matches(|c: char| c.is_ascii_digit() || ". ".contains(c)).into());
            self.parsed.pages.push(Page { name, title, ..Page::default() });
        }
        self.add(Block::Heading(if starts_page { level } else { level.max(3) }, text));
        Ok(())
    }

    fn fenced(&mut self, info: &str, body: &str, at: usize) -> Located<()> {
        let place = self.source.place(at);
        let mut item = fence::item(info, body, place)?;
        match &mut item {
            Item::Prose(Block::Listing(code)) if code.language == "math" => {
                let formula = self.formula(body, Setting::Fence, at);
                item = Item::Prose(Block::Paragraph(vec![formula]));
            }
            Item::Prose(Block::Listing(code)) if code.language == "mermaid" => self.warn(error!("fence-mermaid"), at),
            Item::Cell(cell) => {
                cell.key = self.key(&cell.command, &cell.command, at);
                if let Some(name) = &cell.name
                    && let Some(earlier) = self.names.insert(name.clone(), place)
                {
                    return Err((error!("lesson-name-twice", line = earlier.line, name), place));
                }
            }
            _ => {}
        }
        if let Item::Prose(block) = item {
            self.add(block);
        } else {
            self.show_markers();
            self.draft.items.push(item);
        }
        Ok(())
    }
}

/// Takes `{#name}` off the end of a heading.
fn take_name(heading: &mut Text) -> Option<String> {
    let last = heading.last_mut().filter(|span| span.role != Role::Code && span.inline.is_none())?;
    let (before, name) = last.text.trim_end().strip_suffix('}')?.rsplit_once("{#")?;
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        return None;
    }
    let name = name.to_string();
    last.text = before.trim_end().into();
    Some(name)
}
