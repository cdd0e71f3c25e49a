//! The state of a recursion: its parameters and shared variables, and which of them are shown.

use super::{
    run::{CallId, Run},
    selection::Selection,
    tracked::Source,
    value::Value,
    variation::variations,
};
pub use super::{tracked::Tracked, variation::Variation};
use crate::{error::Result, language::unknown};
use indexmap::IndexMap;

pub struct State {
    pub tracked: Vec<Tracked>,
    /// By function, and then by parameter.
    variations: Vec<Vec<Variation>>,
    /// The first call of each function that is shown.
    pub first_calls: Vec<CallId>,
    /// `--watch` has chosen the variables.
    pub is_chosen: bool,
}

impl State {
    /// `code` is that of the functions that a recursion runs.
    /// `may_be_larger` if the language's arrays are usually declared at the size of
    /// the largest input.
    pub fn of(run: &Run, selection: &Selection, code: &str, may_be_larger: bool) -> State {
        let mut calls = vec![Vec::new(); run.functions.len()];
        selection.calls().for_each(|call| calls[run.call(call).function as usize].push(call));
        let mut state = State {
            tracked: Vec::new(),
            variations: calls.iter().map(|calls| variations(run, selection, calls)).collect(),
            first_calls: calls.iter().filter_map(|calls| calls.first().copied()).collect(),
            is_chosen: false,
        };
        for (name, source) in state.sources(run) {
            let mut tracked = Tracked::new(state.tracked.len(), name, source);
            tracked.follow(run, selection, code, may_be_larger);
            state.tracked.push(tracked);
        }
        for index in 0..state.tracked.len() {
            // A global board that is also passed as an argument is one thing, and is shown once.
            let it = &state.tracked[index];
            let is_same =
                |other: &Tracked| other.is_shared && !other.is_variable() && it.samples.iter().eq(&other.samples);
            state.tracked[index].is_watched =
                it.is_variable() && it.changes && it.hidden_part_of().is_none() && !state.tracked.iter().any(is_same);
        }
        state
    }

    /// The parameters by their names, and then the variables.
    fn sources<'a>(&self, run: &'a Run) -> Vec<(String, Source)> {
        let (mut parameters, mut fields) = (IndexMap::new(), Vec::new());
        for &call in &self.first_calls {
            let (function, made) = (run.function_of(call), run.call(call));
            for (place, variation) in self.variations_of(run, call).iter().enumerate() {
                if *variation == Variation::Receiver {
                    // A method may add fields as it runs.
                    let objects = [made.entry, made.exit].map(|moment| run.text(run.item(moment.locals, place)));
                    fields
                        .extend(objects.into_iter().flat_map(Value::fields).map(|(name, _)| function.field_name(name)));
                } else {
                    let places =
                        parameters.entry(function.local_name(place)).or_insert(vec![None; run.functions.len()]);
                    places[made.function as usize] = Some(place);
                }
            }
        }
        let parameters = parameters.into_iter().map(|(name, places)| (name.into(), Source::Parameter(places)));
        let variables =
            run.variables.iter().enumerate().filter(|(_, it)| !it.is_receivers || fields.contains(&it.name));
        // C++ and Java need no `this`, unless a global has the same name.
        let plain =
            |name: &'a str| name.strip_prefix("this.").filter(|field| run.variables.iter().all(|it| it.name != *field));
        let variables =
            variables.map(|(index, it)| (plain(&it.name).unwrap_or(&it.name).into(), Source::Variable(index)));
        parameters.chain(variables).collect()
    }

    /// Shows these variables, if any are named, in place of those that change.
    pub fn watch(&mut self, names: &[String]) -> Result<()> {
        if let Some(name) = names.iter().find(|name| !self.tracked.iter().any(|it| it.is_called(name))) {
            return Err(unknown(t!("kind-variable"), name, self.tracked.iter().map(|it| &it.name)).at("--watch"));
        }
        self.is_chosen = !names.is_empty();
        for tracked in self.tracked.iter_mut().filter(|_| self.is_chosen) {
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
