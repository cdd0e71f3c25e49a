//! Lists all that a position can reach, a part at a time.

use super::{
    graph::Graph,
    rules::{Indices, Rules, size_limit},
};
use crate::{
    analysis::GameSize,
    error::{Error, Result},
};
use serde_json::json;
use std::{cell::RefCell, rc::Rc};

enum Listing {
    Partial(Graph),
    Whole(Rc<Rules>),
    /// With the refusal that says so.
    TooLarge(Error),
}

/// One run of a file, and how much of its game is listed.
pub struct Lister {
    pub rules: Rc<Rules>,
    /// The parts of the position that was typed.
    pub root: Indices,
    listing: RefCell<Listing>,
}

impl Lister {
    pub fn new(rules: Rules, root: Indices) -> Lister {
        Lister { rules: Rc::new(rules), root, listing: RefCell::new(Listing::Partial(Graph::default())) }
    }

    /// The rules with all their positions, if those are no more than `size`. Past the limits, that is an error.
    pub fn listed(&self, size: GameSize) -> Result<Option<Rc<Rules>>> {
        let mut listing = self.listing.borrow_mut();
        let graph = match &mut *listing {
            Listing::Partial(graph) => graph,
            Listing::Whole(rules) => return Ok(Some(rules.clone())),
            Listing::TooLarge(error) => return Err(error.clone()),
        };
        if size == GameSize::NONE {
            return Ok(None);
        }
        graph.has_sum |= self.root.len() != 1;
        match self.rules.call("list_all", json!([size.positions, size.moves]), Some(graph)) {
            Ok(false) => Ok(None),
            Ok(true) => {
                let rules = Rc::new(self.rules.with_graph(std::mem::take(graph)));
                *listing = Listing::Whole(rules.clone());
                Ok(Some(rules))
            }
            Err(error) => {
                if size_limit(&error).is_some() {
                    *listing = Listing::TooLarge(error.clone());
                }
                Err(error)
            }
        }
    }

    /// For when a search has run into the limits, as listing would.
    pub fn give_up(&self, error: Error) {
        self.listing.replace(Listing::TooLarge(error));
    }

    /// The refusal, if the game is known to be too large.
    pub fn refusal(&self) -> Option<Error> {
        match &*self.listing.borrow() {
            Listing::TooLarge(error) => Some(error.clone()),
            Listing::Partial(_) | Listing::Whole(_) => None,
        }
    }
}
