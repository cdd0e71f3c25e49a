//! A tree that is given as nested lists, with a score at each leaf. Any node may have a name.

use super::{cell::Cell, graphs::Branch};
use crate::{
    document::text::Role,
    search::{Player, Score},
};
use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use std::{
    fmt,
    hash::{BuildHasher, Hash, Hasher},
    rc::Rc,
};

#[derive(Debug, Eq, PartialEq)]
pub struct ScoreTree {
    /// Worked out once, so that a memo need not walk the tree for it. It is first, so that it is compared first.
    hash: u64,
    pub name: Option<String>,
    /// Only a leaf has one.
    pub score: Option<Score>,
    pub children: Vec<Rc<ScoreTree>>,
    pub leaves: usize,
}

impl ScoreTree {
    /// No terminal and no page has room for more leaves.
    pub const DRAWN: usize = 100;

    pub fn leaf(name: Option<String>, score: Score) -> Rc<ScoreTree> {
        let hash = FxBuildHasher.hash_one((&name, score));
        Rc::new(ScoreTree { hash, name, score: Some(score), children: Vec::new(), leaves: 1 })
    }

    pub fn fork(name: Option<String>, children: Vec<Rc<ScoreTree>>) -> Rc<ScoreTree> {
        let hash = FxBuildHasher.hash_one((&name, &children));
        let leaves = children.iter().map(|child| child.leaves).sum();
        Rc::new(ScoreTree { hash, name, score: None, children, leaves })
    }

    pub fn has_name(&self, is_wanted: &dyn Fn(&str) -> bool) -> bool {
        self.name.as_deref().is_some_and(is_wanted) || self.children.iter().any(|child| child.has_name(is_wanted))
    }

    /// The same tree with the letters from A on its inner nodes, level by level.
    pub fn lettered(self: &Rc<Self>) -> Rc<ScoreTree> {
        let (mut inner, mut done) = (vec![self], 0);
        while let Some(&node) = inner.get(done) {
            inner.extend(node.children.iter().filter(|child| child.score.is_none()));
            done += 1;
        }
        self.lettered_by(&inner)
    }

    fn lettered_by(self: &Rc<Self>, inner: &[&Rc<ScoreTree>]) -> Rc<ScoreTree> {
        let Some(index) = inner.iter().position(|node| Rc::ptr_eq(node, self) && self.score.is_none()) else {
            return self.clone();
        };
        let name = char::from(b'A' + (index % 26) as u8).to_string().repeat(1 + index / 26);
        ScoreTree::fork(Some(name), self.children.iter().map(|child| child.lettered_by(inner)).collect())
    }

    /// A leaf as readers see it: its score, after its name if it has one. None for any other node.
    pub fn leaf_label(&self) -> Option<String> {
        let score = self.score?;
        Some(self.name.as_ref().map_or(score.to_string(), |name| format!("{name}={score}")))
    }

    /// A leaf shows its score, and any other node who moves there.
    pub fn branch(&self, player: Player) -> Branch {
        let side = if player == Player::First { "MAX" } else { "MIN" };
        let cell = match (self.leaf_label(), &self.name) {
            (Some(leaf), _) => Cell::new(leaf).role(Role::Strong),
            (None, Some(name)) => Cell::new(format!("{name} ({side})")),
            (None, None) => Cell::new(side),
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
        match (&self.name, self.score) {
            (Some(name), Some(score)) => write!(f, "{name}={}", score.key()),
            (None, Some(score)) => f.write_str(&score.key()),
            (name, None) => write!(f, "{}[{}]", name.as_deref().unwrap_or(""), self.children.iter().format(",")),
        }
    }
}
