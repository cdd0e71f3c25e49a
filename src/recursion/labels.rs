//! A call in words: in full for programs, and for a reader without what never changes.

use super::{
    abridge::{ROOM, abridged, fits, whole},
    recorded::Recursion,
    run::{CallId, TextId},
    state::{Tracked, Variation},
    value::{self, Value},
};
use crate::language::words::{clip, join};
use itertools::Itertools;

/// More changes than this are no shorter than the value.
pub const CHANGES: usize = 3;
/// An argument this short is worth repeating, even if a whole recursion has the same.
const SHORT: usize = 8;

/// How a label shows one value.
enum Form {
    Whole(String),
    /// How it differs from the caller's, with its name.
    Changes(String),
    /// It is long, and is as the caller had it or as a note gives it.
    Known,
}

impl Recursion {
    pub(super) fn at_entry(&self, tracked: &Tracked, call: CallId) -> TextId {
        tracked.at(&self.run, call, self.run.call(call).entry)
    }

    /// The call's caller, if that is part of the same recursion.
    pub(super) fn recursive_caller(&self, call: CallId) -> Option<CallId> {
        self.run.call(call).parent.filter(|_| self.selection.is_inner(call))
    }

    /// Whether it changes in recursions such as the one that this call is part of. A program may have several.
    pub(super) fn concerns(&self, tracked: &Tracked, call: CallId) -> bool {
        let outermost = self.selection.recursion(call).map(|outermost| self.run.call(outermost).function);
        self.state.is_chosen || outermost.is_some_and(|function| tracked.changes_under.contains(&function))
    }

    /// Whether it is a memo or a list of solutions, whose changes are told as they happen, and not in every label.
    pub(super) fn is_collected(&self, tracked: &Tracked) -> bool {
        let is_board = tracked.shape.as_ref().is_some_and(|shape| shape.is_fixed) && !self.repeats.has_memo;
        let is_compound = tracked.samples.first().is_some_and(|&first| value::is_compound(self.run.text(first)));
        tracked.only_grows && is_compound && !is_board && !(self.state.is_chosen && tracked.is_watched)
    }

    pub(super) fn is_receiver(&self, call: CallId, place: usize) -> bool {
        self.state.variations_of(&self.run, call).get(place) == Some(&Variation::Receiver)
    }

    pub(super) fn parameter(&self, call: CallId, place: usize) -> Option<&Tracked> {
        self.state.tracked.iter().find(|tracked| tracked.place_in(&self.run, call) == Some(place))
    }

    fn form(&self, tracked: &Tracked, call: CallId, most: usize) -> Form {
        let (now, shape) = (self.at_entry(tracked, call), tracked.shape.as_ref());
        let text = self.run.text(now);
        if let Some(whole) = whole(text, shape, most) {
            return Form::Whole(whole);
        }
        let before = self.recursive_caller(call).map_or("", |caller| self.run.text(self.at_entry(tracked, caller)));
        let changes = value::changes(before, text);
        let written = join(changes.iter().take(CHANGES + 1).map(|change| change.written(&tracked.name)), " ");
        let is_in_note = !self.selection.is_inner(call) && tracked.is_shared && tracked.samples.first() == Some(&now);
        if changes.is_empty() || is_in_note {
            Form::Known
        } else if !before.is_empty() && changes.len() <= CHANGES && fits(&written, 2 * ROOM) {
            Form::Changes(written)
        } else {
            Form::Whole(whole(text, shape, 2 * ROOM).unwrap_or_else(|| abridged(text, ROOM)))
        }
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

    /// The places of the arguments that a label shows, and whether that is all of them.
    pub(super) fn varying_arguments(&self, call: CallId) -> (Vec<usize>, bool) {
        let variations = self.state.variations_of(&self.run, call);
        let is_repeated = self.selection.is_inner(call) && self.run.function_of(call).is_recursive;
        let is_shown = |&place: &usize| match variations[place] {
            Variation::Receiver | Variation::Constant => false,
            Variation::BetweenRecursions => {
                !is_repeated || fits(self.run.text(self.run.item(self.run.call(call).entry.locals, place)), SHORT)
            }
            Variation::WithinRecursion => true,
        };
        let given: Vec<usize> = (0..variations.len()).filter(|&place| !self.is_receiver(call, place)).collect();
        let shown: Vec<usize> = given.iter().copied().filter(is_shown).collect();
        // With nothing else to tell the calls by, `f(1)` says more than `f()`.
        let is_all = shown.len() == given.len() || shown.is_empty() && self.state.watched().next().is_none();
        (if is_all { given } else { shown }, is_all)
    }

    /// The function and the arguments that vary. One that is `drawn` is only named.
    pub(super) fn heading(&self, call: CallId, drawn: &[usize]) -> String {
        let function = self.run.function_of(call);
        if !self.selection.is_real(call) {
            return clip(&function.name, 60);
        }
        let ((places, is_all), mut texts) = (self.varying_arguments(call), Vec::new());
        for (place, tracked) in places.into_iter().filter_map(|place| Some((place, self.parameter(call, place)?))) {
            let is_minor = !drawn.is_empty() && self.is_beside_board(tracked, call);
            let is_told_elsewhere = drawn.contains(&tracked.index) || is_minor || self.is_collected(tracked);
            match if is_told_elsewhere { Form::Known } else { self.form(tracked, call, ROOM) } {
                Form::Whole(text) if is_all => texts.extend(as_passed(&function.spellings[place], &text)),
                Form::Whole(text) => texts.push(format!("{}={text}", tracked.name)),
                Form::Changes(changes) => texts.push(changes),
                Form::Known => texts.push(tracked.name.clone()),
            }
        }
        format!("{}({})", function.name, texts.join(", "))
    }

    /// The watched variables as the call begins, but for those that are `drawn`.
    pub(super) fn variables_in_words(&self, call: CallId, drawn: &[usize]) -> Vec<String> {
        let mut texts = Vec::new();
        for tracked in self.state.watched().filter(|it| self.concerns(it, call) && self.at_entry(it, call) != 0) {
            let is_in_heading = !tracked.is_variable() && tracked.changes;
            // Beside a board, a table of flags only repeats it.
            let is_minor = self.is_beside_board(tracked, call);
            let is_needless = is_minor && (!drawn.is_empty() || !self.selection.is_inner(call));
            if is_in_heading || is_needless || drawn.contains(&tracked.index) || self.is_collected(tracked) {
                continue;
            }
            match self.form(tracked, call, if is_minor { 0 } else { ROOM }) {
                Form::Whole(text) => texts.push(format!("{}={text}", tracked.name)),
                Form::Changes(changes) => texts.push(changes),
                Form::Known => {}
            }
        }
        texts
    }

    fn is_beside_board(&self, tracked: &Tracked, call: CallId) -> bool {
        let is_board = |&index: &usize| {
            let board = &self.state.tracked[index];
            index != tracked.index && (!board.changes || self.concerns(board, call))
        };
        let is_flags =
            tracked.shape.as_ref().is_some_and(|shape| shape.is_flags() && shape.is_fixed) && tracked.is_shared;
        is_flags && !self.state.is_chosen && self.boards.in_nodes.iter().any(is_board)
    }

    /// The call as a line of text shows it.
    pub(super) fn name(&self, call: CallId) -> String {
        [self.heading(call, &[])].into_iter().chain(self.variables_in_words(call, &[])).join(" ")
    }

    /// The watched variables in full, as a call begins.
    pub fn variables(&self, call: CallId) -> serde_json::Value {
        let values = self.state.watched().map(|it| (&it.name, self.at_entry(it, call)));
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
