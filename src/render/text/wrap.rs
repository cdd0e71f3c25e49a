//! Breaking text and commands into lines, by the columns that a terminal gives each character.

use crate::{
    document::{Role, Span, Text, plain_text, push_char},
    language::{formula, shell},
};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const LONGEST_CODE: usize = 30;
/// What ends a line of a command that goes on: PowerShell's sign, or a POSIX shell's.
const CONTINUATION: char = if cfg!(windows) { '`' } else { '\\' };

pub fn width(text: &[Span]) -> usize {
    text.iter().map(|span| span.text.width()).sum()
}

pub fn max_width(lines: &[Text]) -> usize {
    lines.iter().map(|line| width(line)).max().unwrap_or(0)
}

/// Pads `line` with spaces up to `column`, and appends `text`.
pub fn put(line: &mut Text, column: usize, text: &[Span]) {
    line.push(" ".repeat(column.saturating_sub(width(line))).into());
    line.extend_from_slice(text);
}

fn chars(text: &[Span]) -> impl Iterator<Item = (char, Role)> {
    text.iter().flat_map(|span| span.text.chars().map(|c| (c, span.role)))
}

/// Where a line may end: as Unicode says, and after any space, but never inside a formula or a run of ASCII such as `L..L`.
pub fn breaks(plain: &str) -> impl Iterator<Item = usize> {
    let mut allowed = unicode_linebreak::linebreaks(plain).map(|(at, _)| at).peekable();
    let mut formulas = formula::ranges(plain).into_iter().peekable();
    plain.char_indices().map(|(at, c)| at + c.len_utf8()).filter(move |&at| {
        let unicode = allowed.next_if_eq(&at).is_some();
        formulas.next_if(|formula| formula.end <= at);
        if formulas.peek().is_some_and(|formula| formula.start < at) {
            return false;
        }
        match (plain[..at].chars().next_back(), plain[at..].chars().next()) {
            (_, None) => true,
            (Some(' '), Some(next)) => unicode || next.is_ascii_graphic(),
            (before, next) => unicode && [before, next].into_iter().flatten().any(|c| c.width() == Some(2)),
        }
    })
}

pub fn wrap(first: &[Span], rest: &[Span], text: &[Span], columns: usize) -> Vec<Text> {
    if width(first) + width(text) <= columns {
        return vec![[first, text].concat()];
    }
    let (plain, mut styled) = (plain_text(text), chars(text));
    // A position or a piece of code reads as two if it is broken.
    let (mut codes, mut at) = (Vec::new(), 0);
    for span in text {
        let is_short_formula = span.role == Role::Maths && span.text.width() <= LONGEST_CODE;
        // A command must stay whole to be pasted.
        let longest = if span.text.starts_with("grundy ") { columns.saturating_sub(width(rest)) } else { LONGEST_CODE };
        if is_short_formula || (span.role == Role::Code && span.text.len() <= longest) {
            codes.push(at + 1..at + span.text.len());
        }
        at += span.text.len();
    }
    let (mut lines, mut line, mut used, mut start) = (Vec::new(), first.to_vec(), width(first), 0);
    let mut is_at_start = true;
    for end in breaks(&plain).filter(|end| !codes.iter().any(|code| code.contains(end))) {
        let word = &plain[std::mem::replace(&mut start, end)..end];
        let mut needed = word.trim_end().width();
        for (c, role) in styled.by_ref().take(word.chars().count()) {
            let size = c.width().unwrap_or(0);
            if !is_at_start && c != ' ' && used + needed.max(size) > columns {
                lines.push(std::mem::replace(&mut line, rest.to_vec()));
                used = width(rest);
            }
            if c != ' ' || used < columns {
                push_char(&mut line, c, role);
            }
            (used, needed, is_at_start) = (used + size, 0, false);
        }
    }
    lines.push(line);
    lines
}

/// Cuts a preformatted line into pieces that fit, wherever that falls.
pub fn fold(line: Text, columns: usize) -> Vec<Text> {
    if width(&line) <= columns {
        return vec![line];
    }
    let (mut lines, mut current, mut used) = (Vec::new(), Text::new(), 0);
    for (c, role) in chars(&line) {
        let size = c.width().unwrap_or(0);
        if used > 0 && used + size > columns {
            lines.push(std::mem::take(&mut current));
            used = 0;
        }
        push_char(&mut current, c, role);
        used += size;
    }
    lines.push(current);
    lines
}

/// The start of a line, with `mark` in its last column if it does not fit.
pub fn truncate(line: Text, columns: usize, mark: char) -> Text {
    if width(&line) <= columns {
        return line;
    }
    let mut start = fold(line, columns.saturating_sub(1)).swap_remove(0);
    start.push(Role::Faint.span(mark));
    start
}

/// A command on several lines, which a shell still reads as one when they are pasted.
pub fn command(command: &str, columns: usize) -> Vec<String> {
    if command.width() <= columns {
        return vec![command.into()];
    }
    // Two columns are kept for the end of the line.
    let (room, mut lines, mut line) = (columns.saturating_sub(2), Vec::new(), String::new());
    let characters: Vec<_> = shell::characters(command).collect();
    let words = characters.split(|(character, quote)| character == " " && quote.is_none());
    for word in words.filter(|word| !word.is_empty()) {
        let width: usize = word.iter().map(|(piece, _)| piece.width()).sum();
        if !line.is_empty() && line.width() + 1 + width > room {
            lines.push(format!("{line} {CONTINUATION}"));
            line = "    ".into();
        } else if !line.is_empty() {
            line.push(' ');
        }
        for (piece, quote) in word {
            // Only a word that is longer than a line is cut. A margin would split it in two.
            if line.width() + piece.width() > room {
                let quote = quote.map(String::from).unwrap_or_default();
                lines.push(format!("{line}{quote}{CONTINUATION}"));
                line = quote;
            }
            line += piece;
        }
    }
    lines.push(line);
    lines
}
