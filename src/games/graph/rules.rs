//! Tokens on the graph. With no cycle each is a game of its own, so the theory is only the nodes' Grundy values.

use super::TokenGraph;
use crate::{
    document::figure::{Cell, Node},
    games::prelude::*,
    language::shell,
};
use itertools::Itertools;
use petgraph::graph::NodeIndex;
use smallvec::SmallVec;

/// The most nodes of a graph that is drawn whole.
const DRAWN_WHOLE: usize = 16;

/// The node that each token is on.
pub type Tokens = SmallVec<[NodeIndex; 3]>;

#[derive(Clone, Copy)]
pub struct Move {
    token: usize,
    to: NodeIndex,
}

impl TokenGraph {
    /// Tokens on one node are alike, so only the first of them moves.
    fn moves_of(&self, tokens: &Tokens, token: usize) -> impl Iterator<Item = Move> {
        let node = tokens[token];
        let is_first = move |_: &NodeIndex| !tokens[..token].contains(&node);
        self.successors(node).take_while(is_first).map(move |to| Move { token, to })
    }
}

impl Game for TokenGraph {
    type State = Tokens;
    type Move = Move;
    const MAY_HAVE_CYCLES: bool = true;

    fn moves(&self, tokens: &Tokens) -> Result<impl Iterator<Item = Move>> {
        Ok((0..tokens.len()).flat_map(|token| self.moves_of(tokens, token)))
    }

    fn play(&self, tokens: &Tokens, mv: &Move) -> Tokens {
        let mut after = tokens.clone();
        after[mv.token] = mv.to;
        after
    }

    fn kind(&self) -> Kind {
        if self.has_cycles { Kind::Outcome } else { Kind::Impartial }
    }

    fn has_cycles(&self) -> bool {
        self.has_cycles
    }

    fn canonical(&self, tokens: &Tokens) -> Tokens {
        let mut sorted = tokens.clone();
        sorted.sort_unstable();
        sorted
    }

    fn parts(&self, tokens: &Tokens) -> Vec<Tokens> {
        if self.has_cycles {
            return Vec::new();
        }
        tokens.iter().map(|&node| Tokens::from_slice(&[node])).collect()
    }
}

impl Theory for TokenGraph {
    fn grundy_of_part(&self, token: &Tokens) -> Result<Option<Nimber>> {
        Ok(Some(self.value_of(token[0])))
    }

    fn moves_in_part<'a>(&'a self, tokens: &'a Tokens, token: usize, target: Nimber) -> Option<Moves<'a, TokenGraph>> {
        Some(Box::new(self.moves_of(tokens, token).filter(move |mv| self.value_of(mv.to) == target)))
    }
}

impl Notation for TokenGraph {
    fn write(&self, tokens: &Tokens) -> String {
        words::join(tokens.iter().map(|&node| shell::quote(&self.name(node))), " ")
    }

    fn name_move(&self, tokens: &Tokens, mv: &Move) -> String {
        format!("{}→{}", shell::quote(&self.name(tokens[mv.token])), shell::quote(&self.name(mv.to)))
    }

    fn for_programs(&self, tokens: &Tokens) -> Option<(TokenGraph, Tokens)> {
        Some((self.with_ids(), tokens.clone()))
    }

    fn read_move(&self, tokens: &Tokens, text: &str) -> Option<Move> {
        // A name may have an arrow of its own in it, so the printed form is tried first.
        if let Some(mv) = self.moves(tokens).ok()?.find(|mv| self.name_move(tokens, mv) == text) {
            return Some(mv);
        }
        let (from, to) = match self.names.nodes_in(&text.replace("->", " ").replace('→', " ")).ok()?[..] {
            [from, to] => (from, to),
            [to] if tokens.len() == 1 => (tokens[0], to),
            _ => return None,
        };
        self.moves(tokens).ok()?.find(|mv| tokens[mv.token] == from && mv.to == to)
    }

    /// All of a small graph, from its start to its ends, or with cycles as the file has it.
    /// Of a large one, the nodes that hold a token.
    fn figure(&self, tokens: &Tokens) -> Figure {
        let counts = tokens.iter().copied().counts();
        let shown: Vec<NodeIndex> = if self.order.len() > DRAWN_WHOLE {
            counts.keys().copied().sorted().collect()
        } else if self.order.iter().any(|&node| self.reaches_cycle(node)) {
            self.order.iter().copied().sorted().collect()
        } else {
            self.order.iter().rev().copied().collect()
        };
        let name = |node| shell::quote(&self.name(node));
        let cell = |tokens: usize| match tokens {
            0 => Cell::new(""),
            1..=3 => Cell::new("●".repeat(tokens)).role(Role::Strong),
            _ => Cell::new(format!("{tokens}●")).symbol(format!("●×{tokens}")).role(Role::Strong),
        };
        let draw = |node| Node {
            name: name(node),
            cell: cell(counts.get(&node).copied().unwrap_or(0)),
            successors: self.successors(node).take(DRAWN_WHOLE).map(name).collect(),
        };
        Figure::Digraph(shown.into_iter().map(draw).collect())
    }

    fn exercise(&self, _: &Tokens, rng: &mut Rng) -> Option<Tokens> {
        // Tokens that can go round a cycle are searched together, so there is only one.
        let count = if self.has_cycles { 1 } else { rng.usize(1..=3) };
        let nodes = (0..count).map(|_| self.order[rng.usize(..self.order.len())]);
        let tokens: Tokens = nodes.filter(|&node| self.has_cycles || !self.reaches_cycle(node)).collect();
        if tokens.is_empty() { None } else { Some(tokens) }
    }
}
