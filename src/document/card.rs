//! How a question or a game is answered on a page: all that can be chosen, and what was worked out about each choice.

use super::figure::Target;
use crate::search::Score;
use std::collections::BTreeMap;

#[derive(Clone)]
pub enum CardKind {
    /// A teacher's multiple-choice question, with the key of its progress.
    Question(String),
    /// A question that the solver marks, with what it asks of which position.
    Quiz(String),
    /// It has no hints and no solution, and its options no marks, since the solver is at hand.
    Game,
}

#[derive(Clone)]
pub enum AnswerField {
    Numbers(Numbers),
    Move {
        example: String,
        /// If there are too many moves, a quiz has only the right ones among its options, and must not show them.
        has_all_options: bool,
    },
}

#[derive(Clone)]
pub struct Numbers {
    /// Sorted, unless they are a list.
    pub values: Vec<Score>,
    pub collection: Collection,
    /// Names, in small letters, that may be typed in place of some of the values. One with none makes an answer wrong.
    pub names: BTreeMap<String, Option<Vec<String>>>,
    pub how_to_type: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Collection {
    List,
    /// Their order does not count, and nor does a repeat.
    Set,
    /// Their order does not count, but a repeat does.
    Bag,
}

#[derive(Clone, Default)]
pub struct QuizOption {
    pub label: String,
    /// What is typed to choose it, and what else may be.
    pub line: String,
    pub spellings: Vec<String>,
    /// Each way to make the move on the figure. None if it is not a move.
    pub targets: Option<Vec<Vec<Target>>>,
    /// Whether it is right, and the reply to it.
    pub mark: Option<(bool, String)>,
}

impl QuizOption {
    pub fn typed_as(line: impl ToString) -> QuizOption {
        QuizOption { label: line.to_string(), line: line.to_string(), ..QuizOption::default() }
    }
}
