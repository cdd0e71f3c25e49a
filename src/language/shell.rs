//! Command lines, as a shell reads them.

use super::words::join;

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

/// An input on one line: `/` stands for a line break, and `\/` for a slash.
pub fn escape_input(input: &str) -> String {
    input.trim_end().replace('/', "\\/").replace('\n', "/")
}

pub fn unescape_input(line: &str) -> String {
    join(line.split("\\/").map(|part| part.replace('/', "\n")), "/")
}

/// One word of a command line, quoted if a shell would read anything into it.
pub fn quote(word: &str) -> String {
    if cfg!(windows) { quote_for_windows(word) } else { quote_for_posix(word) }
}

fn quote_for_posix(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "_-.,:/=@".contains(c);
    if !word.is_empty() && word.chars().all(plain) { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// Double quotes suit both `cmd` and PowerShell. Backslashes are doubled only before a quote.
fn quote_for_windows(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || r"_-.,:/=@\".contains(c);
    if !word.is_empty() && word.chars().all(plain) && !word.starts_with('@') {
        return word.into();
    }
    let doubled = |piece: &str| format!("{piece}{}", &piece[piece.trim_end_matches('\\').len()..]);
    format!("\"{}\"", join(word.split('"').map(doubled), "\\\""))
}

#[cfg(test)]
#[test]
fn a_word_quoted_for_either_shell_is_read_back() {
    for word in [r"graph:sub\g.txt", r"C:\my files\a.cpp", r#"say "a\" b"#, r"end\ x\", "it's", "L**L", ""] {
        for quoted in [quote_for_posix(word), quote_for_windows(word)] {
            assert_eq!(split(&format!("x {quoted}")).unwrap(), ["x", word], "{quoted}");
        }
    }
    assert_eq!(quote_for_windows("1 2/0 0"), "\"1 2/0 0\"");
    assert_eq!(split(r"a\ b \*").unwrap(), ["a b", "*"]);
}
