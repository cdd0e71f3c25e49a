//! Reads the text of a value, which the recorders of all languages write much as Python does:
//! `[1, 2]`, `(1, 2)`, `{1, 2}`, `{1: 2}`, `'text'` and `Node(key=1)`. `0 × 9` is nine items, and `…` is what was left out.

use rustc_hash::{FxHashMap, FxHashSet};

pub const MORE: &str = "…";
/// What an unused place usually holds.
const FILLERS: [&str; 14] =
    ["0", "-1", "None", "null", "nullptr", "False", "false", ".", " ", "", "*", "_", "-", "\\0"];
/// No run is longer, unless the text is not a recorder's.
const LONGEST_RUN: usize = 1000;

pub enum Value<'a> {
    /// A number, a word, or a text that is none of the others.
    Single,
    /// What is between its quotes.
    String(&'a str),
    List(Vec<&'a str>),
    Set(Vec<&'a str>),
    Map(Vec<(&'a str, &'a str)>),
    Object(&'a str, Vec<(&'a str, &'a str)>),
}

/// One difference between two values. `path` leads to it from the whole, as in `[1][2]` or `.left`.
#[derive(Debug, PartialEq)]
pub struct Change<'a> {
    pub path: String,
    pub old: Option<&'a str>,
    pub new: Option<&'a str>,
    /// It is a set's member that has come or gone.
    pub is_member: bool,
}

/// The pieces between the separators that are inside no quotes and no brackets. None if those do not match.
fn split<'a>(text: &'a str, separator: &str) -> Option<Vec<&'a str>> {
    let (mut pieces, mut start, mut depth, mut quote, mut is_escaped) = (Vec::new(), 0, 0_usize, None, false);
    for (at, byte) in text.bytes().enumerate() {
        match (byte, quote) {
            (_, Some(_)) if std::mem::take(&mut is_escaped) => {}
            (b'\\', Some(_)) => is_escaped = true,
            (_, Some(open)) => quote = Some(open).filter(|&open| open != byte),
            (b'\'' | b'"', None) => quote = Some(byte),
            (b'(' | b'[' | b'{', None) => depth += 1,
            (b')' | b']' | b'}', None) => depth = depth.checked_sub(1)?,
            _ if depth == 0 && at >= start && text.as_bytes()[at..].starts_with(separator.as_bytes()) => {
                pieces.push(&text[start..at]);
                start = at + separator.len();
            }
            _ => {}
        }
    }
    pieces.extend(Some(&text[start..]).filter(|last| !last.is_empty()));
    (depth == 0 && quote.is_none()).then_some(pieces)
}

fn items(text: &str) -> Option<Vec<&str>> {
    let mut items = split(text.strip_suffix(',').unwrap_or(text), ", ")?;
    let last = items.len().checked_sub(1 + usize::from(items.last() == Some(&MORE)));
    if let Some(last) = last
        && let Some((item, times)) = items[last].rsplit_once(" × ")
        && let Ok(times @ ..=LONGEST_RUN) = times.parse()
    {
        items.splice(last..=last, std::iter::repeat_n(item, times));
    }
    Some(items)
}

fn pairs<'a>(items: &[&'a str], separator: &str) -> Option<Vec<(&'a str, &'a str)>> {
    let pair = |item: &'a str| {
        let key = *split(item, separator)?.first()?;
        Some((key, item[key.len()..].strip_prefix(separator)?))
    };
    items.iter().filter(|item| **item != MORE).map(|item| pair(item)).collect()
}

