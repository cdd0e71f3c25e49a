//! What nearly every file of a game needs.

pub(super) use super::{
    entry::{Entry, Spec},
    piles::{self, Piles},
};
pub use crate::random::Rng;
pub(crate) use crate::{
    analysis::{
        Effort, LoadedGame, Moves, Notation, Position, Profile, Setup, Teach, Theory, Winner,
        tables::{self, Sizes},
        xor,
    },
    contest::{Answer, Case, Format, Layout, Limits, List, ListedProblem, Numbers, Pitfall, Shape},
    document::{Block, Data, Figure, Report, Role, Span, Table, Text, ValueTable},
    error::Result,
    language::{typed, words},
    limits,
    search::{Game, Kind, Nimber, Outcome, Player, Score, State, Value},
};
pub use std::{fmt, rc::Rc};
