//! Walks the namespaces and classes of a C++ source, and finds its functions, globals and fields.

use super::{from_c, functions::Function, rewriter::Rewriter};
use crate::instrument::{
    declarations::{self, Declarator, TAKES_BRACKETS, TYPE_WORDS},
    tokens::{is_among, is_name, literal},
};
use std::ops::Range;

/// What has been seen of one declaration so far.
#[derive(Default)]
struct Declaration {
    start: usize,
    /// The name and the opening bracket of the parameters, if it may be a function.
    function: Option<(usize, usize)>,
    /// `struct`, `class`, `union` or `enum`.
    class_word: Option<usize>,
    /// The token after a class's body, where its variables are named.
    after_class: Option<usize>,
    has_initialiser: bool,
    /// A constructor's list of initialisers has begun.
    in_member_list: bool,
    is_template: bool,
}

impl<'a> Rewriter<'a> {
    pub fn rewritten(mut self) -> String {
        if self.is_c {
            from_c::rename_words(&mut self.tokens);
        }
        self.scope(self.tokens.all(), false);
        self.add_globals();
        self.add_lines();
        self.tokens.rewritten()
    }

    /// The inside of a namespace or a class. Returns a class's fields.
    fn scope(&mut self, range: Range<usize>, is_class: bool) -> Vec<Declarator> {
        let (mut fields, mut index) = (Vec::new(), range.start);
        let mut seen = Declaration { start: index, ..Declaration::default() };
        while index < range.end {
            let (text, mut next) = (self.tokens.at(index), self.tokens.after(index));
            let mut has_ended = false;
            match text {
                ";" => {
                    fields.extend(self.declaration(&seen, index, is_class));
                    has_ended = true;
                }
                _ if seen.has_initialiser => {}
                ":" if is_among(self.tokens.before(index), "public private protected") => has_ended = true,
                ":" => seen.in_member_list = seen.function.is_some(),
                "=" => seen.has_initialiser = true,
                "template" => {
                    next = self.tokens.after_angles(index + 1).unwrap_or(next);
                    (seen.start, seen.is_template) = (next, true);
                }
                "operator" => {
                    let open = (index + 2..range.end).find(|&it| self.tokens.at(it) == "(").unwrap_or(index);
                    (seen.function, next) = (Some((index, open)), self.tokens.after(open));
                }
                "struct" | "union" | "enum" | "class" => _ = seen.class_word.get_or_insert(index),
                "<" if is_name(self.tokens.before(index)) => next = self.tokens.after_angles(index).unwrap_or(next),
                "(" if is_name(self.tokens.before(index)) && !is_among(self.tokens.before(index), TAKES_BRACKETS) => {
                    seen.function.get_or_insert((index - 1, index));
                }
                "{" => has_ended = self.braces(&mut seen, index, is_class),
                _ => {}
            }
            if has_ended {
                seen = Declaration { start: next, ..Declaration::default() };
            }
            index = next;
        }
        fields
    }

    /// Returns whether they end the declaration.
    fn braces(&mut self, seen: &mut Declaration, open: usize, is_class: bool) -> bool {
        let (head, previous) = (seen.start..open, self.tokens.before(open));
        let is_namespace = self.tokens.mentions(head.clone(), "namespace");
        if is_namespace || self.tokens.at(seen.start) == "extern" && previous.starts_with('"') {
            self.scope(self.tokens.inside(open), false);
            return true;
        }
        match (seen.function, seen.class_word) {
            (Some(_), _) if seen.in_member_list && (is_name(previous) || previous == ">") => false,
            (Some((name, parameters)), _)
                if seen.after_class.is_none()
                    && self
                        .tokens
                        .find(self.tokens.after(parameters)..open, ",")
                        .is_none_or(|_| seen.in_member_list || self.tokens.mentions(head, "->")) =>
            {
                self.function(Function { start: seen.start, name, parameters, body: open }, is_class);
                true
            }
            (None, Some(word)) if seen.after_class.is_none() && !self.declares_variable(word, open) => {
                self.class(word, open);
                seen.after_class = Some(self.tokens.after(open));
                false
            }
            _ => false,
        }
    }

