//! A command on several lines, which a shell still reads as one when they are pasted.

use crate::language::shell;
use unicode_width::UnicodeWidthStr;

/// What ends a line that goes on: PowerShell's sign, or a POSIX shell's.
const CONTINUATION: char = if cfg!(windows) { '`' } else { '\\' };
const INDENT: &str = "    ";

pub fn lines(command: &str, columns: usize) -> Vec<String> {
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
            line += piece;
        }
    }
    lines.push(line);
    lines
}
