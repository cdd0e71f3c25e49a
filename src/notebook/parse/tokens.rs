//! The events of `pulldown-cmark`, and the elements that they make up.

use pulldown_cmark::{Event, Options, Parser, TextMergeWithOffset};
use std::ops::Range;

/// An event, and the stretch of the source that it came from.
pub type Token<'a> = (Event<'a>, Range<usize>);

const GITHUB: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_MATH);

pub fn tokens(text: &str, within: Range<usize>) -> Vec<Token<'_>> {
    let events = TextMergeWithOffset::new(Parser::new_ext(&text[within.clone()], GITHUB).into_offset_iter());
    events.map(|(event, range)| (event, within.start + range.start..within.start + range.end)).collect()
}

/// The first element of `tokens`, with all that is inside it, and then the rest.
pub fn split_first<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let mut depth = 0;
    for (index, (event, _)) in tokens.iter().enumerate() {
        depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        if depth <= 0 {
            return tokens.split_at(index + 1);
        }
    }
    (tokens, &[])
}

/// The elements of `tokens`, one after another.
pub fn elements<'t, 'a>(mut tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut elements = Vec::new();
    while !tokens.is_empty() {
        let (first, rest) = split_first(tokens);
        elements.push(first);
        tokens = rest;
    }
    elements
}

/// An element without its start and its end.
pub fn inside<'t, 'a>(element: &'t [Token<'a>]) -> &'t [Token<'a>] {
    element.get(1..element.len() - 1).unwrap_or_default()
}
