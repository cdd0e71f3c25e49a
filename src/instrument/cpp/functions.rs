//! Starts each function and each named lambda with an object that reports the call, and its end as it is destroyed.

use super::{
    bodies::{Body, Returns},
    from_c,
    rewriter::Rewriter,
};
use crate::instrument::{
    declarations::{self, Declarator, function_record},
    tokens::{is_among, is_name, literal},
};
use std::ops::Range;

const SPECIFIERS: &str =
    "static inline virtual friend extern explicit constexpr consteval __inline __inline__ _Noreturn";

/// Places among the tokens.
pub struct Function {
    pub start: usize,
    pub name: usize,
    /// Opening brackets.
    pub parameters: usize,
    pub body: usize,
}

pub struct Lambda {
    /// The opening brackets of its captures, its parameters and its body.
    pub captures: usize,
    pub parameters: Option<usize>,
    pub body: usize,
}

/// What the start of a body is told.
struct Header<'a> {
    name: String,
    start: usize,
    /// Each parameter's name, and the code that hands it to the recorder.
    values: Vec<(&'a str, String)>,
    /// The type of its result. None for a constructor.
    result: Option<String>,
}

impl<'a> Rewriter<'a> {
    /// The type after `->`.
    fn trailing_type(&self, range: Range<usize>) -> Option<String> {
        let words = self.tokens.find(range.clone(), "->")? + 1..range.end;
        Some(self.tokens.code(words.take_while(|&it| !is_among(self.tokens.at(it), "override final requires"))))
    }

    fn leading_type(&self, range: Range<usize>) -> String {
        let is_extra = |index: usize| {
            let text = self.tokens.at(index);
            let is_attribute = text == "__attribute__" || self.tokens.before(index) == "__attribute__" || text == "[";
            is_attribute || is_among(text, SPECIFIERS) || text.starts_with('"')
        };
        let kept = self.tokens.outer(range).filter(|&index| !is_extra(index));
        self.tokens.code(kept.flat_map(|index| index..self.tokens.after(index)))
    }

    /// The start of `Solver<T>::dfs`, and whether it names a class.
    fn qualifier(&self, name: usize) -> (usize, bool) {
        let mut start = name - usize::from(self.tokens.before(name) == "~");
        let mut is_class = false;
        while self.tokens.before(start) == "::" && start >= 2 {
            start -= 2;
            if self.tokens.at(start) == ">" {
                start = (0..start).rfind(|&it| self.tokens.at(it) == "<").unwrap_or(1).saturating_sub(1);
            }
            is_class |= self.classes.contains(self.tokens.at(start));
        }
        (start, is_class)
    }

    fn parameter_values(&self, parameters: &[Declarator]) -> Vec<(&'a str, String)> {
        let value = |it: &Declarator| match self.tokens.code([it.name]) {
            _ if self.tokens.before(it.name) == "..." => "grundy::unknown()".into(),
            name if it.dimensions.is_empty() => format!("grundy::value({name})"),
            name => format!("grundy::items({name})"),
        };
        parameters.iter().map(|it| (self.tokens.written(it.name), value(it))).collect()
    }

    pub fn function(&mut self, Function { start, name, parameters, body }: Function, is_in_class: bool) {
        let (word, inside) = (self.tokens.at(name), self.tokens.inside(body));
        if word != "main" {
            self.used.extend(inside.clone().map(|index| self.tokens.at(index)));
        }
        // A constexpr function cannot report its calls. A recursive one is worth a try as an ordinary function.
        if let Some(keyword) = (start..name).find(|&it| is_among(self.tokens.at(it), "constexpr consteval")) {
            if self.omissions.keeps_constexpr || !self.tokens.mentions(inside, word) {
                return;
            }
            self.tokens.replace(keyword, "inline");
        }
        let (name_start, is_of_class) = self.qualifier(name);
        let leading = self.leading_type(start..name_start);
        if leading.is_empty() && (self.is_c || word == "main") {
            self.tokens.add_before(name, "int ");
        }
        let is_method = is_in_class || is_of_class;
        let is_static = (start..name).any(|it| is_among(self.tokens.at(it), "static friend"))
            || is_of_class && self.static_methods.contains(word);
        let result = match self.trailing_type(self.tokens.after(parameters)..body).filter(|_| leading == "auto") {
            None if leading.is_empty() && word == "operator" => Some(self.tokens.code(name + 1..parameters)),
            None if leading.is_empty() => (!is_method).then(|| "int".into()),
            trailing => trailing.or(Some(leading)),
        };
        let declared = declarations::parameters(&self.tokens, parameters);
        let mut values = self.parameter_values(&declared);
        for sized in if self.is_c { from_c::rewrite_sized_parameters(&mut self.tokens, parameters) } else { Vec::new() }
        {
            self.tokens.add_after(body, &sized.declaration);
            values
                .iter_mut()
                .filter(|(name, _)| *name == self.tokens.written(sized.name))
                .for_each(|it| it.1 = sized.value.clone());
        }
        // A constructor's object is not yet whole.
        if is_method && !is_static && result.is_some() {
            values.insert(0, ("this", "grundy::value(*this)".into()));
        }
        self.callable.extend(result.is_some().then_some(word));
        let name = (name_start..parameters)
            .skip_while(|&it| it < name && self.tokens.at(it) != "~")
            .map(|it| self.tokens.written(it))
            .collect();
        self.start_body(Header { name, start, values, result }, body);
    }

