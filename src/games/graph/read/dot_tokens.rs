//! What is done with a DOT file's tokens before it is parsed. The lexer is that of `graphviz-pure`.

use crate::{error::Result, language::typed};
use graphviz_pure_parser::{Lexer, Token, TokenKind, lexer::ScanState};
use itertools::Itertools;

/// The parser renames a node whose name starts with `%`. A private-use character goes before each `%` to stop that.
const GUARDED_PERCENT: &str = "\u{e000}%";

/// A name or a label from the parser, as the file has it.
pub fn unguarded(text: &str) -> String {
    text.replace(GUARDED_PERCENT, "%")
}

/// The last token is `Eof`. The lines of a Markdown fence are left out.
pub fn scan(text: &str) -> impl Iterator<Item = Token> {
    let (mut lexer, mut fence_line) = (Lexer::new(text), 0);
    let tokens = std::iter::from_fn(move || lexer.next_token().ok());
    tokens.take_while_inclusive(|token| token.kind != TokenKind::Eof).filter(move |token| {
        if token.text == "`" && token.col == 1 {
            fence_line = token.line;
        }
        token.line != fence_line || token.kind == TokenKind::Eof
    })
}

fn are_adjacent(first: &Token, second: &Token) -> bool {
    (first.line, first.col + first.text.chars().count()) == (second.line, second.col)
}

/// The same graph on the same lines, with plain characters outside its strings. To Graphviz, a no-break space or a
/// full-width semicolon is a letter of a name.
pub fn plain_source(text: &str) -> Result<String> {
    let (mut source, mut line) = (String::new(), 1);
    for (token, next) in scan(text).tuple_windows() {
        check_end(&next, text)?;
        let written = match &token.kind {
            TokenKind::Quoted(string) => format!("\"{}\"", string.replace('%', GUARDED_PERCENT).replace('"', "\\\"")),
            TokenKind::Html(html) => format!("<{}>", html.replace('%', GUARDED_PERCENT)),
            // A repeated edge counts once anyway, and the parser would compare every edge with every other.
            TokenKind::Strict if source.is_empty() => String::new(),
            // Many write a semicolon after the last brace.
            TokenKind::Semi if next.kind == TokenKind::Eof => String::new(),
            _ => typed::plain(&token.text).replace('→', "->"),
        };
        source += &"\n".repeat(token.line - line);
        source += &written;
        source += if are_adjacent(&token, &next) { "" } else { " " };
        line = token.line + written.matches('\n').count();
    }
    Ok(source)
}

/// The lexer stops without an error at an `@`, and inside a string or a comment.
fn check_end(token: &Token, text: &str) -> Result<()> {
    let (error, unclosed) = match &token.state {
        ScanState::QString(string) => (error!("graph-quote", opening = '"', closing = '"'), string.as_str()),
        ScanState::HString(html) => (error!("graph-quote", opening = '<', closing = '>'), html.as_str()),
        ScanState::Comment => (error!("graph-comment"), text.rsplit("/*").next().unwrap_or_default()),
        ScanState::Initial if token.text == "@" => (error!("dot-syntax", text = '@'), ""),
        ScanState::Initial => return Ok(()),
    };
    Err(error.at_line(token.line - unclosed.matches('\n').count()))
}

/// Refuses a word such as `1a` or `n-1`, which Graphviz reads as two nodes.
pub fn check_names(tokens: &[Token]) -> Result<()> {
    let is_word = |token: &Token| matches!(token.kind, TokenKind::Ident(_));
    for (first, second) in tokens.iter().tuple_windows() {
        if is_word(first) && is_word(second) && are_adjacent(first, second) {
            return Err(error!("graph-split", word = format!("{}{}", first.text, second.text)).at_line(first.line));
        }
    }
    Ok(())
}

/// The parser stops at the graph's closing brace, and a brace too many would hide the edges after it.
pub fn check_nothing_follows(tokens: &[Token]) -> Result<()> {
    let mut depth = 0;
    for (token, next) in tokens.iter().tuple_windows() {
        depth += i32::from(token.kind == TokenKind::LBrace) - i32::from(token.kind == TokenKind::RBrace);
        if token.kind == TokenKind::RBrace && depth == 0 && next.kind != TokenKind::Eof {
            return Err(error!("dot-after-end").at_line(next.line));
        }
    }
    Ok(())
}

/// About how many edges the parser will make. A short `{a b c} -> {x y z}` has one for each pair.
pub fn edge_count(tokens: &[Token]) -> usize {
    // `group` counts the names at the latest end of an edge, and `tails` those before its arrow.
    let (mut edges, mut names, mut group, mut tails) = (0usize, 0, 0, 0usize);
    let mut open_braces = Vec::new();
    for (before, token) in tokens.iter().tuple_windows() {
        match token.kind {
            TokenKind::Arrow => tails = group,
            TokenKind::LBrace => open_braces.push((names, std::mem::take(&mut tails))),
            TokenKind::RBrace => {
                let (names_before, tails_before) = open_braces.pop().unwrap_or_default();
                (group, tails) = (names - names_before, 0);
                edges = edges.saturating_add(tails_before.saturating_mul(group));
            }
            TokenKind::Ident(_) | TokenKind::Quoted(_) | TokenKind::Html(_) => {
                match before.kind {
                    TokenKind::Colon | TokenKind::Plus | TokenKind::Subgraph => continue,
                    TokenKind::Comma => group += 1,
                    TokenKind::Arrow => group = 1,
                    _ => (group, tails) = (1, 0),
                }
                names += 1;
                edges = edges.saturating_add(tails);
            }
            _ => {}
        }
    }
    edges
}
