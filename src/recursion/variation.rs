//! How the arguments of each function differ from call to call.

use super::{
    run::{CallId, Run},
    selection::Selection,
    value,
};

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

/// Whether a call is given the very list or object that its caller was, and not a copy or another.
pub fn is_passed_on(run: &Run, call: CallId, place: usize) -> bool {
    let (made, argument) = (run.call(call), run.item(run.call(call).entry.locals, place));
    let Some(caller) = made.parent else { return false };
    let is_same_function = run.call(caller).function == made.function;
    let mut places = if is_same_function { place..place + 1 } else { 0..run.function_of(caller).parameters };
    value::is_compound(run.text(argument)) && places.any(|place| run.item(made.before.locals, place) == argument)
}

/// Those of one function's parameters, given its calls.
pub fn variations(run: &Run, selection: &Selection, calls: &[CallId]) -> Vec<Variation> {
    let Some(&first) = calls.first() else { return Vec::new() };
    let function = run.function_of(first);
    // What a function is given only once is no constant.
    let usual = if calls.len() == 1 { Variation::BetweenRecursions } else { Variation::Constant };
    let mut variations = vec![usual; function.parameters];
    for pair in calls.windows(2) {
        let recursions = [selection.recursion(pair[0]), selection.recursion(pair[1])];
        let is_within = recursions[0].is_some() && recursions[0] == recursions[1];
        let arguments = run.arguments(pair[0]).iter().zip(run.arguments(pair[1]));
        for (variation, _) in variations.iter_mut().zip(arguments).filter(|(_, (before, now))| before != now) {
            let is_within = is_within || *variation == Variation::WithinRecursion;
            *variation = if is_within { Variation::WithinRecursion } else { Variation::BetweenRecursions };
        }
    }
    let is_from_method = |&&call: &&CallId| {
        selection.is_inner(call) && run.call(call).parent.is_some_and(|caller| run.function_of(caller).has_receiver())
    };
    let mut from_methods = calls.iter().filter(is_from_method).peekable();
    // A helper that no method calls may be a method of each of many objects.
    let is_one_object = match from_methods.peek() {
        Some(_) => from_methods.all(|&call| is_passed_on(run, call, 0)),
        None => function.is_recursive || variations.first() != Some(&Variation::WithinRecursion),
    };
    if function.has_receiver() && is_one_object {
        variations[0] = Variation::Receiver;
    }
    variations
}
