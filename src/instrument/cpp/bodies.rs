//! The statements of a C++ function: its returns, its calls, and the variables that its recursive lambdas share.

use super::rewriter::Rewriter;
use crate::instrument::{
    declarations,
    tokens::{is_among, is_name},
};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// A call may follow these words. After any other, a name and brackets declare something.
const BEFORE_CALL: &str = "return else do throw and or not xor";
/// The recorder has its own: two that note sizes, and one that keeps the streams as they are.
const REPLACED: &str = "malloc calloc freopen";

#[derive(Clone, Copy, PartialEq)]
pub enum Returns {
    Unreported,
    /// The body has the name `grundy_result` for the type of its result.
    Typed,
    Deduced,
}

pub struct Parameter<'a> {
    pub name: &'a str,
    /// The function may change its caller's variable.
    pub is_reference: bool,
    /// The code that hands it to the recorder.
    pub value: String,
}

pub struct Body<'a> {
    returns: Returns,
    parameters: Vec<Parameter<'a>>,
    /// The words in its lambdas, if one of those is recursive.
    captured: FxHashSet<&'a str>,
    /// The names in its declarations, which may look like calls.
    declared: Vec<usize>,
}

impl<'a> Body<'a> {
    pub fn new(returns: Returns, parameters: Vec<Parameter<'a>>) -> Self {
        Body { returns, parameters, captured: FxHashSet::default(), declared: Vec::new() }
    }
}

impl<'a> Rewriter<'a> {
    pub fn body(&mut self, open: usize, mut body: Body<'a>) {
        body.captured = self.captured_in(self.tokens.inside(open));
        for Parameter { name, value, .. } in std::mem::take(&mut body.parameters) {
            if body.captured.contains(name) || name == "this" && !body.captured.is_empty() {
                let watching = self.watching(name, &value, open);
                self.tokens.add_after(open, &watching);
            }
        }
        self.statements(self.tokens.inside(open), true, &mut body);
    }

    /// That of a global or a field, which may have a lambda in it.
    pub fn initialiser(&mut self, range: Range<usize>) {
        let mut index = range.start;
        while index < range.end {
            let lambda = self.lambda_at(index).inspect(|lambda| self.lambda(lambda));
            index = lambda.map_or(index + 1, |lambda| self.tokens.after(lambda.body));
        }
    }

    fn statements(&mut self, range: Range<usize>, is_block: bool, body: &mut Body<'a>) {
        let mut index = range.start;
        while index < range.end {
            let (text, mut next) = (self.tokens.at(index), self.tokens.after(index));
            if is_block && is_among(self.tokens.before(index), "{ } ;") {
                self.local_declaration(index..range.end, body);
            }
            if let Some(lambda) = self.lambda_at(index) {
                self.lambda(&lambda);
                next = self.tokens.after(lambda.body);
            } else if let Some(open) = self.local_class(index..range.end) {
                self.class(index, open);
                next = self.tokens.after(open);
            } else if text == "return" {
                self.report_return(index..range.end, body.returns);
            } else if is_among(text, REPLACED)
                && self.tokens.at(next) == "("
                && !is_among(self.tokens.before(index), ":: . ->")
                && !self.omits(index)
            {
                self.tokens.replace(index, &format!("grundy::{text}"));
            } else if is_among(text, "( [ {") {
                if text == "(" && is_name(self.tokens.before(index)) && !body.declared.contains(&(index - 1)) {
                    self.calls.extend(self.start_of_call(index - 1).map(|start| (index, start)));
                }
                self.statements(self.tokens.inside(index), text == "{", body);
            }
            index = next;
        }
    }

    /// The opening brace of a class that is defined here.
    fn local_class(&self, range: Range<usize>) -> Option<usize> {
        is_among(self.tokens.at(range.start), "struct class union").then_some(())?;
        let end = self.tokens.outer(range.clone()).find(|&it| is_among(self.tokens.at(it), "{ ; = ( ["))?;
        let is_definition = end <= range.start + 2 || self.tokens.mentions(range.start..end, ":");
        (self.tokens.at(end) == "{" && is_definition).then_some(end)
    }

    /// Where `a.b[i]->f` begins, given `f`. None if that is not plain to see, or if this is no call.
    fn start_of_call(&self, name: usize) -> Option<usize> {
        let mut start = name;
        while is_among(self.tokens.before(start), ". -> ::") {
            start -= 1;
            while is_among(self.tokens.before(start), ") ]") {
                start = self.tokens.partner(start - 1).min(start - 1);
                // Brackets before brackets are a condition or a cast.
                if self.tokens.before(start) == ")" && self.tokens.at(start) == "(" {
                    break;
                }
            }
            if is_name(self.tokens.before(start)) && !is_among(self.tokens.before(start), BEFORE_CALL) {
                start -= 1;
            } else if self.tokens.at(start) != "(" || self.tokens.before(start) == ">" {
                return None;
            }
        }
        let before = self.tokens.before(start);
        (!is_name(before) || is_among(before, BEFORE_CALL)).then_some(start)
    }

    /// `return x;` becomes `return (grundy_call.returns<T>(7), (x));`. That comma is an operator which reports `x`.
    fn report_return(&mut self, range: Range<usize>, returns: Returns) {
        let (keyword, line) = (range.start, self.tokens.line(range.start));
        let Some(semicolon) = self.tokens.find(range, ";") else { return };
        if returns == Returns::Unreported || (keyword..=semicolon).any(|index| self.omits(index)) {
            return;
        }
        if semicolon == keyword + 1 {
            // Old C allows it in a function that has a result.
            let nothing = if self.is_c { " grundy::nothing<grundy_result>(0)" } else { "" };
            self.tokens.replace(keyword, &format!("{{ grundy_call.returns<void>({line}); return{nothing}"));
            return self.tokens.add_after(semicolon, " }");
        }
        let result = if returns == Returns::Typed { "grundy_result" } else { "grundy::Deduced" };
        let (before, after) = match self.tokens.at(keyword + 1) {
            "{" => (format!(" (grundy_call.returns<{result}>({line}), {result}"), ")"),
            _ => (format!(" (grundy_call.returns<{result}>({line}), ("), "))"),
        };
        self.tokens.add_after(keyword, &before);
        self.tokens.add_before(semicolon, after);
    }

    fn local_declaration(&mut self, range: Range<usize>, body: &mut Body<'a>) {
        let Some(semicolon) = self.tokens.find(range.clone(), ";") else { return };
        let is_static = self.tokens.at(range.start) == "static";
        let statement = range.start..semicolon;
        let variables = declarations::bindings(&self.tokens, statement.clone())
            .unwrap_or_else(|| declarations::variables(&self.tokens, statement, false));
        body.declared.extend(variables.iter().map(|variable| variable.name));
        if self.omits(semicolon) || self.local_class(range).is_some() {
            return;
        }
        for variable in variables {
            let (name, mut added) = (self.tokens.at(variable.name), Vec::new());
            if is_static || body.captured.contains(name) && variable.dimensions.len() <= 2 {
                added.push(self.watching(name, &self.value_of(&variable, !is_static), semicolon));
            }
            if !variable.dimensions.is_empty() && self.is_passed(name) {
                added.push(self.measuring(&variable));
            }
            added.iter().for_each(|it| {
                self.tokens.add_after(semicolon, &format!("{}{it}", if is_static { " static" } else { "" }))
            });
        }
    }
}
