//! A search tells an observer all that it does, so a trace cannot disagree with the answer.

use super::{Value, Window};
use crate::error::Result;
use std::any::Any;

/// What a search has just done, in a game with states `S` and moves `M`.
pub enum Event<'a, S: ?Sized, M: ?Sized> {
    Call(&'a S),
    /// The call returns at once: the game is over.
    End(Value),
    /// The call returns at once: the value is in the memo.
    MemoHit(Value),
    Try(&'a S, &'a M),
    /// The move is not tried, since it cannot lead to a solution.
    Reject(&'a S, &'a M),
    /// A child has returned. The value is the best or the count so far, or for a mex the child's own value.
    ChildReturned(Value),
    /// Alpha and beta, as they now stand.
    Window(Window),
    Undo(&'a S),
    /// The loop over this state's moves stops here.
    Cutoff(&'a S),
    /// The memo has grown to this size.
    Store(usize),
    Return(Value),
}

impl<'a, S: Any, M: Any> Event<'a, S, M> {
    /// The same event, for code that serves every game.
    pub fn without_types(&self) -> Event<'a, dyn Any, dyn Any> {
        match *self {
            Event::Call(state) => Event::Call(state),
            Event::End(value) => Event::End(value),
            Event::MemoHit(value) => Event::MemoHit(value),
            Event::Try(state, mv) => Event::Try(state, mv),
            Event::Reject(state, mv) => Event::Reject(state, mv),
            Event::ChildReturned(value) => Event::ChildReturned(value),
            Event::Window(window) => Event::Window(window),
            Event::Undo(state) => Event::Undo(state),
            Event::Cutoff(state) => Event::Cutoff(state),
            Event::Store(size) => Event::Store(size),
            Event::Return(value) => Event::Return(value),
        }
    }
}

pub trait Observer<S, M> {
    /// An error stops the search.
    fn see(&mut self, event: Event<S, M>) -> Result<()>;
}
