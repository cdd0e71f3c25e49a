//! The answers that a question on a page takes.

pub struct Numbers {
    /// Sorted, unless they are a list.
    pub values: Vec<i64>,
    pub collection: Collection,
    pub how_to_type: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Collection {
    List,
    /// Their order does not count, and nor does a repeat.
    Set,
    /// Their order does not count, but a repeat does.
    Bag,
}

pub struct QuizOption {
    pub label: String,
    pub right: bool,
    pub reply: String,
}
