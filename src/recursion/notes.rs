//! What the labels of calls leave out: what never changes, which is said once, and what changes between them.

use super::{
    abridge::{ROOM, abridged, whole},
    labels::CHANGES,
    recorded::Recursion,
    run::{CallId, Exit, Point, TextId},
    state::{Tracked, Variation},
    value,
};
use crate::language::words::{self, clip, join};

/// The letters that one value may take in a note.
const NOTE_ROOM: usize = 120;
/// What a call adds to a list is looked for between so many of its own calls.
const CHILDREN: usize = 100;

fn few(changes: Vec<String>) -> Vec<String> {
    if changes.len() > CHANGES + 1 { vec![words::first(changes, CHANGES, " ")] } else { changes }
}

impl Recursion {
    fn changes_of(&self, from: Point, to: Point, is_wanted: impl Fn(&Tracked) -> bool) -> Vec<String> {
        let mut changes = Vec::new();
        for tracked in self.state.tracked.iter().filter(|it| it.is_watched || it.is_shared && !it.is_variable()) {
            let [old, new] = [from, to].map(|(call, moment)| self.run.text(tracked.at(&self.run, call, moment)));
            if !old.is_empty() && !new.is_empty() && is_wanted(tracked) {
                changes.extend(value::changes(old, new).iter().map(|change| clip(&change.written(&tracked.name), 60)));
            }
        }
        changes
    }

    /// How the shared values differ between two moments.
    pub(super) fn changes_between(&self, from: Point, to: Point) -> Vec<String> {
        few(self.changes_of(from, to, |_| true))
    }

    /// The same, for a memo or a list of solutions alone.
    pub(super) fn collected_between(&self, from: Point, to: Point) -> Vec<String> {
        few(self.changes_of(from, to, |tracked| self.is_collected(tracked)))
    }

    /// What the call itself adds to those, and not through the calls that it makes.
    pub(super) fn collected_by(&self, call: CallId) -> Vec<String> {
        let (made, mut changes) = (self.run.call(call), Vec::new());
        let mut add = |from, to| changes.extend(self.changes_of((call, from), (call, to), |it| self.is_collected(it)));
        let mut from = made.entry;
        for child in self.children(call).take(CHILDREN).map(|child| self.run.call(child)) {
            add(from, child.before);
            from = child.after;
        }
        if made.ending != Exit::Unfinished && !made.is_cut && self.children(call).nth(CHILDREN).is_none() {
            add(from, made.exit);
        }
        few(changes)
    }

    /// The numbers that the call has left in its caller's variables, through references or pointers.
    pub(super) fn outputs(&self, call: CallId) -> Vec<String> {
        let (made, function, mut outputs) = (self.run.call(call), self.run.function_of(call), Vec::new());
        for (place, &given) in self.run.arguments(call).iter().enumerate() {
            let left = self.run.text(self.run.item(made.exit.locals, place));
            let is_output = function.spellings[place].starts_with('&') || left.starts_with('&');
            if is_output && left != self.run.text(given) && !value::is_compound(left) {
                outputs.push(format!("{}={}", function.local_name(place), abridged(left, ROOM)));
            }
        }
        outputs
    }

    fn in_full(&self, tracked: &Tracked, text: TextId) -> String {
        let text = self.run.text(text);
        let whole = whole(text, tracked.shape.as_ref(), NOTE_ROOM);
        format!("{} = {}", tracked.name, whole.unwrap_or_else(|| abridged(text, NOTE_ROOM)))
    }

    /// The arguments that are the same in all calls of a function, given its first call.
    fn constants(&self, call: CallId, drawn: &[usize]) -> Option<String> {
        let variations = self.state.variations_of(&self.run, call);
        let places = (0..variations.len()).filter(|&place| variations[place] == Variation::Constant);
        let constants = places.filter_map(|place| self.parameter(call, place)).filter(|it| !drawn.contains(&it.index));
        let values = join(constants.map(|it| self.in_full(it, self.at_entry(it, call))), "; ");
        let (function, (_, has_all)) = (&self.run.function_of(call).name, self.varying_arguments(call));
        if has_all || values.is_empty() { None } else { Some(t!("call-constants", function, values)) }
    }

    /// The first values that are too long for a label.
    fn at_start(&self) -> Option<String> {
        let is_long = |it: &&Tracked| {
            let is_labelled = it.is_watched || !it.is_variable() && it.changes && it.is_shared;
            let is_short = |&first| whole(self.run.text(first), it.shape.as_ref(), ROOM).is_some();
            is_labelled && !self.is_collected(it) && !it.samples.first().is_none_or(is_short)
        };
        let values = join(self.state.tracked.iter().filter(is_long).map(|it| self.in_full(it, it.samples[0])), "; ");
        if values.is_empty() { None } else { Some(t!("call-at-start", values)) }
    }

    /// The numbers that the recursion has left changed, such as a count of solutions.
    pub(super) fn at_end(&self) -> Option<String> {
        let (root, made) = (self.root(), self.run.call(self.root()));
        let last = |it: &Tracked| it.at(&self.run, root, made.exit);
        let is_left = |it: &&Tracked| it.is_variable() && last(it) != 0 && it.samples.first() != Some(&last(it));
        let numbers = self.state.watched().filter(is_left).filter(|it| !value::is_compound(self.run.text(last(it))));
        let values = join(numbers.map(|it| self.in_full(it, last(it))), "; ");
        let has_ended = made.ending == Exit::Returned && !made.is_cut;
        if values.is_empty() || !has_ended { None } else { Some(t!("call-at-end", values)) }
    }

    pub fn notes(&self) -> Vec<String> {
        self.notes_beside(&[])
    }

    /// For a picture in which some values are `drawn`.
    pub(super) fn notes_beside(&self, drawn: &[usize]) -> Vec<String> {
        let mut notes = self.remarks.clone();
        notes.extend(self.state.first_calls.iter().filter_map(|&call| self.constants(call, drawn)));
        notes.extend(self.at_start().filter(|_| drawn.is_empty()));
        let names = join(self.state.tracked.iter().filter(|it| it.changes).filter_map(Tracked::hidden_part_of), ", ");
        notes.extend((!names.is_empty()).then(|| t!("call-hidden-changes", names)));
        let shown = if drawn.is_empty() { &self.boards.in_stepper } else { drawn }.iter();
        let is_cropped = |it: &&Tracked| it.shape.as_ref().is_some_and(|shape| shape.used.is_some());
        let names = join(shown.map(|&it| &self.state.tracked[it]).filter(is_cropped).map(|it| &it.name), ", ");
        notes.extend((!names.is_empty()).then(|| t!("call-cropped", names)));
        notes
    }
}
