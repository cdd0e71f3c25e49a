//! Starts each function and each named lambda with an object that reports the call, and its end as it is destroyed.

use super::{
    bodies::{Body, Parameter, Returns},
    from_c,
    lambdas::Lambda,
    rewriter::Rewriter,
};
use crate::instrument::{
    declarations::{self, Declarator, function_record},
    tokens::{is_among, literal},
};
use itertools::Itertools;
use std::ops::Range;

const UNKNOWN: &str = "grundy::unknown()";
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

/// What the start of a body is told.
struct Header<'a> {
    name: String,
    start: usize,
    values: Vec<Parameter<'a>>,
    /// The type of its result. None for a constructor.
    result: Option<String>,
}

impl Header<'_> {
    fn is_deduced(&self) -> bool {
        self.result.as_deref().is_some_and(|result| is_among("auto", result))
    }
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

    fn parameter_values(&self, parameters: &[Declarator]) -> Vec<Parameter<'a>> {
        let parameter = |it: &Declarator| {
            let before = self.tokens.before(it.name);
            let is_reference = before == "&" && !self.tokens.mentions(it.tokens.clone(), "const");
            let value = match self.tokens.code([it.name]) {
                _ if before == "..." => UNKNOWN.into(),
                name if is_reference => format!("grundy::reference({name})"),
                name if it.dimensions.is_empty() => format!("grundy::value({name})"),
                name => format!("grundy::items({name})"),
            };
            Parameter { name: self.tokens.written(it.name), is_reference, value }
        };
        parameters.iter().map(parameter).collect()
    }

    pub fn function(&mut self, Function { start, name, parameters, body }: Function, is_in_class: bool) {
        let (word, inside) = (self.tokens.at(name), self.tokens.inside(body));
        if word != "main" {
            self.used.extend(inside.clone().map(|index| self.tokens.at(index)));
        }
        // A variadic template only passes its arguments on, as `y_combinator` does, or peels them off one by one.
        if self.tokens.inside(parameters).any(|it| self.tokens.at(it) == "..." && self.tokens.at(it + 1) != ")") {
            return;
        }
        // A constexpr function cannot report its calls. A recursive one is worth a try as an ordinary function.
        if let Some(keyword) = (start..name).find(|&it| is_among(self.tokens.at(it), "constexpr consteval")) {
            if self.omissions.keeps_constexpr || !self.tokens.mentions(inside, word) {
                return;
            }
            self.tokens.replace(keyword, "inline");
        }
        let (name_start, is_of_class) = self.qualifier(name);
        let mut leading = self.leading_type(start..name_start);
        if word == "main" && leading == "void" || leading.is_empty() && (self.is_c || word == "main") {
            self.tokens.find(start..name, "void").into_iter().for_each(|void| self.tokens.replace(void, ""));
            self.tokens.add_before(name, "int ");
            leading = "int".into();
        }
        let is_method = is_in_class || is_of_class;
        let is_static = (start..name).any(|it| is_among(self.tokens.at(it), "static friend"))
            || is_of_class && self.static_methods.contains(word);
        let result = match self.trailing_type(self.tokens.after(parameters)..body).filter(|_| leading == "auto") {
            None if leading.is_empty() && word == "operator" => Some(self.tokens.code(name + 1..parameters)),
            None if leading.is_empty() => None,
            trailing => trailing.or(Some(leading)),
        };
        let declared = declarations::parameters(&self.tokens, parameters);
        let mut values = self.parameter_values(&declared);
        if self.is_c {
            for sized in from_c::rewrite_sized_parameters(&mut self.tokens, parameters) {
                self.tokens.add_after(body, &sized.declaration);
                let name = self.tokens.written(sized.name);
                values.iter_mut().filter(|it| it.name == name).for_each(|it| it.value = sized.value.clone());
            }
            from_c::split_declarations(&mut self.tokens, body);
        }
        // A constructor's object is not yet whole.
        if is_method && !is_static && result.is_some() {
            values.insert(0, Parameter { name: "this", is_reference: false, value: "grundy::value(*this)".into() });
        }
        self.callable.extend(result.is_some().then_some(word));
        let name = (name_start..parameters)
            .skip_while(|&it| it < name && self.tokens.at(it) != "~")
            .map(|it| self.tokens.written(it))
            .collect();
        let header = Header { name, start, values, result };
        let member_list = self.tokens.find(self.tokens.after(parameters)..body, ":");
        match member_list.filter(|&colon| is_in_class && self.tokens.mentions(colon..body, word) && !self.omits(body)) {
            Some(colon) => self.recursive_constructor(header, parameters, colon, body),
            None => self.start_body(header, body),
        }
    }

    /// A constructor that makes its children in its list of initialisers does so before its body begins. So it hands
    /// its arguments to a second one, together with a `Call` that lives until that has ended.
    fn recursive_constructor(&mut self, header: Header<'a>, parameters: usize, colon: usize, body: usize) {
        let declared = declarations::parameters(&self.tokens, parameters);
        let (mut passed, mut taken) = (String::new(), String::new());
        for parameter in &declared {
            let (name, own) = (self.tokens.at(parameter.name), parameter.tokens.clone());
            passed += &format!(", static_cast<decltype({name})&&>({name})");
            taken +=
                &format!(", {}", self.tokens.code(own.start..self.tokens.find(own.clone(), "=").unwrap_or(own.end)));
        }
        let (values, arguments) = self.call_arguments(&header, body);
        let (name, count) = (&header.name, header.values.len() + 1);
        let call = format!("grundy::Call(grundy::Values<{count}>{{{{{values}}}}}.first(), {arguments})");
        self.tokens
            .add_before(colon, &format!(": {name}({call}{passed}) {{}} {name}(grundy::Call&& grundy_call{taken}) "));
        self.tokens.add_after(body, " typedef void grundy_result;");
        self.body(body, Body::new(Returns::Typed, Vec::new()));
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

    /// The items of a `Call`'s array of values, and the arguments that follow that array.
    fn call_arguments(&mut self, header: &Header, open: usize) -> (String, String) {
        let ([first, last], is_omitted) =
            ([header.start, self.tokens.partner(open)].map(|it| self.tokens.line(it)), self.omits(open));
        let spelling = |it: &Parameter| format!("{}{}", if it.is_reference { "&" } else { "" }, it.name);
        let names: Vec<String> = header.values.iter().map(spelling).collect();
        let record = literal(&function_record(
            &header.name,
            &self.tokens.file(open).replace("\\\\", "\\"),
            [first, last],
            &names,
        ));
        let values = header.values.iter().map(|it| if is_omitted { UNKNOWN } else { &it.value });
        // What is shown if it falls off its end.
        let no_result = literal(match header.result.as_deref() {
            None | Some("void") => "",
            _ if header.is_deduced() && !is_omitted => "",
            _ if header.name == "main" => "0",
            _ => "?",
        });
        let arguments = format!("{}, {}, {record}, {first}, {last}, {no_result}", names.len(), self.next_number());
        // An array may not be empty.
        (values.chain([UNKNOWN]).join(", "), arguments)
    }

    fn start_body(&mut self, header: Header<'a>, open: usize) {
        let (close, is_omitted, is_deduced) = (self.tokens.partner(open), self.omits(open), header.is_deduced());
        let (handed, arguments) = self.call_arguments(&header, open);
        let mut added = format!(
            " grundy::Value grundy_values[] = {{{handed}}}; grundy::Call grundy_call(grundy_values, {arguments});"
        );
        let Header { values, result, .. } = header;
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