impl<'a> Value<'a> {
    pub fn of(text: &'a str) -> Value<'a> {
        Value::read(text).unwrap_or(Value::Single)
    }

    fn read(text: &'a str) -> Option<Value<'a>> {
        let inside = text.get(1..text.len().checked_sub(1)?);
        Some(match (text.chars().next()?, text.chars().next_back()?) {
            ('\'', '\'') | ('"', '"') => Value::String(inside?),
            ('[', ']') | ('(', ')') => Value::List(items(inside?)?),
            ('{', '}') => {
                let items = items(inside?)?;
                pairs(&items, ": ").map_or(Value::Set(items), Value::Map)
            }
            (_, ')') => {
                let (name, fields) = text[..text.len() - 1].split_once('(')?;
                Value::Object(name, pairs(&items(fields)?, "=")?)
            }
            _ => return None,
        })
    }

    /// Those of an object. Any other value has none.
    pub fn fields(text: &'a str) -> Vec<(&'a str, &'a str)> {
        match text.ends_with(')').then(|| Value::of(text)) {
            Some(Value::Object(_, fields)) => fields,
            _ => Vec::new(),
        }
    }
}

/// Whether it has parts that can change in place.
pub fn is_compound(text: &str) -> bool {
    text.ends_with([']', '}', ')'])
}

/// Whether the text leaves part of the value out, so that equal texts need not be equal values.
pub fn is_partial(text: &str) -> bool {
    let is_unknown = |(at, _): (usize, &str)| at == 0 || text[..at].ends_with(['[', '(', '{', ' ', '=']);
    text.contains(MORE) || text.starts_with('&') || text.match_indices('?').any(is_unknown)
}

pub fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('\'').or(inside('"')).unwrap_or(text)
}

pub fn is_filler(text: &str) -> bool {
    FILLERS.contains(&unquoted(text))
}

/// Each letter on its own. An escape such as `\0` is one.
pub fn letters(mut string: &str) -> Vec<&str> {
    let mut letters = Vec::new();
    while !string.is_empty() {
        let length = if string.starts_with("\\x") { 4 } else { 1 + usize::from(string.starts_with('\\')) };
        let (letter, rest) = string.split_at(string.char_indices().nth(length).map_or(string.len(), |(at, _)| at));
        letters.push(letter);
        string = rest;
    }
    letters
}

pub fn changes<'a>(old: &'a str, new: &'a str) -> Vec<Change<'a>> {
    let mut found = Vec::new();
    compare(Some(old), Some(new), String::new(), &mut found);
    found
}

fn compare<'a>(old: Option<&'a str>, new: Option<&'a str>, path: String, found: &mut Vec<Change<'a>>) {
    if old == new || old == Some(MORE) || new == Some(MORE) {
        return;
    }
    // Entries move in and out of sight when only the first of them are shown.
    let is_cut = new.is_some_and(|text| text.ends_with("…}"));
    let members = |value: Option<Value<'a>>| match value {
        Some(Value::Set(members)) => FxHashSet::from_iter(members),
        _ => FxHashSet::default(),
    };
    match (old.map(Value::of), new.map(Value::of)) {
        (Some(Value::List(old)), Some(Value::List(new))) => by_place(&old, &new, &path, found),
        (Some(Value::String(before)), Some(Value::String(now)))
            if now.len() > 1 && letters(before).len() == letters(now).len() =>
        {
            by_place(&letters(before), &letters(now), &path, found);
        }
        (Some(Value::Map(old)), Some(Value::Map(new))) => {
            by_key(&old, &new, |key| format!("{path}[{key}]"), found);
            found.retain(|change| !is_cut || change.new.is_some());
        }
        (Some(Value::Object(was, old)), Some(Value::Object(is, new))) if was == is => {
            by_key(&old, &new, |field| format!("{path}.{field}"), found);
        }
        // An empty set reads as an empty map.
        (old @ Some(Value::Set(_) | Value::Map(_)), new @ Some(Value::Set(_) | Value::Map(_))) => {
            let (old, new) = (members(old), members(new));
            let change = |old, new| Change { path: path.clone(), old, new, is_member: true };
            found.extend(
                old.difference(&new)
                    .filter(|_| !is_cut)
                    .filter(|&&it| it != MORE)
                    .map(|&gone| change(Some(gone), None)),
            );
            found.extend(new.difference(&old).filter(|&&it| it != MORE).map(|&come| change(None, Some(come))));
        }
        _ => found.push(Change { path, old, new, is_member: false }),
    }
}

fn by_place<'a>(old: &[&'a str], new: &[&'a str], path: &str, found: &mut Vec<Change<'a>>) {
    for place in (0..old.len().max(new.len())).filter(|&place| old.get(place) != new.get(place)) {
        compare(old.get(place).copied(), new.get(place).copied(), format!("{path}[{place}]"), found);
    }
}

type Entries<'a> = [(&'a str, &'a str)];

fn by_key<'a>(old: &Entries<'a>, new: &Entries<'a>, path: impl Fn(&str) -> String, found: &mut Vec<Change<'a>>) {
    let mut before: FxHashMap<&str, &str> = old.iter().copied().collect();
    for &(key, value) in new {
        let old = before.remove(key);
        if old != Some(value) {
            compare(old, Some(value), path(key), found);
        }
    }
    for &(key, value) in old.iter().filter(|(key, _)| before.contains_key(key)) {
        compare(Some(value), None, path(key), found);
    }
}

impl Change<'_> {
    /// As `b[0][1]=2`, `seen+=3`, or `-path[2]` for an item that has gone.
    pub fn written(&self, name: &str) -> String {
        let path = &self.path;
        match (self.old, self.new) {
            (_, Some(new)) if self.is_member => format!("{name}{path}+={new}"),
            (Some(old), _) if self.is_member => format!("{name}{path}-={old}"),
            (_, Some(new)) => format!("{name}{path}={new}"),
            _ => t!("call-removed", item = format!("{name}{path}")),
        }
    }

    /// Whether it only adds: an item appears, an unused place is filled, or the whole is a number that goes up.
    pub fn is_growth(&self) -> bool {
        let number = |text: &str| text.parse::<f64>().ok();
        match (self.old, self.new) {
            (Some(old), Some(new)) if self.path.is_empty() => number(old).is_some_and(|old| Some(old) < number(new)),
            (old, new) => new.is_some() && old.is_none_or(is_filler),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(old: &str, new: &str) -> String {
        changes(old, new).iter().map(|change| change.written("v")).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_change_is_found_inside_any_shape() {
        assert_eq!(written("[[1, 0], [0, 4]]", "[[1, 2], [0, 4]]"), "v[0][1]=2");
        assert_eq!(written("[1, 0 × 20, …]", "[1, 5, 0 × 19, …]"), "v[1]=5");
        assert_eq!(written("{'a, b': 1}", "{'a, b': 1, (1, ': '): [2]}"), "v[(1, ': ')]=[2]");
        assert_eq!(written("{}", "{(0, 1)}"), "v+=(0, 1)");
        assert_eq!(written("['中.', '\\'']", "['中x', '\\'']"), "v[0][1]=x");
        assert_eq!(written("A(b=B(c=1), d='=')", "A(b=B(c=2), d='=')"), "v.b.c=2");
        assert_eq!(written("[1, 2]", "[1]"), "del v[1]");
    }

    #[test]
    fn text_that_no_recorder_wrote_is_a_single_value() {
        for text in ["", "[", "'", "[1, (2]", "[']", "a)", "(", "[é", "f(1, 2)", "]["] {
            assert!(matches!(Value::of(text), Value::Single), "{text}");
        }
    }
}
