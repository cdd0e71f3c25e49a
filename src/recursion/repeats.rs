//! Which calls are made again: with the arguments of an earlier call, in the same state.

use super::{
    run::{CallId, Exit, Run},
    selection::Selection,
    state::{State, Tracked, Variation},
    value,
};
use rustc_hash::FxHashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// So many repeats are enough to find one that reads a memo.
const REPEATS_TRIED: usize = 1000;

pub struct Repeats {
    /// By call: the first one like it, if that is another.
    pub earlier: Vec<Option<CallId>>,
    /// What only grows is a memo, and does not make a call a different one.
    pub has_memo: bool,
}

/// For each call, the first with the same function and the same values of `tracked`.
fn first_alike(run: &Run, selection: &Selection, tracked: &[&Tracked]) -> Vec<Option<CallId>> {
    let mut is_generator = vec![false; run.functions.len()];
    run.calls.iter().for_each(|call| is_generator[call.function as usize] |= call.ending == Exit::Yielded);
    let (mut earlier, mut firsts) = (vec![None; run.calls.len()], FxHashMap::default());
    let mut is_partial = FxHashMap::default();
    for call in selection.calls().filter(|&call| !is_generator[run.call(call).function as usize]) {
        let (mut hasher, mut is_known) = (DefaultHasher::new(), true);
        run.call(call).function.hash(&mut hasher);
        for tracked in tracked {
            let text = tracked.at(run, call, run.call(call).entry);
            text.hash(&mut hasher);
            // Where part of a value is left out, equal texts need not be equal values.
            if tracked.changes || !tracked.is_variable() {
                let is_whole_number = run.text(text).starts_with(|c: char| c.is_ascii_digit());
                is_known &=
                    is_whole_number || !*is_partial.entry(text).or_insert_with(|| value::is_partial(run.text(text)));
            }
        }
        if is_known {
            earlier[call as usize] =
                Some(*firsts.entry(hasher.finish()).or_insert(call)).filter(|&first| first != call);
        }
    }
    earlier
}

fn has_other_result(run: &Run, call: CallId, first: CallId) -> bool {
    let (call, first) = (run.call(call), run.call(first));
    call.ending != Exit::Unfinished && first.ending != Exit::Unfinished && call.result != first.result
}

/// Whether a call has stored its own result in something that grows.
fn has_stored_result(run: &Run, growing: &[&Tracked], call: CallId) -> bool {
    let made = run.call(call);
    let result = match run.text(made.result) {
        "" | "None" => return false,
        "true" | "True" => vec!["true", "True", "1"],
        "false" | "False" => vec!["false", "False", "0"],
        other => vec![other],
    };
    growing.iter().any(|tracked| {
        let [old, new] = [made.entry, made.exit].map(|moment| run.text(tracked.at(run, call, moment)));
        value::changes(old, new).iter().any(|change| change.new.is_some_and(|stored| result.contains(&stored)))
    })
}

/// Whether what grows works as a memo. Each repeat then comes after the first has ended and has its result, and some
/// first call has stored that. A table of visited cells is no memo: it changes what a call does.
fn is_memo(run: &Run, selection: &Selection, growing: &[&Tracked], earlier: &[Option<CallId>]) -> bool {
    let mut last_below: Vec<CallId> = (0..run.calls.len() as CallId).collect();
    for (index, call) in run.calls.iter().enumerate().rev() {
        call.parent.into_iter().for_each(|it| last_below[it as usize] = last_below[it as usize].max(last_below[index]));
    }
    let repeats = || selection.calls().filter_map(|call| Some((call, earlier[call as usize]?)));
    repeats().all(|(call, first)| call > last_below[first as usize] && !has_other_result(run, call, first))
        && repeats().take(REPEATS_TRIED).any(|(_, first)| has_stored_result(run, growing, first))
}

impl Repeats {
    pub fn of(run: &Run, selection: &Selection, state: &State) -> Repeats {
        let read: Vec<&Tracked> = state.tracked.iter().filter(|it| !it.is_output).collect();
        let (growing, others): (Vec<&Tracked>, Vec<&Tracked>) = read.iter().partition(|it| it.only_grows);
        let mut earlier = first_alike(run, selection, &others);
        let has_memo = !growing.is_empty() && is_memo(run, selection, &growing, &earlier);
        if !growing.is_empty() && !has_memo {
            earlier = first_alike(run, selection, &read);
        }
        // A cache looks at the arguments alone.
        if run.calls.iter().any(|call| call.ending == Exit::Cached) {
            let parameters: Vec<&Tracked> = state.tracked.iter().filter(|it| !it.is_variable()).collect();
            let alike = first_alike(run, selection, &parameters);
            (0..alike.len()).filter(|&it| run.calls[it].ending == Exit::Cached).for_each(|it| earlier[it] = alike[it]);
        }
        // A call with another result depends on something that is not on record, such as the input that it reads.
        // So must one that is given nothing at all to go on.
        let has_state = others.iter().any(|it| it.is_variable() && it.changes);
        for (call, first) in (0..).zip(&mut earlier) {
            let has_arguments = state.variations_of(run, call).iter().any(|it| *it != Variation::Receiver);
            first.take_if(|first| has_other_result(run, call, *first) || !has_arguments && !has_state);
        }
        Repeats { earlier, has_memo }
    }
}
