//! The state of a recursion: its parameters and shared variables, and how each of them changes.

use super::{
    run::{CallId, Exit, Moment, Run, TextId},
    selection::{Selection, Visit},
    value::{self, Value},
};
use crate::{error::Result, language::unknown};
use indexmap::IndexSet;

/// So many changes of one value are enough to see whether it only grows.
const CHANGES_TRIED: usize = 5000;
/// So many of its different values are enough to see its shape.
const SAMPLES: usize = 2000;

enum Source {
    Variable(usize),
    /// By function: its place among the parameters.
    Parameter(Vec<Option<usize>>),
}

/// A shared variable, or the parameters of one name.
pub struct Tracked {
    pub name: String,
    source: Source,
    /// It changes while a recursive call is open.
    pub changes: bool,
    /// Nothing is ever taken back, as with a counter, a memo or a list of solutions.
    pub only_grows: bool,
    /// All calls share it: it is a variable, or a list or the like that each call passes on as it is.
    pub is_shared: bool,
    /// It is a variable that is shown at every call.
    pub is_watched: bool,
    pub samples: IndexSet<TextId>,
}

/// How one parameter of one function differs from call to call.
#[derive(Clone, Copy, PartialEq)]
pub enum Variation {
    /// It is the same object in a whole recursion, and its fields are variables.
    Receiver,
    Constant,
    /// Only from one outermost call to the next, as between the cases of an input.
    BetweenRecursions,
    WithinRecursion,
}

pub struct State {
    pub tracked: Vec<Tracked>,
    /// By function, and then by parameter.
    pub variations: Vec<Vec<Variation>>,
    /// By function: its first call that is shown.
    pub first_calls: Vec<Option<CallId>>,
}

impl Tracked {
    fn new(name: &str, source: Source) -> Tracked {
        let (name, samples) = (name.into(), IndexSet::new());
        Tracked { name, source, changes: false, only_grows: true, is_shared: true, is_watched: false, samples }
    }

    pub fn is_variable(&self) -> bool {
        matches!(self.source, Source::Variable(_))
    }

    /// Its place among the parameters of a call.
    pub fn place_in(&self, run: &Run, call: CallId) -> Option<usize> {
        let Source::Parameter(places) = &self.source else { return None };
        places[run.call(call).function as usize]
    }

    /// Its value at a moment of a call.
    pub fn at(&self, run: &Run, call: CallId, moment: Moment) -> TextId {
        match self.source {
            Source::Variable(index) => run.item(moment.shared, index),
            Source::Parameter(_) => self.place_in(run, call).map_or(0, |place| run.item(moment.locals, place)),
        }
    }

    /// Whether a user may mean it by `name`: `path` will do for `self.path`.
    fn is_called(&self, name: &str) -> bool {
        let name = name.trim_start_matches("this.").trim_start_matches("this->");
        self.name == name || self.name.split('.').any(|part| part == name)
    }

    fn follow(&mut self, run: &Run, selection: &Selection) {
        let (mut last, mut tried) = (0, 0);
        for visit in selection.visits(run) {
            let (Visit::Entry(call) | Visit::Exit(call)) = visit;
            let (is_entry, made) = (visit == Visit::Entry(call), run.call(call));
            let now = self.at(run, call, if is_entry { made.entry } else { made.exit });
            let has_exit = made.ending != Exit::Unfinished && !made.is_cut;
            // A call may do as it likes with its own copy of a number.
            let counts = is_entry || has_exit && (self.is_variable() || value::is_compound(run.text(now)));
            if is_entry && !selection.is_inner(call) {
                last = 0;
            }
            if now == 0 || !counts || selection.recursion(call).is_none() {
                continue;
            }
            if self.samples.len() < SAMPLES {
                self.samples.insert(now);
            }
            if is_entry && !self.is_variable() && selection.is_inner(call) {
                self.is_shared &= is_passed_on(run, call, now);
            }
            if last != 0 && last != now {
                (self.changes, tried) = (true, tried + 1);
                if self.only_grows && tried <= CHANGES_TRIED {
                    self.only_grows = value::changes(run.text(last), run.text(now)).iter().all(|it| it.is_growth());
                }
            }
            last = now;
        }
        self.only_grows &= self.changes && self.is_shared;
    }
}

/// Whether the caller has this argument as one of its own.
fn is_passed_on(run: &Run, call: CallId, argument: TextId) -> bool {
    let (before, parameters) =
        (run.call(call).before, run.call(call).parent.map_or(0, |it| run.function_of(it).parameters));
    value::is_compound(run.text(argument)) && (0..parameters).any(|place| run.item(before.locals, place) == argument)
}

