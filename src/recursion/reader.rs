//! Reads a recorder's records into a `Run`. A record is a line, with tabs between its fields:
//!
//! | Record | Says |
//! |---|---|
//! | `function ID NAME FILE FIRST LAST PARAMETERS LOCAL…` | a function is called for the first time |
//! | `thread ID` | the records that follow are this thread's |
//! | `variable NAME VALUE` | a shared variable has a new value |
//! | `hidden NAME` | it has changed where its text does not reach |
//! | `call ID FROM LINE VALUE…` | a call begins at `LINE`, made on line `FROM`; an empty value is the caller's in that place |
//! | `values VALUE…` | the innermost call's values have changed, except for the empty ones |
//! | `line LINE` | it is about to run a line |
//! | `picture LINE…` | the file's `show` draws it so |
//! | `return LINE RESULT` | it ends; so do `raise`, `yield` and `cached` |
//! | `result RESULT` | a decorator has changed the result of the call that has just ended |
//! | `back VALUE…` | as `values`, for the caller of the call that has just ended |
//! | `skipped` | a function has run too often with no recursion, and its calls are no longer reported |
//! | `missed NAME` | such a function has turned out to be part of a recursion |

use super::{
    run::{Call, CallId, Exit, Function, Line, Moment, Run, TextId},
    variables::Variables,
};
use crate::limits;
use rustc_hash::FxHashMap;
use std::str::Split;

/// The field that says that a local variable has no value.
const NO_VALUE: &str = "\x7f";

type Fields<'a> = Split<'a, char>;

/// Why the program need not run on.
#[derive(PartialEq)]
pub enum Interruption {
    TooManyCalls,
    TooDeep,
    Missed(String),
}

/// What counts as a call, and how many there may be.
pub struct Counting<'a> {
    /// The names after `--function`. `*` stands for all.
    pub named: &'a [String],
    /// Whether the calls on the way to a recursion count.
    pub with_callers: bool,
    pub most_calls: u64,
}

struct OpenCall {
    function: usize,
    /// None once the record is full.
    call: Option<CallId>,
    values: Vec<TextId>,
    picture: TextId,
    last_child: Option<CallId>,
}

#[derive(Default)]
struct Thread {
    stack: Vec<OpenCall>,
    /// By function.
    open_calls: FxHashMap<usize, u32>,
    last_ended: Option<CallId>,
}

pub struct Reader<'a> {
    run: Run,
    counting: Counting<'a>,
    pub interruption: Option<Interruption>,
    pub has_skipped: bool,
    functions_by_id: FxHashMap<String, usize>,
    /// By function: its calls that are not yet known to count.
    waiting: Vec<u64>,
    counted: u64,
    threads: Vec<Thread>,
    threads_by_id: FxHashMap<String, usize>,
    thread: usize,
    variables: Variables,
    /// The call that the record before this one began.
    just_begun: Option<CallId>,
    /// The calls that the latest exception has ended, innermost first.
    unwound: Vec<CallId>,
}

fn text<'a>(fields: &mut Fields<'a>) -> &'a str {
    fields.next().unwrap_or_default()
}

fn number(fields: &mut Fields) -> u32 {
    fields.next().and_then(|field| field.parse().ok()).unwrap_or(0)
}

impl<'a> Reader<'a> {
    pub fn new(counting: Counting<'a>) -> Self {
        Reader {
            run: Run::default(),
            counting,
            interruption: None,
            has_skipped: false,
            functions_by_id: FxHashMap::default(),
            waiting: Vec::new(),
            counted: 0,
            threads: vec![Thread::default()],
            threads_by_id: FxHashMap::default(),
            thread: 0,
            variables: Variables::default(),
            just_begun: None,
            unwound: Vec::new(),
        }
    }

    /// The run, and the calls that an exception which nobody caught has ended.
    pub fn finish(self) -> (Run, Vec<CallId>) {
        (Run { variables: self.variables.all, ..self.run }, self.unwound)
    }

