//! What the page's worker calls. It writes a job where `reserve` says, calls `work`, and reads the answer from there.

#![allow(unsafe_code, reason = "to export a function by its name counts as unsafe")]
#![allow(dead_code, reason = "only a page calls these")]

use super::session::Session;
use crate::{
    host::{self, Host},
    limits,
    search::Limits,
};
use std::cell::RefCell;

struct Browser;

impl Host for Browser {
    fn search_limits(&self) -> Limits {
        Limits {
            calls: limits::PAGE_SEARCH_CALLS,
            depth: limits::PAGE_SEARCH_DEPTH,
            states: limits::PAGE_SEARCH_STATES,
        }
    }
}

thread_local! {
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
    static SESSION: RefCell<Session> = RefCell::default();
}

/// Returns the address of a message of this length, and keeps as much of the last one.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn reserve(length: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        message.resize(length, 0);
        message.as_mut_ptr()
    })
}

/// Replaces the message by its answer, and returns the length of that.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn work() -> usize {
    host::install(&Browser);
    let answer = SESSION.with_borrow_mut(|session| session.answer(&MESSAGE.take())).to_string();
    let length = answer.len();
    MESSAGE.set(answer.into());
    length
}
