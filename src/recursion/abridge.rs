//! A value in few letters.

use super::{
    shape::{self, Kind, Shape},
    value::{MORE, Value},
};
use crate::language::words::{clip, count, join};

/// The letters that one value may take in a label.
pub const ROOM: usize = 32;

pub fn fits(text: &str, most: usize) -> bool {
    text.chars().nth(most).is_none()
}

/// An object without the objects that it holds, since each of those has a call of its own.
fn shallow(text: &str) -> Option<String> {
    let Value::Object(name, fields) = Value::of(text) else { return None };
    let is_link = |value: &str| {
        ["None", "null", "nullptr", "[]"].contains(&value) || value.contains('=') || value.ends_with("(…)")
    };
    let own = fields.iter().filter(|(_, value)| !is_link(value));
    let own: Vec<String> = own.map(|(field, value)| format!("{field}={}", abridged(value, ROOM))).collect();
    (!own.is_empty()).then(|| format!("{name}({})", own.join(", ")))
}

/// A value in about `most` letters. It is cut between items, and says how many it has.
pub fn abridged(text: &str, most: usize) -> String {
    if fits(text, most) {
        return text.into();
    }
    match Value::of(text) {
        Value::List(items) | Value::Set(items) if items.len() > 2 => {
            let (open, close, is_cut) = (&text[..1], &text[text.len() - 1..], items.last() == Some(&MORE));
            let mut used = 0;
            let has_room = |item: &String| {
                used += item.chars().count();
                used + 16 <= most
            };
            let first: String = items.iter().map(|it| abridged(it, most / 2) + ", ").take_while(has_room).collect();
            let ending = if is_cut { MORE.into() } else { format!("{MORE}, {}", abridged(items[items.len() - 1], 12)) };
            let length = if is_cut { String::new() } else { t!("call-items", items = count(items.len())) };
            format!("{open}{first}{ending}{close} {length}").trim_end().into()
        }
        Value::String(string) => {
            format!(
                "{} {}",
                clip(text, most.saturating_sub(8).max(8)),
                t!("call-items", items = count(string.chars().count()))
            )
        }
        Value::Object(..) => clip(&shallow(text).unwrap_or(text.into()), 2 * most),
        _ => clip(text, most),
    }
}

/// A row or a grid with little between its cells, as `12./.41`.
fn compact(text: &str, shape: Option<&Shape>) -> Option<String> {
    let shape = shape.filter(|shape| !matches!(shape.kind, Kind::Map(_)) && text.starts_with(['[', '(']))?;
    let rows: Vec<Vec<String>> =
        shape.cells(text)?.iter().map(|row| row.iter().map(|it| shape::brief(it)).collect()).collect();
    let are_letters = rows.iter().flatten().all(|cell| cell.chars().count() == 1 && cell != " ");
    let more = if shape.used.is_some() { MORE } else { "" };
    Some(match shape.kind {
        Kind::Grid => join(rows.iter().map(|row| row.join(if are_letters { "" } else { " " })), "/"),
        _ if are_letters && shape.is_fixed && (shape.is_flags() || text.contains('\'')) => {
            format!("[{}{more}]", rows[0].concat())
        }
        _ => format!("[{}]", format!("{} {more}", rows[0].join(" ")).trim_end()),
    })
}

/// The whole of a value in `most` letters, if it can be written so.
pub fn whole(text: &str, shape: Option<&Shape>, most: usize) -> Option<String> {
    let is_table = |shape: &Shape| {
        let has_letters = text.starts_with("['") && shape.contents.iter().all(|it| fits(it, 1));
        let has_truths = shape.contents.iter().any(|it| shape::brief(it) == "F");
        shape.is_fixed && (shape.kind == Kind::Grid || has_letters || has_truths)
    };
    let is_tidy = shape.is_none_or(|shape| shape.used.is_none() && !is_table(shape));
    let forms = [shallow(text), is_tidy.then(|| text.into()), compact(text, shape), Some(text.into())];
    forms.into_iter().flatten().find(|form| fits(form, most))
}

#[cfg(test)]
#[test]
fn a_long_value_is_cut_between_its_items_at_any_width() {
    let numbers = format!("{:?}", Vec::from_iter(0..50));
    assert_eq!(abridged(&numbers, ROOM), "[0, 1, 2, 3, 4, …, 49] (50 long)");
    let nested = format!("{:?}", [[["a long word"; 4]; 4]; 4]);
    assert!((0..40).all(|most| abridged(&nested, most).ends_with("(4 long)")));
}