    /// Returns whether the program should run on.
    pub fn read(&mut self, record: &str) -> bool {
        let (mut fields, just_begun) = (record.split('\t'), self.just_begun.take());
        match text(&mut fields) {
            "function" => self.declare(fields),
            "thread" => self.switch_to(text(&mut fields)),
            "call" => self.begin(fields),
            "return" => self.end(Exit::Returned, fields),
            "cached" => self.end(Exit::Cached, fields),
            "yield" => self.end(Exit::Yielded, fields),
            "raise" => self.end(Exit::Raised, fields),
            "result" => self.set_result(text(&mut fields)),
            "skipped" => self.has_skipped = true,
            "missed" => self.interruption = fields.next().map(|name| Interruption::Missed(name.into())),
            _ if self.is_full() => {}
            "variable" => self.variables.set(text(&mut fields), text(&mut fields), &mut self.run.texts),
            "hidden" => self.variables.count_hidden_change(text(&mut fields), &mut self.run.texts),
            "values" => self.update(fields),
            "back" => self.come_back(fields),
            "line" => self.add_line(number(&mut fields)),
            "picture" => self.set_picture(record.split_once('\t').map_or("", |(_, lines)| lines), just_begun),
            _ => {}
        }
        self.interruption.is_none()
    }

    fn is_full(&self) -> bool {
        let bytes = self.run.texts.bytes() + self.run.lists.bytes();
        self.counted > limits::RECORDED_CALLS || bytes > limits::RECORDED_BYTES
    }

    fn stack(&mut self) -> &mut Vec<OpenCall> {
        &mut self.threads[self.thread].stack
    }

    fn declare(&mut self, mut fields: Fields) {
        let [id, name, file] = [(); 3].map(|()| text(&mut fields).to_string());
        let [first_line, last_line, parameters] = [(); 3].map(|()| number(&mut fields));
        let spellings: Vec<String> = fields.map(String::from).collect();
        self.functions_by_id.insert(id, self.run.functions.len());
        self.waiting.push(0);
        self.run.functions.push(Function {
            is_named: self.counting.named.iter().any(|named| *named == name || named == "*"),
            parameters: spellings.len().min(parameters as usize),
            name,
            file,
            first_line,
            last_line,
            spellings,
            ..Function::default()
        });
    }

    fn switch_to(&mut self, id: &str) {
        let next = self.threads_by_id.len();
        self.thread = *self.threads_by_id.entry(id.into()).or_insert(next);
        self.threads.resize_with(self.threads_by_id.len(), Thread::default);
    }

    /// The innermost call as it stands.
    fn moment(&mut self, line: u32) -> Moment {
        let Some(open) = self.threads[self.thread].stack.last() else { return Moment::default() };
        let function = &self.run.functions[open.function];
        if let Some(&receiver) = open.values.first().filter(|_| function.has_receiver()) {
            self.variables.take_fields(receiver, function, &mut self.run.texts);
        }
        let [locals, shared] = [&open.values, &self.variables.values].map(|values| self.run.lists.add(values));
        Moment { line, locals, shared, picture: open.picture }
    }

    fn update(&mut self, fields: Fields) {
        let Some(open) = self.threads[self.thread].stack.last_mut() else { return };
        for (place, field) in fields.enumerate().filter(|(_, field)| !field.is_empty()) {
            open.values.resize(open.values.len().max(place + 1), 0);
            open.values[place] = if field == NO_VALUE { 0 } else { self.run.texts.add(field.as_bytes()) };
        }
    }

    fn come_back(&mut self, fields: Fields) {
        self.update(fields);
        let locals = self.moment(0).locals;
        if let Some(child) = self.stack().last().and_then(|open| open.last_child) {
            self.run.calls[child as usize].after.locals = locals;
        }
    }

    fn add_line(&mut self, line: u32) {
        let Some(call) = self.stack().last().and_then(|open| open.call) else { return };
        let line = Line { calls_begun: self.run.calls.len() as u32, moment: self.moment(line) };
        self.run.lines.entry(call).or_default().push(line);
    }

    fn set_picture(&mut self, lines: &str, just_begun: Option<CallId>) {
        let picture = self.run.texts.add(lines.as_bytes());
        self.stack().last_mut().into_iter().for_each(|open| open.picture = picture);
        if let Some(call) = just_begun.map(|call| &mut self.run.calls[call as usize]) {
            (call.before.picture, call.entry.picture, call.exit.picture) = (picture, picture, picture);
        }
    }

    fn set_result(&mut self, result: &str) {
        if let Some(call) = self.threads[self.thread].last_ended {
            self.run.calls[call as usize].result = self.run.texts.add(result.as_bytes());
        }
    }

    fn counts(&self, function: usize) -> bool {
        let function = &self.run.functions[function];
        function.is_recursive || function.is_named || (function.leads_to_recursion && self.counting.with_callers)
    }

