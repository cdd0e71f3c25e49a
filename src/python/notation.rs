//! What is typed for a Python file goes through the same reader as any other position, before Python reads it.

use crate::{
    error::Result,
    host::scripts::Script,
    language::{typed, words},
};

fn is_respelt(c: char) -> bool {
    typed::plain_char(c) != Some(c) || c == '…'
}

/// Python writes these as escapes, so that a string which has one can be typed back in.
pub fn respelt_characters() -> String {
    ('\u{80}'..='\u{ffff}').filter(|&c| is_respelt(c)).collect()
}

fn has_quotes(text: &str) -> bool {
    text.contains(['\'', '"'])
}

/// Refuses `1,200`, unless a comma is expected or it is part of a string.
fn check_numbers(text: &str, expects_comma: bool) -> Result<()> {
    if has_quotes(text) || text.contains(char::is_alphabetic) {
        return Ok(());
    }
    typed::items(text, expects_comma).map(drop)
}

/// `letters` are those outside ASCII that the file's strings have. `parameters` counts those of `moves`.
pub fn position(text: &str, script: &Script, letters: &str, parameters: usize) -> Result<String> {
    let in_settings = |c: char| script.settings.iter().any(|(_, value)| has_quotes(value) && value.contains(c));
    let is_in_game = |c: char| letters.contains(c) || in_settings(c);
    if let Some(c) = text.chars().find(|&c| is_respelt(c) && !c.is_whitespace() && is_in_game(c)) {
        bail!("python-respelt", letter = c, plain = typed::plain(&c.to_string()), code = format!("{:04x}", c as u32));
    }
    let text = typed::plain(text);
    for part in text.split(" + ").map(str::trim) {
        if part.starts_with(['[', '(', '{']) || has_quotes(part) || !part.contains(' ') {
            check_numbers(part, parameters > 1)?;
        } else {
            part.split(' ').try_for_each(|word| check_numbers(word, false))?;
        }
    }
    Ok(text.trim().into())
}

/// A value with strings in it is Python's own notation, and stays as it is.
pub fn settings(script: &Script) -> Result<Vec<(String, String)>> {
    let read = |(name, value): &(String, String)| {
        let value = if has_quotes(value) { value.clone() } else { typed::plain(value) };
        check_numbers(&value, false).map_err(|error| error.at(format!("--set {name}")))?;
        Ok((typed::plain(name), value))
    };
    script.settings.iter().map(read).collect()
}

/// A position of several numbers as one word, in brackets if it could pass for one number.
pub fn with_commas(numbers: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let numbers = words::join(numbers, ",");
    if check_numbers(&numbers, false).is_ok() { numbers } else { format!("({numbers})") }
}
