//! Walks the classes of a Java source, and adds the recorder to its methods and its recursive lambdas.

use crate::instrument::{
    declarations::{self, function_record},
    failures::Omissions,
    tokens::{Tokens, is_among, is_name, literal},
};
use std::ops::Range;

const MODIFIERS: &str = "public private protected static final abstract synchronized native strictfp default";

pub struct Rewriter<'a> {
    tokens: Tokens<'a>,
    omissions: &'a Omissions,
    functions: usize,
}

/// The method or the lambda whose statements are being read.
#[derive(Clone, Default)]
struct Body {
    /// The name of its `Call`, if its returns are reported.
    call: Option<String>,
    /// The type of its result. A lambda's is not written.
    result: Option<String>,
    /// The local variables that are in scope, which a lambda may share.
    locals: Vec<usize>,
}

impl<'a> Rewriter<'a> {
    pub fn new(tokens: Tokens<'a>, omissions: &'a Omissions) -> Self {
        Rewriter { tokens, omissions, functions: 0 }
    }

    pub fn rewritten(mut self) -> String {
        self.members(self.tokens.all(), true);
        self.tokens.rewritten()
    }

    fn omits(&self, index: usize) -> bool {
        self.omissions.has(self.tokens.line(index))
    }

    /// The opening brace of a class that is declared at this word.
    fn class_at(&self, word: usize) -> Option<usize> {
        let is_declared = match self.tokens.at(word) {
            "class" | "interface" | "enum" => self.tokens.before(word) != ".",
            "record" => is_name(self.tokens.at(word + 1)) && is_among(self.tokens.at(word + 2), "( <"),
            _ => false,
        };
        is_declared.then(|| self.tokens.find(word..self.tokens.all().end, "{")).flatten()
    }

    fn class(&mut self, word: usize, open: usize, is_static: bool) {
        let mut members = self.tokens.inside(open);
        if self.tokens.at(word) == "enum" {
            members.start = self.tokens.find(members.clone(), ";").unwrap_or(members.end);
        }
        if is_static && self.tokens.at(word) == "class" && !self.omits(open) {
            self.tokens
                .add_after(open, &format!(" static {{ grundy.Call.watch({}.class); }}", self.tokens.at(word + 1)));
        }
        self.members(members, false);
    }

    fn members(&mut self, range: Range<usize>, is_top: bool) {
        let (mut start, mut index, mut parameters) = (range.start, range.start, None);
        while index < range.end {
            let (text, mut next, mut has_ended) = (self.tokens.at(index), self.tokens.after(index), true);
            if let Some(open) = self.class_at(index) {
                self.class(index, open, is_top || self.tokens.mentions(start..index, "static"));
                next = self.tokens.after(open);
            } else if text == "@" && self.tokens.at(next) != "interface" {
                next = if self.tokens.at(next + 1) == "(" { self.tokens.after(next + 1) } else { next + 1 };
                has_ended = start == index;
            } else if text == "=" {
                next = self.tokens.find(index..range.end, ";").unwrap_or(range.end);
                self.statements(index..next, &mut Body::default());
            } else if text == "{" {
                match parameters {
                    Some(parameters) => self.method(start, parameters, index),
                    None => self.statements(self.tokens.inside(index), &mut Body::default()),
                }
            } else {
                parameters = parameters.or((text == "(").then_some(index));
                has_ended = text == ";";
            }
            if has_ended {
                (start, parameters) = (next, None);
            }
            index = next;
        }
    }

    /// Puts the statements from after `first` up to `close` inside a `try`. Returns the name of the `Call`.
    fn surround(&mut self, name: usize, values: &[&str], first: usize, close: usize, sharing: &str) -> String {
        self.functions += 1;
        let (number, lines) = (self.functions, [name, close].map(|index| self.tokens.line(index)));
        let (call, record) =
            (format!("grundy$call{number}"), literal(&function_record(self.tokens.at(name), "", lines, values)));
        let values =
            if self.omits(first) { vec!["grundy.Call.UNKNOWN"; values.len()] } else { values.to_vec() }.join(", ");
        let begin = format!("grundy.Call.begin({number}, {record}, {}, new java.lang.Object[] {{{values}}})", lines[0]);
        self.tokens.add_after(first, &format!("{sharing} grundy.Call {call} = {begin}; try {{"));
        let on_error =
            format!("catch (java.lang.Throwable {call}error) {{ {call}.raises({call}error); throw {call}error; }}");
        self.tokens.add_before(close, &format!("}} {on_error} finally {{ {call}.end({}); }} ", lines[1]));
        call
    }

    fn method(&mut self, start: usize, parameters: usize, open: usize) {
        let name = parameters - 1;
        let mut first_of_type = (start..name).find(|&it| !is_among(self.tokens.at(it), MODIFIERS)).unwrap_or(name);
        if self.tokens.at(first_of_type) == "<" {
            first_of_type = self.tokens.after_angles(first_of_type).unwrap_or(name);
        }
        let result = self.tokens.code(first_of_type..name);
        let mut locals: Vec<usize> =
            declarations::parameters(&self.tokens, parameters).iter().map(|it| it.name).collect();
        let mut values: Vec<&str> = locals.iter().map(|&name| self.tokens.at(name)).collect();
        // A constructor's object is not yet whole.
        if !result.is_empty() && !self.tokens.mentions(start..name, "static") {
            values.insert(0, "this");
        }
        // Nothing may come before a constructor's call of another.
        let calls_constructor = is_among(self.tokens.at(open + 1), "this super") && self.tokens.at(open + 2) == "(";
        let first = if calls_constructor { self.tokens.after(open + 2) } else { open };
        let call = self.surround(name, &values, first, self.tokens.partner(open), "");
        locals.retain(|_| !self.omits(open));
        self.statements(self.tokens.inside(open), &mut Body { call: Some(call), result: Some(result), locals });
    }

