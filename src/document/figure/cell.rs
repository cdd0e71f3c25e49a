//! The cell, of which most shapes are made. The game says how each of its cells looks.

use crate::document::text::{Role, Span};
use std::{ops::Range, rc::Rc};

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// Shared, since a board may have millions of cells that look alike.
    pub face: Rc<Face>,
    /// It has just changed, or it is where to look.
    pub marked: bool,
    /// It stands for something that has just left.
    pub gone: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    /// What a terminal shows.
    pub text: String,
    /// What a picture shows. A space keeps room for a letter, and an empty symbol does not.
    pub symbol: String,
    pub role: Role,
    pub shade: Shade,
}

/// A cell's background in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Clear,
    White,
    Grey,
    Tan,
    Black,
    Red,
    Green,
    Blue,
}

impl Cell {
    pub fn new(text: impl ToString) -> Cell {
        let text = text.to_string();
        let face = Face { symbol: text.clone(), text, role: Role::Plain, shade: Shade::White };
        Cell { face: Rc::new(face), marked: false, gone: false }
    }

    /// An empty place, which a terminal shows as `text`.
    pub fn blank(text: char) -> Cell {
        Cell::new(text).symbol(" ").role(Role::Faint)
    }

    /// A terminal shows its box as brackets.
    pub fn boxed(text: impl ToString) -> Cell {
        Cell::new(format!("[{}]", text.to_string())).symbol(text)
    }

    /// A choice that the puzzle does not allow here.
    pub fn rejected(text: impl ToString) -> Cell {
        Cell { marked: true, ..Cell::new(format!("×{}×", text.to_string())).symbol(text).role(Role::Loss) }
    }

    pub fn symbol(mut self, symbol: impl ToString) -> Cell {
        Rc::make_mut(&mut self.face).symbol = symbol.to_string();
        self
    }

    pub fn role(mut self, role: Role) -> Cell {
        Rc::make_mut(&mut self.face).role = role;
        self
    }

    pub fn shade(mut self, shade: Shade) -> Cell {
        Rc::make_mut(&mut self.face).shade = shade;
        self
    }

    pub fn is_blank(&self) -> bool {
        self.face.symbol.trim().is_empty()
    }

    /// `text`, in this cell's role or in that of a mark.
    pub fn span(&self, text: impl ToString) -> Span {
        match (self.marked, self.gone) {
            (true, _) => Role::Mark.span(text),
            (false, true) => Role::Faint.span(text),
            (false, false) => self.face.role.span(text),
        }
    }

    pub(super) fn mark(&mut self, before: &Cell) {
        self.marked = self.face != before.face;
        self.gone = self.marked && self.is_blank();
    }
}

/// At most `most` of `len` items, around the one in focus.
pub fn window(len: usize, focus: usize, most: usize) -> Range<usize> {
    let start = focus.saturating_sub(most / 2).min(len.saturating_sub(most));
    start..len.min(start + most)
}

/// How many items two lists share at their start, and then at their end.
pub(super) fn shared_ends<T: PartialEq>(now: &[T], before: &[T]) -> (usize, usize) {
    let start = now.iter().zip(before).take_while(|(a, b)| a == b).count();
    let end = now[start..].iter().rev().zip(before[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    (start, end)
}
