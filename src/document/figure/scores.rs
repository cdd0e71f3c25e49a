//! A tree that is given as nested lists, with a score at each leaf.

use super::cell::{Branch, Cell};
use crate::{document::text::Role, search::Player};
use rustc_hash::FxHasher;
use std::{
    fmt,
    hash::{Hash, Hasher},
    rc::Rc,
};

#[derive(Debug, Eq)]
pub struct ScoreTree {
    /// Only a leaf has one.
    pub score: Option<i64>,
    pub children: Vec<Rc<ScoreTree>>,
    pub leaves: usize,
    /// Worked out once, so that a memo need not walk the tree for it.
    hash: u64,
}

impl ScoreTree {
    /// No terminal and no page has room for more leaves.
    pub const DRAWN: usize = 100;

    pub fn leaf(score: i64) -> Rc<ScoreTree> {
        Rc::new(ScoreTree { score: Some(score), children: Vec::new(), leaves: 1, hash: score as u64 })
    }

    pub fn fork(children: Vec<Rc<ScoreTree>>) -> Rc<ScoreTree> {
        let mut hasher = FxHasher::default();
        children.hash(&mut hasher);
        let leaves = children.iter().map(|child| child.leaves).sum();
        Rc::new(ScoreTree { score: None, children, leaves, hash: hasher.finish() })
    }

    /// A leaf shows its score, and any other node who moves there.
    pub fn branch(&self, player: Player) -> Branch {
        let cell = match (self.score, player) {
            (Some(score), _) => Cell::new(score).role(Role::Strong),
            (None, Player::First) => Cell::new("MAX"),
            (None, Player::Second) => Cell::new("MIN"),
        };
        Branch { cell, children: self.children.iter().map(|child| child.branch(player.other())).collect() }
    }
}

impl PartialEq for ScoreTree {
    fn eq(&self, other: &ScoreTree) -> bool {
        self.hash == other.hash && self.score == other.score && self.children == other.children
    }
}

impl Hash for ScoreTree {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl fmt::Display for ScoreTree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(score) = self.score {
            return write!(f, "{score}");
        }
        for (index, child) in self.children.iter().enumerate() {
            write!(f, "{}{child}", if index == 0 { "[" } else { "," })?;
        }
        f.write_str("]")
    }
}
