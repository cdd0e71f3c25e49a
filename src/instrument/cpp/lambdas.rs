//! The lambdas of a C++ source: where they are, what they are called, and which are recursive.

use super::rewriter::Rewriter;
use crate::instrument::{
    declarations,
    tokens::{is_among, is_name},
};
use rustc_hash::FxHashSet;
use std::ops::Range;

pub struct Lambda {
    /// The opening brackets of its captures, its parameters and its body.
    pub captures: usize,
    pub parameters: Option<usize>,
    pub body: usize,
}

impl<'a> Rewriter<'a> {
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

    /// The words in the lambdas here, if one of those is recursive.
    pub fn captured_in(&self, range: Range<usize>) -> FxHashSet<&'a str> {
        let lambdas: Vec<_> = range.filter_map(|index| self.lambda_at(index)).collect();
        let names: Vec<&str> = lambdas.iter().filter_map(|it| Some(self.tokens.at(self.stored_in(it)?))).collect();
        // Of the lambdas in a cycle, one calls itself or one that is defined after it.
        let is_recursive = lambdas.iter().any(|lambda| {
            let place = self.stored_in(lambda).and_then(|name| names.iter().position(|it| *it == self.tokens.at(name)));
            let mentions = |name: &&str| self.tokens.mentions(self.tokens.inside(lambda.body), name);
            self.own_name(lambda).is_some() || place.is_some_and(|place| names[place..].iter().any(mentions))
        });
        let words = lambdas.iter().filter(|_| is_recursive).flat_map(|it| self.tokens.inside(it.body));
        words.map(|index| self.tokens.at(index)).filter(|word| !names.contains(word)).collect()
    }
}
