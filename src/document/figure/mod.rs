//! A position as data that can be drawn. A game lowers its position to one of a few shapes, which name no game,
//! and each renderer draws those. What a move has changed is found by comparing two figures.

mod cell;
mod graphs;
mod piles;
mod rows;
mod score_tree;
mod targets;

pub use cell::{Cell, Shade, window};
pub use graphs::{Branch, EdgeState, Node, RootedGraph, Walk, WalkedEdge};
pub use piles::{Pile, PileLayout, Piles};
pub use rows::{Grid, Lines, List, Row};
pub use score_tree::ScoreTree;
pub use targets::Target;

use crate::search::Player;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Row(Row),
    Lists(Vec<List>),
    Grid(Grid),
    Lines(Lines),
    Piles(Piles),
    Digraph(Vec<Node>),
    Rooted(RootedGraph),
    /// A tree with scores at its leaves, and the player at its root.
    Tree(Rc<ScoreTree>, Player),
    /// Games that stand side by side.
    Parts(Vec<Part>),
    /// One under another. Here a `Name` is a line of text.
    Stack(Vec<Figure>),
    Captioned(Box<Figure>, Caption),
    /// A position that has no picture but its name.
    Name(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// What follows the part's number; it may be empty.
    pub name: String,
    pub figure: Figure,
    pub marked: bool,
}

/// A line under a figure, for what its shape cannot show.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub text: String,
    /// A word or two for a node of a tree, if it is worth the room there.
    pub brief: Option<String>,
    /// Whether `brief` sums the figure up, so that a node shows nothing else.
    pub is_summary: bool,
}

impl Part {
    pub fn new(name: impl Into<String>, figure: Figure) -> Part {
        Part { name: name.into(), figure, marked: false }
    }
}

impl Figure {
    pub fn piles(sizes: &[u64]) -> Figure {
        Figure::Piles(Piles::of(sizes))
    }

    pub fn list(cells: &[Cell]) -> Figure {
        Figure::Lists(vec![List::new("", cells, Cell::clone)])
    }

    pub fn captioned(self, caption: Caption) -> Figure {
        Figure::Captioned(Box::new(self), caption)
    }

    /// What the figure shows and the written position does not.
    pub fn remark(&self) -> Option<String> {
        match self {
            Figure::Captioned(_, caption) if caption.is_summary => caption.brief.clone(),
            _ => None,
        }
    }

    /// What the signs in its text mean, if any need explaining.
    pub fn legend(&self) -> Option<String> {
        match self {
            Figure::Rooted(graph) => graph.legend(),
            Figure::Parts(parts) => parts.iter().find_map(|part| part.figure.legend()),
            _ => None,
        }
    }

    pub fn has_mark(&self) -> bool {
        match self {
            Figure::Row(row) => !row.marked.is_empty(),
            Figure::Lists(lists) => lists.iter().any(List::has_mark),
            Figure::Grid(Grid { rows, .. }) | Figure::Lines(Lines(rows)) => rows.iter().flatten().any(|it| it.marked),
            Figure::Piles(figure) => figure.piles.iter().any(|pile| pile.marked),
            Figure::Digraph(nodes) => nodes.iter().any(|node| node.cell.marked),
            Figure::Rooted(graph) => graph.has_mark(),
            Figure::Parts(parts) => parts.iter().any(|part| part.marked),
            Figure::Stack(figures) => figures.iter().any(Figure::has_mark),
            Figure::Captioned(figure, _) => figure.has_mark(),
            Figure::Tree(..) | Figure::Name(_) => false,
        }
    }

    /// This figure, with a mark on all that was different in `before`.
    pub fn changed_from(mut self, before: &Figure) -> Figure {
        self.mark(before);
        self
    }

    fn mark(&mut self, before: &Figure) {
        match (self, before) {
            (Figure::Captioned(now, _), before) => now.mark(before),
            (now, Figure::Captioned(before, _)) => now.mark(before),
            (Figure::Row(now), Figure::Row(before)) => now.mark(before),
            (Figure::Lists(now), Figure::Lists(before)) => rows::mark_lists(now, before),
            (Figure::Grid(now), Figure::Grid(before)) => now.mark(before),
            (Figure::Lines(now), Figure::Lines(before)) => now.mark(before),
            (Figure::Piles(now), Figure::Piles(before)) => now.mark(before),
            (Figure::Digraph(now), Figure::Digraph(before)) => graphs::mark(now, before),
            (Figure::Rooted(now), Figure::Rooted(before)) => now.mark(before),
            // A part was split, or a split undone.
            (Figure::Parts(now), Figure::Parts(before)) if now.len() != before.len() => {
                let (start, end) = cell::shared_ends(now, before);
                now.iter_mut().skip(start).rev().skip(end).for_each(|part| part.marked = true);
            }
            (Figure::Parts(now), Figure::Parts(before)) => {
                for (part, old) in now.iter_mut().zip(before) {
                    part.marked = part.figure != old.figure;
                    part.figure.mark(&old.figure);
                }
            }
            _ => {}
        }
    }
}
