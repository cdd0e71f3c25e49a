//! What a node and an edge say. Text, pictures, the explorer and the stepper all show these, and add no words of their own.

use super::{Figure, Role, Span, picture_options::Extra};
use crate::{
    language::words::{clip, join},
    search::{Outcome, Player, Value, Window},
};
use std::rc::Rc;

#[derive(Clone)]
pub struct NodeLabel {
    /// As it is typed.
    pub position: String,
    /// What a given tree calls it.
    pub given_name: Option<String>,
    /// `position` has been shortened with care, so no view need cut it.
    pub is_abridged: bool,
    /// Made on demand, since text needs none.
    pub figure: Rc<dyn Fn() -> Figure>,
    /// What the figure shows and the written position does not.
    pub remark: Option<String>,
    /// The name of the player to move.
    pub mover: Option<&'static str>,
    /// The value as a picture shows it.
    pub value: NodeValue,
    /// The value as text shows it.
    pub caption: Span,
    /// The working behind the value.
    pub notes: Vec<Note>,
    pub visit: Option<Visit>,
    /// Says that some of its children are not drawn.
    pub hidden: Option<Note>,
    pub style: NodeStyle,
    pub state: NodeState,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NodeValue {
    None,
    /// A box for a class to fill in, with room for a number or for a word.
    BlankForNumber,
    BlankForWord,
    /// The search has found nothing yet.
    Pending,
    /// What an unfinished call holds.
    SoFar(String),
    Number(String),
    Word(String),
    Phrase(String),
}

/// One remark in two wordings. Either is empty if that kind of view leaves the remark out.
#[derive(Clone, Default)]
pub struct Note {
    pub in_text: String,
    pub in_picture: String,
    pub role: Role,
    /// A picture has the note only if it shows this.
    pub extra: Option<Extra>,
}

/// What a search with cut-offs did at a node.
#[derive(Clone, Copy, Debug, Default)]
pub struct Visit {
    /// The root is the first. None if that is hidden.
    pub order: Option<usize>,
    /// Alpha and beta as the call began.
    pub window: Option<Window>,
    /// Alpha and beta as they stood at its cut-off, which may have left no move to skip.
    pub closed: Option<Window>,
}

/// What decides a node's shape and colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeStyle {
    Plain,
    /// A final score, or a dead end.
    Leaf,
    /// A leaf of a given tree that the search has come to.
    SeenLeaf,
    Win,
    Draw,
    Loss,
    Max,
    Min,
    /// A call that a cache answered.
    Cached,
    /// A call with the arguments of an earlier one.
    Repeated,
}

