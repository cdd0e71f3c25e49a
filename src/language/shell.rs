//! Command lines, as a shell reads them.

use super::words::{join, quote};

/// Each character of a line, with the quote that is open before it. An escaped character stays with its backslash.
pub fn characters(line: &str) -> impl Iterator<Item = (String, Option<char>)> {
    let (mut chars, mut open_quote) = (line.chars(), None);
    std::iter::from_fn(move || {
        let c = chars.next()?;
        let (mut character, quote_before) = (c.to_string(), open_quote);
        match (c, open_quote) {
            ('\'' | '"', None) => open_quote = Some(c),
            ('\\', None | Some('"')) => character.extend(chars.next()),
            _ if open_quote == Some(c) => open_quote = None,
            _ => {}
        }
        Some((character, quote_before))
    })
}

/// The words of a command. Unlike in a shell, a backslash before a name stays, since it is part of a Windows path.
pub fn split(line: &str) -> Option<Vec<String>> {
    let is_in_name = |c: char| c.is_alphanumeric() || "._".contains(c);
    let escaped = characters(line).map(|(character, _)| match character.strip_prefix('\\') {
        Some(next) if next.starts_with(is_in_name) => format!("\\{character}"),
        _ => character,
    });
    shlex::split(&escaped.collect::<String>())
}

/// A cell's command as a shell needs it. A cell gives no meaning to brackets or stars, so they may lack quotes.
pub fn for_shell(command: &str) -> String {
    let is_special = |c: char| r"()[]{}<>|&;$`*?#~\".contains(c);
    let needs_quotes = characters(command).any(|(character, open)| open.is_none() && character.starts_with(is_special));
    match split(command).filter(|_| needs_quotes) {
        Some(words) => join(words.iter().map(|word| if word == "+" { word.clone() } else { quote(word) }), " "),
        None => command.into(),
    }
}
