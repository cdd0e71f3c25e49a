//! The program that stands beside a running search.

use crate::{
    document::{Listing, Program},
    language::{Code, Lang},
};
use std::{cell::RefCell, rc::Rc};

/// Every step asks for the listing, so it is cut afresh only if the reader changes language.
pub struct CachedListing {
    program: Program,
    cached: RefCell<Option<(Languages, Rc<Listing>)>>,
}

type Languages = (Code, Lang);

impl CachedListing {
    pub fn new(program: Program) -> Self {
        CachedListing { program, cached: RefCell::default() }
    }

    pub fn get(&self) -> Rc<Listing> {
        let (languages, mut cached) = ((Code::current(), Lang::current()), self.cached.borrow_mut());
        cached.take_if(|(cached_for, _)| *cached_for != languages);
        cached.get_or_insert_with(|| (languages, Rc::new(self.program.search()))).1.clone()
    }
}
