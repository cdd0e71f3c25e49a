//! What is known while a C++ source is rewritten, and the code that hands one value to the recorder.

use crate::instrument::{
    declarations::Declarator,
    failures::Omissions,
    tokens::{Tokens, literal},
};
use rustc_hash::FxHashSet;

pub struct Rewriter<'a> {
    pub tokens: Tokens<'a>,
    pub is_c: bool,
    pub omissions: &'a Omissions,
    pub watch: &'a [String],
    /// The names by which the user's functions and lambdas are called.
    pub callable: FxHashSet<&'a str>,
    /// The `(` of each call, and the start of its expression. Which are the user's is known only at the end.
    pub calls: Vec<(usize, usize)>,
    /// The words in every function but `main`. No other global can matter to a recursion.
    pub used: FxHashSet<&'a str>,
    /// Each global, with the semicolon of its declaration.
    pub globals: Vec<(Declarator, usize)>,
    pub classes: FxHashSet<&'a str>,
    pub static_methods: FxHashSet<&'a str>,
    watched: FxHashSet<&'a str>,
    /// How many functions and variables have been given a number.
    numbered: usize,
}

impl<'a> Rewriter<'a> {
    pub fn new(tokens: Tokens<'a>, is_c: bool, omissions: &'a Omissions, watch: &'a [String]) -> Self {
        let (callable, calls, used, globals, classes, static_methods, watched) = Default::default();
        Rewriter {
            tokens,
            is_c,
            omissions,
            watch,
            callable,
            calls,
            used,
            globals,
            classes,
            static_methods,
            watched,
            numbered: 0,
        }
    }

    pub fn next_number(&mut self) -> usize {
        self.numbered += 1;
        self.numbered
    }

    /// Whether nothing but a function's start may be added on a token's line.
    pub fn omits(&self, index: usize) -> bool {
        self.omissions.has(self.tokens.line(index))
    }

    /// A name with the classes before it, as in `Solver::best`.
    pub fn qualified(&self, name: usize) -> String {
        let mut start = name;
        while self.tokens.before(start) == "::" && self.classes.contains(self.tokens.before(start - 1)) {
            start -= 2;
        }
        self.tokens.code(start..=name)
    }

    /// A template cannot take an array whose size is a variable, so a local array goes by its first item and its size.
    pub fn value_of(&self, variable: &Declarator, is_local: bool) -> String {
        let name = self.qualified(variable.name);
        match variable.dimensions.len() {
            1 if is_local => format!("grundy::row(&{name}[0], sizeof {name} / sizeof {name}[0])"),
            2 if is_local => format!(
                "grundy::table(&{name}[0][0], sizeof {name} / sizeof {name}[0], sizeof {name}[0] / sizeof {name}[0][0])"
            ),
            _ => format!("grundy::value({name})"),
        }
    }

    /// A declaration that has the recorder watch a value for as long as it is in scope.
    /// A second variable of the same name is told apart by the line of the token `at`.
    pub fn watching(&mut self, name: &'a str, value: &str, at: usize) -> String {
        let is_first = self.watched.insert(name) || name == "this";
        let name = &if is_first { name.into() } else { format!("{name}@{}", self.tokens.line(at)) };
        format!(" grundy::Variable grundy_{}({}, {value});", self.next_number(), literal(name))
    }

    /// And one that tells it how far an array reaches, which a pointer to that array does not.
    pub fn measuring(&mut self, variable: &Declarator) -> String {
        let name = self.qualified(variable.name);
        format!(" grundy::Extent grundy_{}((const void*) {name}, sizeof {name});", self.next_number())
    }

    /// Whether a name is ever given to a function as it is.
    pub fn is_passed(&self, name: &str) -> bool {
        let is_argument = |index: usize| {
            ["(", ","].contains(&self.tokens.before(index)) && [",", ")", "+"].contains(&self.tokens.at(index + 1))
        };
        self.tokens.all().any(|index| self.tokens.at(index) == name && is_argument(index))
    }

    pub fn add_globals(&mut self) {
        for (variable, semicolon) in std::mem::take(&mut self.globals) {
            let name = self.tokens.at(variable.name);
            if self.omits(variable.name) || self.omits(semicolon) || self.callable.contains(name) {
                continue;
            }
            let is_constant = ["const", "constexpr"].contains(&self.tokens.at(variable.tokens.start));
            let mut added = Vec::new();
            if self.used.contains(name) && !is_constant || self.watch.iter().any(|watched| watched == name) {
                added.push(self.watching(name, &self.value_of(&variable, false), semicolon));
            }
            if !variable.dimensions.is_empty() && self.is_passed(name) {
                added.push(self.measuring(&variable));
            }
            added.iter().for_each(|declaration| self.tokens.add_after(semicolon, &format!(" static{declaration}")));
        }
    }

    /// `f(x)` becomes `(grundy::Line(7).is_set() ? f(x) : throw 0)`, so that `f` learns which line has called it.
    /// With a comma in place of the condition, a compiler may set the lines of two calls before it makes either.
    pub fn add_lines(&mut self) {
        for (open, start) in std::mem::take(&mut self.calls) {
            if self.callable.contains(self.tokens.before(open)) && !self.omits(open) {
                self.tokens.add_before(start, &format!("(grundy::Line({}).is_set() ? ", self.tokens.line(open)));
                self.tokens.add_after(self.tokens.partner(open), " : throw 0)");
            }
        }
    }
}
