//! The names and punctuation on each line of a graph file that is not DOT.

use crate::{error::Result, language::words::clip};
use unicode_normalization::char::is_combining_mark;

/// What a name without quotes may have, besides letters and digits.
const SIGNS: &str = "_.'*+/@-";

#[derive(Default)]
pub struct Line {
    pub number: usize,
    pub names: Vec<String>,
    /// `n` for each name, `>` for an arrow, `{` for data in braces, and `,;:()` for themselves: `a -> b` is `n>n`.
    pub shape: String,
    pub has_quotes: bool,
}

pub fn is_whole(word: &str) -> bool {
    word.parse::<u64>().is_ok()
}

/// The name that `text` starts with, and the rest. Inside the quotes, a quote is doubled or follows a backslash.
fn quoted(text: &str, quote: char) -> Result<(String, &str)> {
    let (mut name, mut chars) = (String::new(), text[1..].chars());
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        if (c == '\\' && rest.starts_with([quote, '\\'])) || (c == quote && rest.starts_with(quote)) {
            name.extend(chars.next());
        } else if c == quote {
            return Ok((name, rest));
        } else {
            name.push(c);
        }
    }
    bail!("graph-quote", opening = quote, closing = quote)
}

/// The name that `text` starts with, and the rest. It may have brackets of its own, as `f(1)` has.
fn unquoted(text: &str) -> Result<(String, &str)> {
    let (mut depth, mut end) = (0, text.len());
    for (at, c) in text.char_indices() {
        match c {
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            '-' if text[at..].starts_with("--") => bail!("graph-undirected"),
            '-' | '/' if ["->", "//", "/*"].iter().any(|sign| text[at..].starts_with(sign)) => end = at,
            _ if c.is_alphanumeric() || SIGNS.contains(c) || is_combining_mark(c) => {}
            _ => end = at,
        }
        if end == at {
            break;
        }
    }
    let (name, rest) = text.split_at(end);
    if name.ends_with('-') || (name.starts_with('-') && name.parse::<f64>().is_err()) {
        bail!("graph-mark", mark = '-');
    }
    // A sign that no name has, or a list's bullet.
    if ["", "*", "+"].contains(&name) {
        bail!("graph-mark", mark = text.chars().next().unwrap_or_default());
    }
    Ok((name.into(), rest))
}

impl Line {
    pub fn numbers(&self) -> Option<Vec<usize>> {
        self.names.iter().map(|name| name.parse().ok()).collect()
    }

    /// Whether the line is a heading that was copied along with a contest's sample.
    fn is_heading(&self) -> bool {
        match &self.names[..] {
            [sample, input] | [sample, input, _] => (sample.as_str(), input.as_str()) == ("Sample", "Input"),
            [title] => ["Input", "输入", "样例输入"].contains(&title.as_str()),
            _ => false,
        }
    }

    /// Whether a comment could be a name or the end of one, as in `a,#2`, `C# D`, `a -> C#`, `a room#1` or `a b//c`.
    fn could_be_name(&self, comment: &str, is_touching: bool) -> bool {
        let after = comment.trim_start_matches(['#', '/']);
        let is_in_word = after.starts_with(char::is_alphanumeric);
        match self.names.len() {
            0 => false,
            1 => is_touching || is_in_word,
            _ if !is_touching || !self.shape.ends_with('n') => false,
            _ if comment.starts_with('#') => !after.trim_start().starts_with(char::is_alphabetic),
            _ => is_in_word,
        }
    }

    /// Reads one line from the start of `file`, and returns the rest. A `/*` comment may end on a later line.
    fn read<'a>(&mut self, file: &'a str) -> Result<&'a str> {
        let (mut text, later) = file.split_once('\n').unwrap_or((file, ""));
        loop {
            let rest = text.trim_start();
            let Some(first) = rest.chars().next() else { return Ok(later) };
            let (sign, after) = match first {
                '/' if rest.starts_with("/*") => match rest[2..].split_once("*/") {
                    Some((_, after)) => ("", after),
                    None => return Ok(later.split_once("*/").ok_or_else(|| error!("graph-comment"))?.1),
                },
                '#' | '/' if rest.starts_with('#') || rest.starts_with("//") => {
                    if self.could_be_name(rest, rest == text) {
                        bail!("graph-hash", text = clip(rest, 30));
                    }
                    return Ok(later);
                }
                '`' if rest.starts_with("```") => return Ok(later),
                // Excel's own first line.
                's' if rest.starts_with("sep=") && self.number == 1 => return Ok(later),
                '-' if rest.starts_with("->") => (">", &rest[2..]),
                '→' => (">", &rest[first.len_utf8()..]),
                ',' | ';' | ':' | '(' | ')' => rest.split_at(1),
                '{' => match rest.rsplit_once('}') {
                    Some((data, after)) if data == "{" || data.contains(':') => ("{", after),
                    _ => bail!("graph-mark", mark = '{'),
                },
                _ => {
                    let is_quoted = ['"', '\''].contains(&first);
                    let (name, after) = if is_quoted { quoted(rest, first)? } else { unquoted(rest)? };
                    // A spreadsheet may write an empty cell as "".
                    let sign = if name.is_empty() { "" } else { "n" };
                    self.names.extend(Some(name).filter(|name| !name.is_empty()));
                    self.has_quotes |= is_quoted;
                    (sign, after)
                }
            };
            self.shape += sign;
            text = after;
        }
    }
}

/// Every line that has something on it. Nothing may be read after an error.
pub fn lines(text: &str) -> impl Iterator<Item = Result<Line>> {
    let (mut rest, mut next_number) = (text, 1);
    std::iter::from_fn(move || {
        while !rest.is_empty() {
            let mut line = Line { number: next_number, ..Line::default() };
            let after = match line.read(rest) {
                Ok(after) => after,
                Err(error) => return Some(Err(error.at_line(line.number))),
            };
            next_number += rest[..rest.len() - after.len()].matches('\n').count();
            rest = after;
            // A spreadsheet pads its rows with empty cells.
            line.shape.truncate(line.shape.trim_end_matches([',', ';']).len());
            // Beside a semicolon, a comma may be a decimal point.
            if !line.shape.contains(',') {
                line.shape = line.shape.replace(';', ",");
            }
            if !line.shape.is_empty() && (line.shape.contains(['>', ',']) || !line.is_heading()) {
                return Some(Ok(line));
            }
        }
        None
    })
}
