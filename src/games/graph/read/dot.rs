//! The nodes, edges and labels of a DOT file.
//!
//! The layout crate's parser keeps a drawing record for every node, too much for a million of them. So the tests
//! hold this one against it.

use super::{
    labels,
    lexer::{Lexer, Token, undirected},
};
use crate::{
    error::{Error, Result},
    games::graph::Builder,
};
use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

const NESTING: usize = 64;
const WHOLE_GRAPH: usize = 0;

pub fn is_dot(text: &str) -> bool {
    let mut lexer = Lexer::new(text);
    let start: Vec<Token> = std::iter::from_fn(|| lexer.next().ok()?).map(|(token, _)| token).take(4).collect();
    start.first().is_some_and(|first| {
        first.is_keyword(&["digraph", "strict"]) || first.is_keyword(&["graph"]) && start.contains(&Token::Mark('{'))
    })
}

/// The graph or a subgraph. One that has a name can be opened again, and then still holds its nodes.
#[derive(Default)]
struct Scope {
    nodes: BTreeSet<NodeIndex>,
    named: FxHashMap<String, usize>,
    /// What `node [label=…]` has set here.
    label: Option<Token>,
}

/// One end of an edge.
enum End {
    Nodes(Vec<NodeIndex>),
    Subgraph(usize),
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    token: Option<Token>,
    line: usize,
    builder: Builder,
    scopes: Vec<Scope>,
    /// The scopes that are open, from the whole graph inwards.
    open: Vec<usize>,
}

pub fn read(text: &str) -> Result<Builder> {
    let (lexer, builder) = (Lexer::new(text), Builder::default());
    let mut parser = Parser { lexer, token: None, line: 1, builder, scopes: vec![Scope::default()], open: Vec::new() };
    parser.advance()?;
    parser.keyword(&["strict"])?;
    if !parser.keyword(&["digraph"])? {
        return Err(undirected().at_line(parser.line));
    }
    parser.optional_name()?;
    parser.block(WHOLE_GRAPH)?;
    while parser.mark(';')? {}
    if parser.token.is_some() {
        return Err(parser.expected(&t!("graph-end")));
    }
    Ok(parser.builder)
}

/// Whether Graphviz reads a word as several names, as it does `1a` and `a-1`. Other odd words it only refuses.
fn falls_apart(mut word: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic() || c == '_' || !c.is_ascii();
    let is_digit = |c: char| c.is_ascii_digit();
    let mut pieces = 0;
    while !word.is_empty() {
        let rest = if word.starts_with(is_letter) {
            word.trim_start_matches(|c| is_letter(c) || is_digit(c))
        } else {
            let fraction = word.strip_prefix('-').unwrap_or(word).trim_start_matches(is_digit);
            fraction.strip_prefix('.').unwrap_or(fraction).trim_start_matches(is_digit)
        };
        if !word[..word.len() - rest.len()].contains(|c| is_letter(c) || is_digit(c)) {
            return false;
        }
        (word, pieces) = (rest, pieces + 1);
    }
    pieces > 1
}