    fn statements(&mut self, range: Range<usize>, body: &mut Body) {
        let (mut index, locals, mut in_case) = (range.start, body.locals.len(), false);
        while index < range.end {
            let (text, mut next) = (self.tokens.at(index), self.tokens.after(index));
            let semicolon = || self.tokens.find(index..range.end, ";");
            if let Some(end) = is_among(self.tokens.before(index), "{ } ; :").then(semicolon).flatten() {
                body.locals.extend(declarations::variables(&self.tokens, index..end, false).iter().map(|it| it.name));
            }
            match text {
                "case" | "default" => in_case = true,
                ":" | "->" if in_case => in_case = false,
                "->" => next = self.lambda(index, range.end, body),
                "return" => self.report_return(index..range.end, body),
                "{" if self.is_anonymous_class(index) => self.members(self.tokens.inside(index), false),
                "(" | "[" | "{" => self.statements(self.tokens.inside(index), body),
                _ => {
                    if let Some(open) = self.class_at(index) {
                        self.class(index, open, false);
                        next = self.tokens.after(open);
                    }
                }
            }
            index = next;
        }
        body.locals.truncate(locals);
    }

    fn is_anonymous_class(&self, open: usize) -> bool {
        let is_of_type = |text: &str| is_name(text) && text != "new" || is_among(text, ". < > , ? [ ]");
        let before_type =
            || (0..self.tokens.partner(open - 1)).map(|index| self.tokens.at(index)).rfind(|it| !is_of_type(it));
        self.tokens.before(open) == ")" && before_type() == Some("new")
    }

    fn report_return(&mut self, range: Range<usize>, body: &Body) {
        let (keyword, line) = (range.start, self.tokens.line(range.start));
        let (Some(semicolon), Some(call)) = (self.tokens.find(range, ";"), &body.call) else { return };
        let (before, after) = match &body.result {
            _ if semicolon == keyword + 1 => (format!("{{ {call}.returns({line}); return"), " }".into()),
            _ if self.omits(keyword) => {
                (format!("{{ {call}.returns({line}, grundy.Call.UNKNOWN); return"), " }".into())
            }
            // A variable of the result's type converts the value just as `return` does.
            Some(result) => (
                format!("{{ {result} {call}result ="),
                format!(" {call}.returns({line}, {call}result); return {call}result; }}"),
            ),
            None => {
                self.tokens.add_before(semicolon, ")");
                (format!("return {call}.returns({line},"), String::new())
            }
        };
        self.tokens.replace(keyword, &before);
        self.tokens.add_after(semicolon, &after);
    }

    /// One that is stored in a variable, and uses that, is recorded. Returns the token after it.
    fn lambda(&mut self, arrow: usize, end: usize, outer: &Body) -> usize {
        let (head, is_block) = (self.tokens.partner(arrow - 1), self.tokens.at(arrow + 1) == "{");
        let expression_end =
            || self.tokens.outer(arrow..end).find(|&it| is_among(self.tokens.at(it), ", ;")).unwrap_or(end);
        let range = arrow + 1..if is_block { self.tokens.after(arrow + 1) } else { expression_end() };
        let target = head.saturating_sub(2);
        let name = if self.tokens.at(target) == "]" { self.tokens.partner(target).saturating_sub(1) } else { target };
        let is_recursive = self.tokens.before(head) == "=" && self.tokens.mentions(range.clone(), self.tokens.at(name));
        // Whether an expression that is only a call has a value cannot be seen.
        let has_value = self.tokens.outer(range.clone()).any(|it| is_among(self.tokens.at(it), "? && || + - * /"));
        let mut body = Body { locals: outer.locals.clone(), ..Body::default() };
        if is_recursive && (is_block || has_value) && !self.omissions.is_everything {
            let is_parameter = |&it: &usize| is_name(self.tokens.at(it)) && is_among(self.tokens.at(it + 1), ", ) ->");
            let declared = if head == arrow - 1 { Vec::new() } else { declarations::parameters(&self.tokens, head) };
            let names: Vec<usize> = if declared.is_empty() {
                (head..arrow).filter(is_parameter).collect()
            } else {
                declared.iter().map(|it| it.name).collect()
            };
            let values: Vec<&str> = names.iter().map(|&name| self.tokens.at(name)).collect();
            let used =
                outer.locals.iter().map(|&it| self.tokens.at(it)).filter(|it| self.tokens.mentions(range.clone(), it));
            let shared = used.filter(|local| *local != self.tokens.at(name) && !self.omits(arrow));
            let sharing: String =
                shared.map(|local| format!(" grundy.Call.share({}, {local});", literal(local))).collect();
            if is_block {
                body.call = Some(self.surround(name, &values, range.start, range.end - 1, &sharing));
            } else {
                self.tokens.add_after(arrow, " {");
                self.tokens.add_before(range.end, "); ");
                let call = self.surround(name, &values, arrow, range.end, &sharing);
                self.tokens.add_after(arrow, &format!(" return {call}.returns({}, ", self.tokens.line(range.start)));
                self.tokens.add_before(range.end, "}");
            }
        }
        self.statements(range.clone(), &mut body);
        range.end
    }
}