/// A node's part in the current step of a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeState {
    Idle,
    /// It is part of a given tree, and the search has not come to it yet.
    Ahead,
    /// The move is made, and the call is about to begin.
    Tried,
    /// Its call waits on the stack.
    Waiting,
    /// The step is about this node.
    Current,
    /// A memo hit is reading its value.
    Consulted,
    /// It has just left the queue of a retrograde search.
    Dequeued,
    /// A cut-off keeps the search from coming here.
    Skipped,
    /// A puzzle does not allow the choice that leads here.
    Rejected,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct EdgeLabel {
    /// The move. Empty on an edge that is no move.
    pub name: String,
    /// The name says no more than the position that the move leaves.
    pub repeats_position: bool,
    pub is_best: bool,
    pub style: EdgeStyle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum EdgeStyle {
    #[default]
    Plain,
    /// The values that are shown make it a best move.
    Best,
    /// In a given tree, the search has not come this way yet.
    Ahead,
    Skipped,
    /// It leads towards the current node.
    Active,
    /// The move is being made.
    Move,
    /// The child's value is going back along it.
    Value,
    /// The move is being taken back.
    Undo,
}

impl NodeLabel {
    /// A node that has only its name.
    pub fn new(position: impl Into<String>) -> NodeLabel {
        let position = position.into();
        let name = position.clone();
        NodeLabel {
            position,
            given_name: None,
            is_abridged: false,
            figure: Rc::new(move || Figure::Name(name.clone())),
            remark: None,
            mover: None,
            value: NodeValue::None,
            caption: Span::default(),
            notes: Vec::new(),
            visit: None,
            hidden: None,
            style: NodeStyle::Plain,
            state: NodeState::Idle,
        }
    }

    /// Its name, or its position for a view that has room for about `most` letters.
    pub fn name(&self, most: usize) -> String {
        match &self.given_name {
            Some(name) => name.clone(),
            None if self.is_abridged => self.position.clone(),
            None => clip(&self.position, most),
        }
    }

    /// Its notes, and what a search did here, as one stretch of text.
    pub fn working(&self) -> String {
        let notes = self.notes.iter().map(|note| note.in_text.clone()).filter(|note| !note.is_empty());
        let mut phrases: Vec<String> = notes.collect();
        if let Some(Visit { order, window, closed }) = self.visit {
            phrases.extend(match (order, window) {
                (Some(order), Some(window)) => Some(format!("#{order} {window}")),
                (Some(order), None) => Some(t!("visit-order", order)),
                (None, window) => window.map(|window| window.to_string()),
            });
            phrases.extend(closed.map(|window| t!("visit-cut", numbers = window.closed())));
        }
        phrases.join(&t!("list-comma"))
    }

    /// The lines of its box, where a box holds only text. The position comes first.
    pub fn lines(&self) -> Vec<String> {
        let position = self.name(40);
        let hidden = self.hidden.iter().map(|note| note.in_text.clone());
        let lines = [position, self.caption.text.clone(), self.working()].into_iter().chain(hidden);
        lines.filter(|line| !line.is_empty()).collect()
    }
}

impl Note {
    pub fn new(in_text: impl Into<String>, in_picture: impl Into<String>) -> Note {
        Note { in_text: in_text.into(), in_picture: in_picture.into(), role: Role::Faint, extra: None }
    }

    pub fn with_role(self, role: Role) -> Note {
        Note { role, ..self }
    }

    pub fn shown_with(self, extra: Extra) -> Note {
        Note { extra: Some(extra), ..self }
    }
}

impl NodeStyle {
    /// `side` is who moves, in a game with a score. Among Grundy values, only the losses are picked out.
    pub fn of(value: Option<Value>, side: Option<Player>) -> NodeStyle {
        match (side, value) {
            (Some(Player::First), _) => NodeStyle::Max,
            (Some(Player::Second), _) => NodeStyle::Min,
            (None, None) => NodeStyle::Plain,
            (None, Some(Value::Score(_) | Value::Solutions(0))) => NodeStyle::Leaf,
            (None, Some(value)) => match value.outcome() {
                Some(Outcome::Loss) => NodeStyle::Loss,
                Some(Outcome::Draw) => NodeStyle::Draw,
                _ if value.grundy().is_some() => NodeStyle::Plain,
                _ => NodeStyle::Win,
            },
        }
    }

    /// MAX or MIN, where that applies.
    pub fn side(self) -> Option<&'static str> {
        match self {
            NodeStyle::Max => Some("MAX"),
            NodeStyle::Min => Some("MIN"),
            _ => None,
        }
    }
}

impl NodeState {
    /// Whether the search never comes to the node.
    pub fn is_unvisited(self) -> bool {
        matches!(self, NodeState::Skipped | NodeState::Rejected)
    }
}

impl EdgeLabel {
    pub fn says_more_than_position(&self) -> bool {
        !self.name.is_empty() && !self.repeats_position
    }

    /// The name, with the signs that say in print what colour says on screen.
    pub fn with_signs(&self, target: &NodeLabel) -> String {
        let cut = if target.state == NodeState::Skipped { t!("edge-cut") } else { String::new() };
        let parts = [if self.is_best { "★" } else { "" }, &self.name, &cut];
        join(parts.into_iter().filter(|part| !part.is_empty()), " ")
    }
}