    /// The lambda whose captures open here, if they do.
    pub fn lambda_at(&self, captures: usize) -> Option<Lambda> {
        let before = self.tokens.before(captures);
        let is_index =
            is_name(before) && before != "return" || [")", "]", ">"].contains(&before) || before.starts_with('"');
        if self.tokens.at(captures) != "[" || is_index || self.tokens.at(captures + 1) == "[" || self.is_c {
            return None;
        }
        let mut next = self.tokens.after(captures);
        if self.tokens.at(next) == "<" {
            next = self.tokens.after_angles(next)?;
        }
        let parameters = Some(next).filter(|&it| self.tokens.at(it) == "(");
        is_among(self.tokens.at(next), "( { -> mutable").then_some(())?;
        let body =
            self.tokens.outer(next..self.tokens.all().end).find(|&it| is_among(self.tokens.at(it), "{ ; ) } ="))?;
        (self.tokens.at(body) == "{").then_some(Lambda { captures, parameters, body })
    }

    /// The first parameter, if the lambda calls itself through that.
    pub fn own_name(&self, lambda: &Lambda) -> Option<&'a str> {
        let first = declarations::parameters(&self.tokens, lambda.parameters?).into_iter().next()?;
        let name = self.tokens.at(first.name);
        let is_called =
            self.tokens.inside(lambda.body).any(|it| self.tokens.at(it) == name && self.tokens.at(it + 1) == "(");
        (is_called && self.tokens.mentions(first.tokens, "auto")).then_some(name)
    }

    /// The variable that it is stored in: `dfs = [&]…`, or `dfs = y_combinator([&](auto self…`.
    pub fn stored_in(&self, lambda: &Lambda) -> Option<usize> {
        let at = lambda.captures;
        let is_wrapped = self.own_name(lambda).is_some() && is_among(self.tokens.before(at), "( {") && at >= 3;
        let equals = if is_wrapped { at - 3 } else { at.checked_sub(1)? };
        let is_constructed =
            is_among(self.tokens.before(at), "( {") && at >= 3 && is_among(self.tokens.at(at - 3), "> auto");
        let name =
            if is_constructed { at - 2 } else { equals.checked_sub(1).filter(|_| self.tokens.at(equals) == "=")? };
        is_name(self.tokens.at(name)).then_some(name)
    }

    /// One with no name is part of the function that it stands in.
    pub fn lambda(&mut self, lambda: &Lambda) {
        let (own_name, stored_in) = (self.own_name(lambda), self.stored_in(lambda));
        self.used.extend(self.tokens.inside(lambda.body).map(|index| self.tokens.at(index)));
        let Some(name) = stored_in.map(|name| self.tokens.at(name)).or(own_name) else {
            return self.body(lambda.body, Body::new(Returns::Unreported, Vec::new()));
        };
        self.callable.extend(own_name.into_iter().chain([name]));
        let declared = lambda.parameters.map(|open| declarations::parameters(&self.tokens, open)).unwrap_or_default();
        let values = self.parameter_values(&declared[usize::from(own_name.is_some())..]);
        let result = Some(self.trailing_type(self.tokens.after(lambda.captures)..lambda.body).unwrap_or("auto".into()));
        self.start_body(
            Header { name: name.into(), start: stored_in.unwrap_or(lambda.captures), values, result },
            lambda.body,
        );
    }

    fn start_body(&mut self, Header { name, start, values, result }: Header<'a>, open: usize) {
        let (close, is_omitted) = (self.tokens.partner(open), self.omits(open));
        let (names, lines): (Vec<&str>, _) =
            (values.iter().map(|(name, _)| *name).collect(), [start, close].map(|it| self.tokens.line(it)));
        let record = literal(&function_record(&name, &self.tokens.file(open).replace("\\\\", "\\"), lines, &names));
        let handed: String = values
            .iter()
            .map(|(_, value)| format!("{}, ", if is_omitted { "grundy::unknown()" } else { value }))
            .collect();
        let is_deduced = result.as_deref().is_some_and(|result| result.split(' ').any(|word| word == "auto"));
        // What is shown if it falls off its end.
        let no_result = literal(match result.as_deref() {
            None | Some("void") => "",
            _ if is_deduced && !is_omitted => "",
            _ if name == "main" => "0",
            _ => "?",
        });
        let (number, count, [first, last]) = (self.next_number(), values.len(), lines);
        let mut added = format!(
            " grundy::Value grundy_values[] = {{{handed}grundy::unknown()}}; \
            grundy::Call grundy_call({number}, {record}, {first}, {last}, grundy_values, {count}, {no_result});"
        );
        let returns = match result {
            _ if is_omitted => Returns::Unreported,
            _ if is_deduced => Returns::Deduced,
            result => {
                added += &format!(" typedef {} grundy_result;", result.as_deref().unwrap_or("void"));
                // In C that is allowed, and in C++ the trace should show it, rather than a crash.
                if result.is_some() && !self.omits(close) {
                    self.tokens.add_before(close, " return grundy::nothing<grundy_result>(0); ");
                }
                Returns::Typed
            }
        };
        self.tokens.add_after(open, &added);
        self.body(open, Body::new(returns, if is_omitted { Vec::new() } else { values }));
    }
}