impl Parser<'_> {
    fn advance(&mut self) -> Result<Option<Token>> {
        let next = self.lexer.next()?;
        self.line = next.as_ref().map_or(self.line, |next| next.1);
        Ok(std::mem::replace(&mut self.token, next.map(|next| next.0)))
    }

    fn expected(&self, what: &str) -> Error {
        error!("graph-expected", what).at_line(self.line)
    }

    fn accept(&mut self, wanted: impl Fn(&Token) -> bool) -> Result<bool> {
        Ok(self.token.as_ref().is_some_and(wanted) && self.advance()?.is_some())
    }

    fn mark(&mut self, mark: char) -> Result<bool> {
        self.accept(|token| *token == Token::Mark(mark))
    }

    fn keyword(&mut self, keywords: &[&str]) -> Result<bool> {
        self.accept(|token| token.is_keyword(keywords))
    }

    /// A word, or strings that are joined by `+`.
    fn optional_name(&mut self) -> Result<Option<Token>> {
        if self.token.as_ref().and_then(Token::name).is_none() {
            return Ok(None);
        }
        let mut name = self.advance()?;
        while let Some(Token::Quoted(first) | Token::Html(first)) = &name
            && self.mark('+')?
        {
            let Some(Token::Quoted(more) | Token::Html(more)) = self.advance()? else {
                return Err(self.expected(&t!("graph-string")));
            };
            name = Some(Token::Quoted(format!("{first}{more}")));
        }
        Ok(name)
    }

    fn name(&mut self) -> Result<Token> {
        self.optional_name()?.ok_or_else(|| self.expected(&t!("graph-name")))
    }

    fn innermost(&mut self) -> &mut Scope {
        &mut self.scopes[self.open[self.open.len() - 1]]
    }

    /// Statements in braces.
    fn block(&mut self, scope: usize) -> Result<()> {
        if self.open.len() > NESTING {
            return Err(over_limit!("graph-nesting", most = NESTING).at_line(self.line));
        }
        if !self.mark('{')? {
            return Err(self.expected("{"));
        }
        self.open.push(scope);
        while !self.mark('}')? {
            if self.keyword(&["node"])? {
                if let Some(label) = self.attributes(false)? {
                    self.innermost().label = Some(label);
                }
            } else if self.keyword(&["edge"])? {
                self.attributes(true)?;
            } else if self.mark(';')? || self.keyword(&["graph"])? {
                self.attributes(false)?;
            } else {
                self.nodes_and_edges()?;
            }
        }
        self.open.pop();
        Ok(())
    }

    fn nodes_and_edges(&mut self) -> Result<()> {
        let mut ends = vec![self.end()?];
        while self.accept(|token| *token == Token::Arrow)? {
            ends.push(self.end()?);
        }
        if self.token == Some(Token::Dash) {
            return Err(undirected().at_line(self.line));
        }
        if let (Some(label), [End::Nodes(nodes)]) = (self.attributes(ends.len() > 1)?, &ends[..]) {
            for &node in nodes {
                self.label(node, &label);
            }
        }
        let nodes_of = |end: &End| match end {
            End::Nodes(nodes) => nodes.clone(),
            End::Subgraph(scope) => self.scopes[*scope].nodes.iter().copied().collect(),
        };
        for pair in ends.windows(2) {
            for (from, to) in itertools::iproduct!(nodes_of(&pair[0]), nodes_of(&pair[1])) {
                self.builder.edge(from, to)?;
            }
        }
        Ok(())
    }

    fn label(&mut self, node: NodeIndex, label: &Token) {
        let drawn = labels::drawn(label, self.builder.id(node));
        self.builder.label(node, drawn);
    }

    fn node(&mut self, name: &Token) -> Result<NodeIndex> {
        let id = name.name().unwrap_or_default();
        if matches!(name, Token::Word(_)) && falls_apart(id) {
            return Err(error!("graph-split", word = id).at_line(self.line));
        }
        let is_new = !self.builder.has(id);
        let node = self.builder.node(id)?;
        if is_new {
            let label = self.open.iter().rev().find_map(|&scope| self.scopes[scope].label.clone());
            if label.is_some() || id.contains('\\') {
                self.label(node, label.as_ref().unwrap_or(name));
            }
        }
        for &scope in &self.open[1..] {
            self.scopes[scope].nodes.insert(node);
        }
        Ok(node)
    }

    fn subgraph(&mut self) -> Result<End> {
        let fresh = self.scopes.len();
        let scope = match self.optional_name()?.as_ref().and_then(Token::name) {
            Some(name) => *self.innermost().named.entry(name.into()).or_insert(fresh),
            None => fresh,
        };
        if scope == fresh {
            self.scopes.push(Scope::default());
        }
        self.block(scope)?;
        Ok(End::Subgraph(scope))
    }

    /// Nodes with commas between them, or a subgraph. A `name = value` gives no node.
    fn end(&mut self) -> Result<End> {
        if self.keyword(&["subgraph"])? || self.token == Some(Token::Mark('{')) {
            return self.subgraph();
        }
        let mut nodes = Vec::new();
        loop {
            let name = self.name()?;
            if self.mark('=')? {
                self.name()?;
                return Ok(End::Nodes(nodes));
            }
            nodes.push(self.node(&name)?);
            while self.mark(':')? {
                self.name()?;
            }
            if !self.mark(',')? {
                return Ok(End::Nodes(nodes));
            }
        }
    }

    /// Reads any lists of attributes, and returns the label among them.
    fn attributes(&mut self, are_of_edges: bool) -> Result<Option<Token>> {
        let mut label = None;
        while self.mark('[')? {
            while !self.mark(']')? {
                let Some(key) = self.optional_name()? else {
                    self.advance()?.ok_or_else(|| self.expected("]"))?;
                    continue;
                };
                let value = if self.mark('=')? { self.optional_name()? } else { None };
                match (key.name(), value.as_ref().and_then(Token::name)) {
                    (Some("label"), _) => label = value,
                    (Some(key @ "dir"), Some(value @ ("back" | "both")))
                    | (Some(key @ "style"), Some(value @ "invis"))
                        if are_of_edges =>
                    {
                        return Err(error!("graph-drawn-otherwise", key, value).at_line(self.line));
                    }
                    _ => {}
                }
            }
        }
        Ok(label)
    }
}
