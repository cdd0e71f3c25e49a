//! Blocks as lines of a given width, for the terminal and the full screen alike.

pub mod branches;
mod figure;
mod options;
mod prose;
mod table;
mod tree;
mod wrap;

pub use figure::FIGURE_ROWS;
pub use options::{INDENT_LEVELS, TextOptions, ascii};
pub use table::{TableLines, table_lines};
pub use tree::node_line;
pub use wrap::{breaks, max_width, truncate, width};

use crate::document::{Block, Folded, Listing, Marker, Nest, Role, Span, Text, plain_text};
use options::Sink;
use std::mem::discriminant;

impl TextOptions {
    pub fn wrap(self, text: &[Span]) -> Vec<Text> {
        self.wrap_hanging(&[], &[], text)
    }

    /// Wraps `text` after one prefix on the first line and another on the rest.
    pub fn wrap_hanging(self, first: &[Span], rest: &[Span], text: &[Span]) -> Vec<Text> {
        wrap::wrap(&self.clean(first), &self.clean(rest), &self.clean(&self.flatten(text)), self.width)
    }

    pub fn listing_line(self, listing: &Listing, index: usize, marked: bool) -> Text {
        self.numbered(listing.number(index), listing.coloured().nth(index).unwrap_or_default(), marked)
    }

    fn numbered(self, number: Option<usize>, mut code: Text, marked: bool) -> Text {
        if marked {
            code = vec![Role::Mark.span(plain_text(&code))];
        }
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        let margin = spans![Role::Mark.span(if marked { "▶" } else { " " }), Role::Faint.span(format!("{number:>2} "))];
        self.clean(&[margin, code].concat())
    }

    fn command(self, command: &str) -> Vec<Text> {
        let lines = wrap::command(&plain_text(&self.clean(&spans![format!("$ grundy {command}")])), self.width);
        let styled = |(index, line): (usize, String)| match line.strip_prefix("$ ").filter(|_| index == 0) {
            Some(rest) => spans![Role::Faint.span("$ "), Role::Code.span(rest)],
            None => spans![Role::Code.span(line)],
        };
        lines.into_iter().enumerate().map(styled).collect()
    }

    pub fn lines(self, blocks: &[Block]) -> Vec<Text> {
        let mut lines = Vec::new();
        self.emit(blocks, &mut |line| {
            lines.push(line);
            true
        });
        lines
    }

    pub fn emit(self, blocks: &[Block], sink: Sink) -> bool {
        blocks.iter().enumerate().all(|(index, block)| {
            (index == 0 || !gap_between(&blocks[index - 1], block) || sink(Vec::new())) && self.block(block, sink)
        })
    }

    fn block(self, block: &Block, sink: Sink) -> bool {
        let lines = match block {
            Block::Heading(level, text) => {
                let mut lines = self.wrap(&[Role::Heading.span(plain_text(&self.flatten(text)))]);
                let rule = ["", "═", "─"].get(usize::from(*level)).map(|rule| rule.repeat(max_width(&lines)));
                lines.extend(rule.map(|rule| self.clean(&[Role::Faint.span(rule)])));
                lines
            }
            Block::Paragraph(text) => self.paragraph(text),
            Block::Nested(nests, block) => self.nested(nests, block),
            Block::Rule => vec![self.clean(&[Role::Faint.span("─".repeat(self.width.min(TextOptions::PAPER.width)))])],
            Block::Note(text) => self.wrap(&[Role::Faint.span(text)]),
            Block::Picture(lines) | Block::Sketch(_, lines) => {
                lines.iter().flat_map(|line| wrap::fold(self.clean(line), self.width)).collect()
            }
            Block::Figure(figure) => {
                let legend =
                    figure.legend().map(|legend| [vec![Text::new()], self.wrap(&[Role::Faint.span(legend)])].concat());
                [self.figure(figure, FIGURE_ROWS), legend.unwrap_or_default()].concat()
            }
            Block::Listing(listing) => {
                let numbered =
                    |(index, code)| self.numbered(listing.number(index), code, listing.marked.contains(&index));
                listing.coloured().enumerate().map(numbered).flat_map(|line| wrap::fold(line, self.width)).collect()
            }
            Block::Command(command) => self.command(command),
            Block::Table(table) => table_lines(table, self).into_iter().map(|(_, line)| line).collect(),
            Block::Unbroken(line) => vec![self.clean(&[Role::Code.span(line)])],
            Block::Folded(folded) => match &folded.elsewhere {
                Some(elsewhere) => self.wrap(&[Role::Faint.span(elsewhere)]),
                None => self.lines(&[Folded::title(&folded.summary, false)]),
            },
            Block::Room(lines) => vec![Text::new(); *lines],
            Block::Quiz(card) => self.lines(&card.question),
            Block::Cell(cell) => return self.emit(&cell.blocks, sink),
            Block::Restated(blocks) => return self.emit(blocks, sink),
            Block::Trace(trace) => return tree::emit_trace(trace.as_ref(), self, sink),
            Block::Tree(tree) => return tree::emit_tree(tree, self, sink),
        };
        lines.into_iter().all(sink)
    }
}

/// Whether a blank line parts two blocks. Short lines of one command's output stay together.
pub fn gap_between(before: &Block, after: &Block) -> bool {
    match (before, after) {
        (Block::Restated(blocks), _) => return blocks.last().is_some_and(|last| gap_between(last, after)),
        (_, Block::Restated(blocks)) => return blocks.first().is_some_and(|first| gap_between(before, first)),
        _ => {}
    }
    let is_short = |text: &Text| text.len() == 1 && text[0].inline.is_none() && width(text) < 50;
    let one_line = |block: &Block| matches!(block, Block::Paragraph(text) if is_short(text));
    if let (Block::Nested(above, _), Block::Nested(nests, _)) = (before, after) {
        // Items follow one another, but two paragraphs would run together, and so would two quotes.
        let kind = |nests: &[Nest]| nests.first().map(|nest| discriminant(&nest.marker));
        let opens_item = nests.iter().find(|nest| nest.opens).is_some_and(|nest| nest.marker != Marker::Quote);
        return !opens_item || kind(above) != kind(nests);
    }
    let together = matches!(
        (before, after),
        (Block::Command(_), _) | (Block::Table(_), Block::Note(_)) | (Block::Note(_), Block::Picture(_))
    );
    !(together || one_line(before) && one_line(after))
}
