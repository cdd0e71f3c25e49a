//! A lesson's prose: emphasis inside links, formulas, images, and lists inside quotes.

use super::{TextOptions, width, wrap};
use crate::{
    document::{Block, Inline, Marker, Nest, Role, Span, Text, Wrapper, plain_text},
    language::words::without_stray_spaces,
};

/// Before a formula that is set apart.
const INDENT: &str = "    ";

impl TextOptions {
    /// Runs of text with one role each, and with links and images spelt out.
    pub(super) fn flatten(self, text: &[Span]) -> Text {
        let mut flat = Text::new();
        for span in text {
            match span.inline.as_deref() {
                None if matches!(span.role, Role::Code | Role::Maths) => flat.push(span.role.span(&span.text)),
                None => flat.push(span.role.span(without_stray_spaces(&span.text))),
                Some(Inline::Wrapped(wrapper, inside)) => flat.extend(self.wrapped(wrapper, inside)),
                Some(Inline::Maths(maths)) => flat.push(Role::Maths.span(maths.readable(self.ascii))),
                Some(Inline::Image(image)) => flat.push(Role::Faint.span(image.in_words())),
                Some(Inline::Footnote(_) | Inline::Break) => flat.push(Role::Faint.span(&span.text)),
            }
        }
        flat
    }

    fn wrapped(self, wrapper: &Wrapper, inside: &[Span]) -> Text {
        let mut text = self.flatten(inside);
        let role = match wrapper {
            Wrapper::Strong => Role::Strong,
            Wrapper::Emphasis => Role::Emphasis,
            Wrapper::Struck => Role::Struck,
            Wrapper::Cell | Wrapper::Link { .. } | Wrapper::Lesson(_) => Role::Plain,
        };
        for span in text.iter_mut().filter(|span| span.role == Role::Plain) {
            span.role = role;
        }
        match wrapper {
            Wrapper::Link { address, .. } if address.trim_start_matches("mailto:") != plain_text(inside) => {
                text.push(Role::Faint.span(format!(" <{address}>")))
            }
            // Not every terminal draws the line, and without it the text would read as true.
            Wrapper::Struck => text = [spans![Role::Faint.span("~~")], text, spans![Role::Faint.span("~~")]].concat(),
            _ => {}
        }
        text
    }

    /// A hard break ends a line, and a formula that is set apart has lines of its own.
    pub(super) fn paragraph(self, text: &[Span]) -> Vec<Text> {
        let (mut lines, mut start) = (Vec::new(), 0);
        for (index, span) in text.iter().enumerate() {
            let formula = match span.inline.as_deref() {
                Some(Inline::Break) => String::new(),
                Some(Inline::Maths(maths)) if maths.setting.is_apart() => maths.readable(self.ascii),
                _ => continue,
            };
            lines.extend(self.part(&text[start..index]));
            for line in formula.lines() {
                lines.extend(self.wrap_hanging(&spans![INDENT], &spans![INDENT, INDENT], &[Role::Maths.span(line)]));
            }
            start = index + 1;
        }
        if start == 0 {
            return self.wrap(text);
        }
        lines.extend(self.part(&text[start..]));
        lines
    }

    fn part(self, text: &[Span]) -> Vec<Text> {
        let mut text = self.flatten(text);
        text.drain(..text.iter().take_while(|span| span.text.trim().is_empty()).count());
        let Some(first) = text.first_mut() else { return Vec::new() };
        first.text = first.text.trim_start().into();
        self.wrap(&text)
    }

    pub(super) fn nested(self, nests: &[Nest], block: &Block) -> Vec<Text> {
        let (mut first, mut rest) = (String::new(), String::new());
        for nest in nests {
            let marker = nest.marker.text() + " ";
            let margin = if nest.marker == Marker::Quote { marker.clone() } else { " ".repeat(marker.len()) };
            first += if nest.opens { &marker } else { &margin };
            rest += &margin;
        }
        let (first, rest) = (spans![Role::Faint.span(first)], spans![Role::Faint.span(rest)]);
        let lines = self.narrowed(width(&rest)).lines(std::slice::from_ref(block));
        let with_margin = |(index, line)| [if index == 0 { first.clone() } else { rest.clone() }, line].concat();
        lines.into_iter().enumerate().map(with_margin).flat_map(|line| wrap::fold(line, self.width)).collect()
    }
}