fn variations(run: &Run, selection: &Selection) -> (Vec<Vec<Variation>>, Vec<Option<CallId>>) {
    let mut variations: Vec<_> = run.functions.iter().map(|it| vec![Variation::Constant; it.parameters]).collect();
    let mut is_one_object: Vec<bool> = run.functions.iter().map(|function| function.has_receiver()).collect();
    let (mut firsts, mut latest) = (vec![None; run.functions.len()], vec![None; run.functions.len()]);
    for call in selection.calls() {
        let function = run.call(call).function as usize;
        let is_from_method = run.call(call).parent.is_some_and(|parent| run.function_of(parent).has_receiver());
        if is_one_object[function] && is_from_method && selection.is_inner(call) {
            is_one_object[function] = run.arguments(call).first().is_some_and(|&it| is_passed_on(run, call, it));
        }
        firsts[function].get_or_insert(call);
        let Some(earlier) = latest[function].replace(call) else { continue };
        let is_within =
            selection.recursion(call).is_some() && selection.recursion(call) == selection.recursion(earlier);
        for (variation, (now, before)) in
            variations[function].iter_mut().zip(run.arguments(call).iter().zip(run.arguments(earlier)))
        {
            if now != before && *variation != Variation::WithinRecursion {
                *variation = if is_within { Variation::WithinRecursion } else { Variation::BetweenRecursions };
            }
        }
    }
    for (function, variations) in variations.iter_mut().enumerate() {
        if firsts[function] == latest[function] {
            variations.fill(Variation::BetweenRecursions);
        }
        // A helper may be a method of each of many objects.
        let is_helpers =
            !run.functions[function].is_recursive && variations.first() == Some(&Variation::WithinRecursion);
        if is_one_object[function] && !is_helpers {
            variations[0] = Variation::Receiver;
        }
    }
    (variations, firsts)
}

impl State {
    /// `watch` names the variables to show. If it is empty, they are those that change.
    pub fn of(run: &Run, selection: &Selection, watch: &[String]) -> Result<State> {
        let (variations, first_calls) = variations(run, selection);
        let (mut names, mut fields) = (IndexSet::new(), Vec::new());
        for &call in first_calls.iter().flatten() {
            let (function, variations) = (run.function_of(call), &variations[run.call(call).function as usize]);
            for (place, &argument) in run.arguments(call).iter().enumerate() {
                if variations[place] == Variation::Receiver {
                    // A method may add fields as it runs.
                    let at_exit = run.item(run.call(call).exit.locals, place);
                    let all = [argument, at_exit].into_iter().flat_map(|object| Value::fields(run.text(object)));
                    fields.extend(all.map(|(name, _)| function.field_name(name)));
                } else {
                    names.insert(function.local_name(place));
                }
            }
        }
        let place_of = |name: &str, function: usize| {
            let is_it = |&place: &usize| run.functions[function].local_name(place) == name;
            (0..variations[function].len()).find(is_it).filter(|&it| variations[function][it] != Variation::Receiver)
        };
        let places = |name| Source::Parameter((0..variations.len()).map(|function| place_of(name, function)).collect());
        let mut tracked: Vec<Tracked> = names.iter().map(|name| Tracked::new(name, places(name))).collect();
        for (index, variable) in run.variables.iter().enumerate() {
            if !variable.is_receivers || fields.contains(&variable.name) {
                tracked.push(Tracked::new(&variable.name, Source::Variable(index)));
            }
        }
        tracked.iter_mut().for_each(|it| it.follow(run, selection));
        let mut state = State { tracked, variations, first_calls };
        state.watch_what_changes();
        state.watch(watch)?;
        Ok(state)
    }

    /// A global board that is also passed as an argument is one thing, and is shown once.
    fn watch_what_changes(&mut self) {
        let is_same = |a: &Tracked, b: &Tracked| b.is_shared && !b.is_variable() && a.samples.iter().eq(&b.samples);
        for index in 0..self.tracked.len() {
            let it = &self.tracked[index];
            let is_second = self.tracked.iter().any(|other| is_same(it, other));
            self.tracked[index].is_watched = it.is_variable() && it.changes && !is_second;
        }
    }

    fn watch(&mut self, names: &[String]) -> Result<()> {
        if let Some(name) = names.iter().find(|name| !self.tracked.iter().any(|it| it.is_called(name))) {
            return Err(unknown(t!("kind-variable"), name, self.tracked.iter().map(|it| &it.name)).at("--watch"));
        }
        for tracked in self.tracked.iter_mut().filter(|_| !names.is_empty()) {
            tracked.is_watched = names.iter().any(|name| tracked.is_called(name));
        }
        Ok(())
    }

    pub fn watched(&self) -> impl Iterator<Item = &Tracked> {
        self.tracked.iter().filter(|it| it.is_watched)
    }

    pub fn variations_of(&self, run: &Run, call: CallId) -> &[Variation] {
        &self.variations[run.call(call).function as usize]
    }
}
