//! A call in words: in full for programs, and for a reader without what never changes.

use super::{
    recorded::Recursion,
    run::{CallId, Moment, TextId},
    shape::{self, Kind, Shape},
    state::{Tracked, Variation},
    value::{self, MORE, Value},
};
use crate::language::words::{self, clip, count, join};
use itertools::Itertools;

/// The letters that one value may take in a label.
const ROOM: usize = 32;
/// And in a note, which is shown once.
const NOTE_ROOM: usize = 120;
/// More changes than this are no shorter than the value.
const CHANGES: usize = 3;

fn fits(text: &str, most: usize) -> bool {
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
                used += item.chars().count() + 2;
                used + 16 <= most
            };
            let first: String = items.iter().map(|it| abridged(it, most / 2) + ", ").take_while(has_room).collect();
            let ending = if is_cut { MORE.into() } else { format!("{MORE}, {}", abridged(items[items.len() - 1], 12)) };
            let length = if is_cut { String::new() } else { t!("call-items", items = count(items.len())) };
            format!("{open}{first}{ending}{close} {length}").trim_end().into()
        }
        Value::String(string) => {
            format!("{} {}", clip(text, most - 8), t!("call-items", items = count(string.chars().count())))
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
fn whole(text: &str, shape: Option<&Shape>, most: usize) -> Option<String> {
    let is_table = |shape: &Shape| {
        shape.is_fixed && (shape.kind == Kind::Grid || shape.contents.iter().any(|it| shape::brief(it) == "F"))
    };
    let is_tidy = shape.is_none_or(|shape| shape.used.is_none() && !is_table(shape));
    let forms = [shallow(text), is_tidy.then(|| text.into()), compact(text, shape), Some(text.into())];
    forms.into_iter().flatten().find(|form| fits(form, most))
}

/// How a label shows one value.
enum Form {
    Whole(String),
    /// How it differs from the caller's, with its name.
    Changes(String),
    /// It is long, and is as the caller had it or as a note gives it.
    Known,
}

impl Recursion {
    fn shape_of(&self, tracked: &Tracked) -> Option<&Shape> {
        self.shapes[self.state.tracked.iter().position(|it| std::ptr::eq(it, tracked))?].as_ref()
    }

    /// Its value as the caller began.
    pub(super) fn callers_value(&self, tracked: &Tracked, call: CallId) -> TextId {
        let parent = self.run.call(call).parent.filter(|_| self.selection.is_inner(call));
        parent.map_or(0, |parent| tracked.at(&self.run, parent, self.run.call(parent).entry))
    }

    fn form(&self, tracked: &Tracked, call: CallId, most: usize) -> Form {
        let text = self.run.text(tracked.at(&self.run, call, self.run.call(call).entry));
        if let Some(whole) = whole(text, self.shape_of(tracked), most) {
            return Form::Whole(whole);
        }
        let before = self.run.text(self.callers_value(tracked, call));
        let changes = value::changes(before, text);
        let written = join(changes.iter().take(CHANGES + 1).map(|change| change.written(&tracked.name)), " ");
        if changes.is_empty() || self.is_first_value(tracked, call) {
            Form::Known
        } else if !before.is_empty() && changes.len() <= CHANGES && fits(&written, 2 * ROOM) {
            Form::Changes(written)
        } else {
            Form::Whole(whole(text, self.shape_of(tracked), 2 * ROOM).unwrap_or_else(|| abridged(text, ROOM)))
        }
    }

    fn is_first_value(&self, tracked: &Tracked, call: CallId) -> bool {
        let value = tracked.at(&self.run, call, self.run.call(call).entry);
        !self.selection.is_inner(call) && tracked.is_shared && tracked.samples.first() == Some(&value)
    }

    /// Whether it is a memo or a list of solutions, whose changes are told as they happen, and not in every label.
    fn is_collected(&self, tracked: &Tracked) -> bool {
        let is_board = self.shape_of(tracked).is_some_and(|shape| shape.is_fixed) && !self.repeats.ignores_growth;
        tracked.only_grows && !is_board && tracked.samples.iter().any(|&it| value::is_compound(self.run.text(it)))
    }

    pub(super) fn is_receiver(&self, call: CallId, place: usize) -> bool {
        self.state.variations_of(&self.run, call).get(place) == Some(&Variation::Receiver)
    }

    fn parameter(&self, call: CallId, place: usize) -> Option<&Tracked> {
        self.state.tracked.iter().find(|tracked| tracked.place_in(&self.run, call) == Some(place))
    }

    /// The call with every argument in full.
    pub fn position(&self, call: CallId) -> String {
        let (function, mut texts) = (self.run.function_of(call), Vec::new());
        let variations = self.state.variations_of(&self.run, call);
        for (place, &argument) in self.run.arguments(call).iter().enumerate() {
            if variations[place] != Variation::Receiver {
                texts.extend(as_passed(&function.spellings[place], self.run.text(argument)));
            }
        }
        if self.selection.is_real(call) {
            format!("{}({})", function.name, texts.join(", "))
        } else {
            function.name.clone()
        }
    }

    /// The function and the arguments that vary. An argument that is `drawn` is only named.
    pub(super) fn heading(&self, call: CallId, drawn: &[&Tracked]) -> String {
        let (function, variations) = (self.run.function_of(call), self.state.variations_of(&self.run, call));
        if !self.selection.is_real(call) {
            return clip(&function.name, 60);
        }
        let is_shown = |place: &usize| match variations[*place] {
            Variation::Receiver | Variation::Constant => false,
            Variation::BetweenRecursions => !self.selection.is_inner(call) || !function.is_recursive,
            Variation::WithinRecursion => true,
        };
        let given = || (0..variations.len()).filter(|&place| variations[place] != Variation::Receiver);
        let mut places: Vec<usize> = given().filter(is_shown).collect();
        // With nothing else to tell the calls by, `f(1)` says more than `f()`.
        if places.is_empty() && self.state.watched().next().is_none() {
            places = given().collect();
        }
        let (needs_names, mut texts) = (places.len() < given().count(), Vec::new());
        for (place, tracked) in places.into_iter().filter_map(|place| Some((place, self.parameter(call, place)?))) {
            let is_drawn = drawn.iter().any(|other| std::ptr::eq(*other, tracked));
            let spelling = &function.spellings[place];
            match if is_drawn || self.is_collected(tracked) { Form::Known } else { self.form(tracked, call, ROOM) } {
                Form::Whole(text) if needs_names && *spelling == tracked.name => {
                    texts.push(format!("{spelling}={text}"))
                }
                Form::Whole(text) => texts.extend(as_passed(spelling, &text)),
                Form::Changes(changes) => texts.push(changes),
                Form::Known => texts.push(tracked.name.clone()),
            }
        }
        format!("{}({})", function.name, texts.join(", "))
    }

    /// The watched variables as the call begins, but for those that are `drawn`.
    pub(super) fn variables_in_words(&self, call: CallId, drawn: &[&Tracked]) -> Vec<String> {
        let is_told = |it: &&Tracked| !self.is_collected(it) || self.boards.is_chosen;
        let is_argument = |it: &Tracked| !it.is_variable() && it.changes;
        let variables = self.state.watched().filter(is_told).filter(|it| !is_argument(it));
        let variables = variables.filter(|it| !drawn.iter().any(|other| std::ptr::eq(*other, *it)));
        let mut texts = Vec::new();
        for tracked in variables
            .filter(|it| self.selection.is_real(call) && it.at(&self.run, call, self.run.call(call).entry) != 0)
        {
            // Beside a board, tables of flags only repeat it.
            let is_minor = !self.boards.is_chosen && self.is_beside_board(tracked);
            match self.form(tracked, call, if is_minor { 0 } else { ROOM }) {
                _ if is_minor && (!drawn.is_empty() || !self.selection.is_inner(call)) => {}
                Form::Whole(text) => texts.push(format!("{}={text}", tracked.name)),
                Form::Changes(changes) => texts.push(changes),
                Form::Known => {}
            }
        }
        texts
    }

    fn is_beside_board(&self, tracked: &Tracked) -> bool {
        let is_other = |&index: &usize| !std::ptr::eq(&self.state.tracked[index], tracked);
        self.shape_of(tracked).is_some_and(Shape::is_flags) && self.boards.in_nodes.iter().any(is_other)
    }

    /// The call as a line of text shows it.
    pub(super) fn name(&self, call: CallId) -> String {
        [self.heading(call, &[])].into_iter().chain(self.variables_in_words(call, &[])).join(" ")
    }

    /// The shared values that differ between two moments. With `is_for_text`, only those that no label makes plain.
    pub(super) fn changes_between(
        &self,
        from: (CallId, Moment),
        to: (CallId, Moment),
        is_for_text: bool,
    ) -> Vec<String> {
        let mut changes = Vec::new();
        for tracked in self.state.tracked.iter().filter(|it| it.is_watched || it.is_shared && !it.is_variable()) {
            let [old, new] = [from, to].map(|(call, moment)| self.run.text(tracked.at(&self.run, call, moment)));
            let is_wanted = !is_for_text || self.is_collected(tracked) && !self.boards.is_chosen;
            if is_wanted && !old.is_empty() && !new.is_empty() {
                changes.extend(value::changes(old, new).iter().map(|change| clip(&change.written(&tracked.name), 60)));
            }
        }
        if changes.len() > CHANGES + 1 { vec![words::first(changes, CHANGES, " ")] } else { changes }
    }

    /// What the labels leave out, said once.
    pub fn notes(&self) -> Vec<String> {
        self.notes_beside(&[])
    }

    /// The same, for a picture in which some values are `drawn`.
    pub(super) fn notes_beside(&self, drawn: &[&Tracked]) -> Vec<String> {
        let in_full = |tracked: &Tracked, text: TextId| {
            let text = self.run.text(text);
            let whole = whole(text, self.shape_of(tracked), NOTE_ROOM);
            format!("{} = {}", tracked.name, whole.unwrap_or_else(|| abridged(text, NOTE_ROOM)))
        };
        let is_left = |tracked: &&Tracked| !drawn.iter().any(|other| std::ptr::eq(*other, *tracked));
        let mut notes = self.remarks.clone();
        for &call in self.state.first_calls.iter().flatten() {
            let variations = self.state.variations_of(&self.run, call);
            let constant = (0..variations.len()).filter(|&place| variations[place] == Variation::Constant);
            let constant = constant.filter_map(|place| self.parameter(call, place)).filter(is_left);
            let values = constant.map(|it| in_full(it, it.at(&self.run, call, self.run.call(call).entry))).join("; ");
            if !values.is_empty() && self.heading(call, &[]) != self.position(call) {
                notes.push(t!("call-constants", function = self.run.function_of(call).name, values));
            }
        }
        let is_long = |tracked: &&Tracked| {
            let is_labelled = tracked.is_watched || !tracked.is_variable() && tracked.changes && tracked.is_shared;
            let is_short = |&first| whole(self.run.text(first), self.shape_of(tracked), ROOM).is_some();
            is_labelled && !self.is_collected(tracked) && !tracked.samples.first().is_none_or(is_short)
        };
        let values =
            self.state.tracked.iter().filter(is_long).filter(is_left).map(|it| in_full(it, it.samples[0])).join("; ");
        if !values.is_empty() && drawn.is_empty() {
            notes.push(t!("call-at-start", values));
        }
        notes
    }

    /// The watched variables in full, as a call begins.
    pub fn variables(&self, call: CallId) -> serde_json::Value {
        let values = self.state.watched().map(|it| (&it.name, it.at(&self.run, call, self.run.call(call).entry)));
        values.filter(|(_, text)| *text != 0).map(|(name, text)| (name, self.run.text(text))).collect()
    }
}

/// The arguments that one parameter stands for.
fn as_passed(spelling: &str, text: &str) -> Vec<String> {
    match (spelling.trim_matches(|c| c != '*' && c != '='), spelling.starts_with('*').then(|| Value::of(text))) {
        ("*", Some(Value::List(items))) => items.into_iter().map(String::from).collect(),
        ("**", Some(Value::Map(entries))) => {
            entries.iter().map(|(key, it)| format!("{}={it}", value::unquoted(key))).collect()
        }
        ("=", _) => vec![format!("{spelling}{text}")],
        _ => vec![text.into()],
    }
}