    /// Marks the functions that a call of `function` shows to be recursive, or to lead to a recursion.
    fn note_recursion(&mut self, function: usize) {
        let (thread, functions) = (&self.threads[self.thread], &mut self.run.functions);
        let mut callers = thread.stack.iter().rev().map(|open| open.function);
        let mut marked = Vec::new();
        if thread.open_calls.get(&function).is_some_and(|&open| open > 0) {
            let cycle = callers.by_ref().take_while(|&caller| caller != function).chain([function]);
            marked.extend(cycle.filter(|&member| !std::mem::replace(&mut functions[member].is_recursive, true)));
        }
        if functions[function].is_recursive {
            let is_new = |&caller: &usize| !std::mem::replace(&mut functions[caller].leads_to_recursion, true);
            marked.extend(callers.take_while(is_new));
        }
        // A thread belongs to the call that waits for it.
        if self.thread > 0 && !marked.is_empty() {
            marked.extend(self.threads[0].stack.iter().map(|open| open.function));
            self.threads[0].stack.iter().for_each(|open| functions[open.function].leads_to_recursion = true);
        }
        for function in marked {
            if self.counts(function) {
                self.counted += std::mem::take(&mut self.waiting[function]);
            }
        }
    }

    fn begin(&mut self, mut fields: Fields) {
        let Some(&function) = fields.next().and_then(|id| self.functions_by_id.get(id)) else { return };
        self.note_recursion(function);
        if self.stack().len() > limits::TRACE_DEPTH {
            self.interruption = Some(Interruption::TooDeep);
        } else if !self.counts(function) {
            self.waiting[function] += 1;
        } else if self.counted >= self.counting.most_calls {
            self.interruption = Some(Interruption::TooManyCalls);
        } else {
            self.counted += 1;
        }
        if self.interruption.is_some() {
            return;
        }
        self.unwound.clear();
        *self.threads[self.thread].open_calls.entry(function).or_default() += 1;
        let open = OpenCall { function, call: None, values: Vec::new(), picture: 0, last_child: None };
        if self.is_full() {
            self.run.unrecorded.calls += u64::from(self.counts(function));
            self.stack().push(open);
        } else {
            self.record(open, fields);
        }
    }

    fn record(&mut self, mut open: OpenCall, mut fields: Fields) {
        let (from_line, line, call) = (number(&mut fields), number(&mut fields), self.run.calls.len() as CallId);
        // The line may be that of a helper which is not reported.
        let caller = self.threads[self.thread].stack.last().map(|caller| &self.run.functions[caller.function]);
        let before = self.moment(if caller.is_some_and(|it| it.lines().contains(&from_line)) { from_line } else { 0 });
        for (place, field) in fields.enumerate() {
            let as_callers = self.run.item(before.locals, place);
            open.values.push(if field.is_empty() { as_callers } else { self.run.texts.add(field.as_bytes()) });
        }
        let (function, waiting) = (open.function as u32, self.threads[0].stack.last().and_then(|open| open.call));
        let parent = self.stack().last_mut().map_or(waiting, |caller| {
            caller.last_child = Some(call);
            caller.call
        });
        self.stack().push(OpenCall { call: Some(call), ..open });
        let entry = self.moment(line);
        let before = Moment { shared: entry.shared, ..before };
        self.run.calls.push(Call { function, parent, before, after: before, entry, exit: entry, ..Call::default() });
        self.just_begun = Some(call);
    }

    fn end(&mut self, ending: Exit, mut fields: Fields) {
        let (line, is_cut) = (number(&mut fields), self.run.unrecorded.calls > 0);
        let exit = if self.is_full() { None } else { Some(self.moment(line)) };
        let Some(open) = self.stack().pop() else { return };
        *self.threads[self.thread].open_calls.entry(open.function).or_default() -= 1;
        self.threads[self.thread].last_ended = open.call;
        if ending != Exit::Raised {
            self.unwound.clear();
        }
        let Some(index) = open.call else {
            self.run.unrecorded.cache_hits += u64::from(ending == Exit::Cached);
            return;
        };
        self.unwound.extend((ending == Exit::Raised).then_some(index));
        let result = self.run.texts.add(text(&mut fields).as_bytes());
        let call = &mut self.run.calls[index as usize];
        (call.ending, call.result, call.is_cut) = (ending, result, is_cut || exit.is_none());
        call.exit = exit.unwrap_or(call.entry);
        call.after = Moment { shared: call.exit.shared, picture: call.exit.picture, ..call.before };
    }
}
