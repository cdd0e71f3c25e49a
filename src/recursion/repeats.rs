//! Which calls are made again: with the arguments of an earlier call, in the same state.

use super::{
    run::{CallId, Exit, Run},
    selection::Selection,
    state::{State, Tracked, Variation},
    value,
};
use rustc_hash::FxHashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

pub struct Repeats {
    /// By call: the first one like it, if that is another.
    pub earlier: Vec<Option<CallId>>,
    /// What only grows is a memo, a counter or the like, and does not make a call a different one.
    pub ignores_growth: bool,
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

/// Whether the calls behave as if what grows did not matter: each repeat comes after the first has ended, and has its
/// result, and either makes as many calls or none. Some first call must itself have added to it, as one does to a memo.
fn is_growth_harmless(run: &Run, selection: &Selection, growing: &[&Tracked], earlier: &[Option<CallId>]) -> bool {
    let mut last_below: Vec<CallId> = (0..run.calls.len() as CallId).collect();
    for (index, call) in run.calls.iter().enumerate().rev() {
        call.parent.into_iter().for_each(|it| last_below[it as usize] = last_below[it as usize].max(last_below[index]));
    }
    let repeats = || selection.calls().filter_map(|call| Some((call, earlier[call as usize]?)));
    let has_added = |first: CallId| {
        growing.iter().any(|it| it.at(run, first, run.call(first).entry) != it.at(run, first, run.call(first).exit))
    };
    let is_alike = |(call, first): (CallId, CallId)| {
        let [made, first_made] = [call, first].map(|call| selection.children(call).count());
        let has_stopped = run.call(call).ending == Exit::Unfinished || run.call(call).is_cut;
        call > last_below[first as usize]
            && !has_other_result(run, call, first)
            && (made == 0 || made == first_made || has_stopped)
    };
    repeats().all(is_alike) && repeats().any(|(_, first)| has_added(first))
}

impl Repeats {
    pub fn of(run: &Run, selection: &Selection, state: &State) -> Repeats {
        let (growing, others): (Vec<&Tracked>, Vec<&Tracked>) = state.tracked.iter().partition(|it| it.only_grows);
        let mut earlier = first_alike(run, selection, &others);
        let ignores_growth = !growing.is_empty() && is_growth_harmless(run, selection, &growing, &earlier);
        if !growing.is_empty() && !ignores_growth {
            earlier = first_alike(run, selection, &state.tracked.iter().collect::<Vec<_>>());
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
        Repeats { earlier, ignores_growth }
    }
}
