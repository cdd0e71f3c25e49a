//! A tree that is given as nested lists, with a score at each leaf.

use super::cell::{Branch, Cell};
use crate::{document::text::Role, search::Player};
use itertools::Itertools;
use rustc_hash::FxHasher;
use std::{
    fmt,
    hash::{Hash, Hasher},
    rc::Rc,
};

#[derive(Debug, Eq, PartialEq)]
pub struct ScoreTree {
    /// Worked out once, so that a memo need not walk the tree for it. It is first, so that it is compared first.
    hash: u64,
    /// Only a leaf has one.
    pub score: Option<i64>,
    pub children: Vec<Rc<ScoreTree>>,
    pub leaves: usize,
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

impl Hash for ScoreTree {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl fmt::Display for ScoreTree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.score {
            Some(score) => write!(f, "{score}"),
            None => write!(f, "[{}]", self.children.iter().format(",")),
        }
    }
}
