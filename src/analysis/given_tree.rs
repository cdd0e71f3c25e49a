//! A game that is a tree, given whole. Its nodes may have names, and it may be searched from the right.

use super::{Order, Position, Setup, Successor};
use crate::{
    document::figure::ScoreTree,
    error::Result,
    language::typed,
    search::{Player, State},
};
use std::{any::Any, rc::Rc};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GivenNode {
    pub tree: Rc<ScoreTree>,
    pub mover: Player,
}

impl State for GivenNode {}

impl GivenNode {
    pub fn new(tree: Rc<ScoreTree>, mover: Player) -> GivenNode {
        // Nobody moves at a leaf, so equal scores are equal positions.
        let mover = if tree.score.is_some() { Player::First } else { mover };
        GivenNode { tree, mover }
    }
}

impl Position {
    pub fn given_tree(&self) -> Option<&GivenNode> {
        (self.state() as &dyn Any).downcast_ref()
    }

    /// Its name, if it is a node that has one.
    pub fn given_name(&self) -> Option<String> {
        self.given_tree()?.tree.name.clone()
    }

    pub fn has_node_named(&self, typed: &str) -> bool {
        let typed = typed::plain(typed).trim().to_lowercase();
        self.given_tree().is_some_and(|node| node.tree.has_name(&|name| name.to_lowercase() == typed))
    }

    /// If it is a given tree with no names: the same tree with letters.
    pub fn lettered(&self) -> Position {
        match self.given_tree().filter(|node| !node.tree.has_name(&|_| true)) {
            Some(node) => self.with_state(&GivenNode::new(node.tree.lettered(), node.mover)),
            None => self.clone(),
        }
    }

    pub fn searched_from(self, order: Order) -> Result<Position> {
        match order {
            Order::Left => Ok(self),
            Order::Right if self.given_tree().is_none() => bail!("order-needs-tree", game = self.game()),
            Order::Right => Ok(self.with_setup(Setup { order, ..self.setup().clone() })),
        }
    }

    /// The moves in the order in which a traced search tries them, after the first `skipped`.
    pub fn searched_moves(&self, skipped: usize) -> Result<Box<dyn Iterator<Item = Successor> + '_>> {
        Ok(match self.setup().order {
            Order::Left => Box::new(self.rules().moves(skipped)?.map(|mv| self.successor(mv))),
            Order::Right => Box::new(Vec::from_iter(self.moves()?).into_iter().rev().skip(skipped)),
        })
    }

    /// How many moves a traced search tries before the one with this index.
    pub fn turn_of_move(&self, index: usize) -> usize {
        match (self.setup().order, self.given_tree()) {
            (Order::Right, Some(node)) => node.tree.children.len() - 1 - index,
            _ => index,
        }
    }
}