    /// As in `struct Point origin{0, 0}`.
    fn declares_variable(&self, word: usize, open: usize) -> bool {
        let is_word =
            |index: usize| is_name(self.tokens.at(index)) && !is_among(self.tokens.at(index), "final class struct");
        open == word + 3 && is_word(word + 1) && is_word(word + 2)
    }

    /// A class gets a method that lists its fields.
    pub fn class(&mut self, word: usize, open: usize) {
        if self.tokens.at(word) == "enum" {
            return;
        }
        let close = self.tokens.partner(open);
        let is_alias = self.tokens.before(word) == "typedef" && is_name(self.tokens.at(close + 1));
        let name = Some(self.tokens.at(if is_alias { close + 1 } else { word + 1 })).filter(|name| is_name(name));
        self.classes.extend(name);
        let fields = self.scope(self.tokens.inside(open), true);
        // One that only adds methods to a container is shown as that container.
        let is_derived = fields.is_empty() && self.tokens.mentions(word..open, ":");
        let is_bare = name.is_none() && self.tokens.at(close + 1) == ";";
        if self.tokens.at(word) != "union" && !is_derived && !is_bare && !self.omits(close) {
            let field = |it: &Declarator| {
                format!(" grundy_to.add({}, {});", literal(self.tokens.written(it.name)), self.tokens.code([it.name]))
            };
            let (name, fields) = (literal(name.unwrap_or("struct")), fields.iter().map(field).collect::<String>());
            let method = format!(
                " public: void grundy_fields(grundy::Fields& grundy_to) const {{ grundy_to.begin({name});{fields} }} "
            );
            self.tokens.add_before(close, &method);
        }
    }

    /// Whether the brackets after a name hold parameters, and not the arguments of a constructor.
    fn is_prototype(&self, name: usize) -> bool {
        let (first, second) = (self.tokens.at(name + 2), self.tokens.at(name + 3));
        let is_type = is_among(first, TYPE_WORDS) || self.classes.contains(first) && second != "(";
        self.tokens.at(name + 1) == "("
            && (first == ")"
                || is_type
                || !declarations::parameters(&self.tokens, name + 1).is_empty() && second != "*")
    }

    /// A declaration that ends with a semicolon. In a class, it returns the fields.
    fn declaration(&mut self, seen: &Declaration, semicolon: usize, is_class: bool) -> Vec<Declarator> {
        let statement = seen.after_class.unwrap_or(seen.start)..semicolon;
        let is_static = self.tokens.find(seen.start..semicolon, "static").is_some();
        if let Some((name, open)) = seen.function {
            self.static_methods.extend((is_class && is_static).then(|| self.tokens.at(name)));
            if self.is_c {
                from_c::rewrite_sized_parameters(&mut self.tokens, open);
            }
        }
        if seen.has_initialiser {
            self.initialiser(statement.clone());
        }
        let is_forward = seen.class_word.is_some_and(|word| seen.after_class.is_none() && word + 2 >= semicolon);
        if seen.is_template || is_forward || self.tokens.find(seen.start..semicolon, "typedef").is_some() {
            return Vec::new();
        }
        let mut variables = declarations::variables(&self.tokens, statement, seen.after_class.is_some());
        let is_function =
            |it: &Declarator| self.is_prototype(it.name) || is_class && self.tokens.at(it.name + 1) == "(";
        variables.retain(|variable| !is_function(variable));
        if is_class {
            return if is_static { Vec::new() } else { variables };
        }
        // Whether it is constant is told by its first token, which all its variables then share.
        let start = seen.start + usize::from(is_static);
        self.globals.extend(variables.into_iter().map(|it| (Declarator { tokens: start..semicolon, ..it }, semicolon)));
        Vec::new()
    }
}
