//! What a recorder has reported of one run: its functions, its calls, and their values at each moment.

use super::interner::Interner;
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

/// A value's text, by its number in `Run::texts`. 0 stands for no value.
pub type TextId = u32;
/// A call, by its place in `Run::calls`.
pub type CallId = u32;

#[derive(Default)]
pub struct Function {
    pub name: String,
    /// Empty for the file that the user named.
    pub file: String,
    pub first_line: u32,
    pub last_line: u32,
    /// Its parameters, then its other local variables. Python's are written `*rest`, `key=` and `**options`,
    /// and a reference of C++'s `&name`.
    pub spellings: Vec<String>,
    pub parameters: usize,
    /// A call of it was made while another was open, or between those two.
    pub is_recursive: bool,
    /// A recursive function was called while it was open.
    pub leads_to_recursion: bool,
    /// `--function` asks for it.
    pub is_named: bool,
}

/// A call at one of its moments.
pub type Point = (CallId, Moment);

/// A point in the life of one call.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    /// 0 if it is not known.
    pub line: u32,
    /// The call's own values and the shared variables, each as a list in `Run::lists`.
    pub locals: u32,
    pub shared: u32,
    /// What the file's `show` drew, with tabs between its lines.
    pub picture: TextId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Exit {
    /// It had not ended when the run did.
    #[default]
    Unfinished,
    Returned,
    /// A cache had the result, so the function did not run.
    Cached,
    /// A generator gave one value. Each time that it resumes counts as a call.
    Yielded,
    Raised,
}

#[derive(Clone, Copy, Default)]
pub struct Call {
    pub function: u32,
    pub parent: Option<CallId>,
    /// Its caller, just before it and just after it.
    pub before: Moment,
    pub after: Moment,
    pub entry: Moment,
    pub exit: Moment,
    pub ending: Exit,
    /// Its value, or the name of its exception.
    pub result: TextId,
    /// It ended after the record was full, so some of the calls that it made are missing.
    pub is_cut: bool,
}

pub struct Variable {
    pub name: String,
    /// It is known only as a field of the object that a method was called on.
    pub is_receivers: bool,
}

/// A line that is about to run.
pub struct Line {
    pub calls_begun: u32,
    pub moment: Moment,
}

#[derive(Default)]
pub struct Run {
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    /// In the order made.
    pub calls: Vec<Call>,
    /// The calls that were only counted, since the record was full.
    pub unrecorded: Counts,
    pub lines: FxHashMap<CallId, Vec<Line>>,
    pub texts: Interner<u8>,
    pub lists: Interner<TextId>,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub calls: u64,
    pub cache_hits: u64,
}

impl Function {
    pub fn local_name(&self, place: usize) -> &str {
        self.spellings[place].trim_matches(['*', '=', '&'])
    }

    /// Whether its first parameter is the object that it is a method of.
    pub fn has_receiver(&self) -> bool {
        self.parameters > 0 && ["self", "this"].contains(&self.local_name(0))
    }

    pub fn lines(&self) -> RangeInclusive<u32> {
        self.first_line..=self.last_line
    }

    /// The name under which a field of its receiver is a variable.
    pub fn field_name(&self, field: &str) -> String {
        format!("{}.{field}", self.local_name(0))
    }
}

impl Run {
    pub fn call(&self, call: CallId) -> &Call {
        &self.calls[call as usize]
    }

    pub fn function_of(&self, call: CallId) -> &Function {
        &self.functions[self.call(call).function as usize]
    }

    pub fn text(&self, text: TextId) -> &str {
        std::str::from_utf8(self.texts.get(text)).unwrap_or_default()
    }

    /// One item of a `Moment`'s list.
    pub fn item(&self, list: u32, place: usize) -> TextId {
        self.lists.get(list).get(place).copied().unwrap_or(0)
    }

    pub fn arguments(&self, call: CallId) -> &[TextId] {
        let locals = self.lists.get(self.call(call).entry.locals);
        &locals[..locals.len().min(self.function_of(call).parameters)]
    }
}
