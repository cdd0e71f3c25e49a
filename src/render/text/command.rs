//! A command on several lines, which a shell still reads as one when they are pasted.

use unicode_width::UnicodeWidthStr;

/// What ends a line that goes on: PowerShell's sign, or a POSIX shell's.
const CONTINUATION: char = if cfg!(windows) { '`' } else { '\\' };
const INDENT: &str = "    ";

/// Each word as its characters, with the quote that is open before each. An escaped character stays with its backslash.
fn words(command: &str) -> Vec<Vec<(String, Option<char>)>> {
    let (mut words, mut word, mut chars, mut quote) = (Vec::new(), Vec::new(), command.chars(), None);
    while let Some(c) = chars.next() {
        let (mut piece, open) = (c.to_string(), quote);
        match (c, quote) {
            (' ', None) => {
                words.push(std::mem::take(&mut word));
                continue;
            }
            ('\'' | '"', None) => quote = Some(c),
            ('\\', None | Some('"')) => piece.extend(chars.next()),
            _ if quote == Some(c) => quote = None,
            _ => {}
        }
        word.push((piece, open));
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

pub fn lines(command: &str, columns: usize) -> Vec<String> {
    if command.width() <= columns {
        return vec![command.into()];
    }
    // Two columns are kept for the end of the line.
    let (room, mut lines, mut line) = (columns.saturating_sub(2), Vec::new(), String::new());
    for word in words(command) {
        let width: usize = word.iter().map(|(piece, _)| piece.width()).sum();
        if !line.is_empty() && line.width() + 1 + width > room {
            lines.push(format!("{line} {CONTINUATION}"));
            line = INDENT.into();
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
            line += &piece;
        }
    }
    lines.push(line);
    lines
}
