//! The record of one search, and what can be read from it.

use super::call_log::{CallLog, StepKind};
use crate::{
    analysis::{Pick, Position, Rejection, Successor},
    document::{Figure, Listing, Program, Totals},
    error::Limit,
    language::{Code, Lang},
    search::{Bound, Value, Window},
};
use rustc_hash::FxHashMap;
use std::{cell::RefCell, rc::Rc};

pub struct SearchTrace {
    pub title: String,
    pub listing: CachedListing,
    pub log: CallLog,
    pub totals: Totals,
    /// Why it has no value.
    pub stopped_by: Option<Limit>,
    pub start: Position,
    /// No deeper call is on record.
    pub depth: usize,
    /// By their index among the log's texts.
    pub positions: FxHashMap<u32, Position>,
    /// By step: the choice that a puzzle did not allow there.
    pub rejected: FxHashMap<usize, Pick>,
    /// Alpha and beta after the steps that set them, in order.
    pub windows: Vec<(u32, Window)>,
}

/// The program that stands beside a running search.
///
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

/// The moves that a cut-off leaves untried: the first few, and how many follow those.
#[derive(Default)]
pub struct Skipped {
    pub moves: Vec<Successor>,
    pub more: usize,
}

impl Skipped {
    const LISTED: usize = 3;
    const COUNTED: usize = 1000;

    /// How many are not listed, in words.
    pub fn rest(&self) -> Option<String> {
        match self.more {
            0 => None,
            Self::COUNTED => Some(t!("skipped-many", n = Self::COUNTED)),
            n => Some(t!("skipped-more", n)),
        }
    }
}

/// Draws a position, with a mark on what has changed since `before`.
pub fn changed_figure(position: &Position, before: &Position) -> Rc<dyn Fn() -> Figure> {
    let (position, before) = (position.clone(), before.clone());
    Rc::new(
        move || if position == before { position.figure() } else { position.figure().changed_from(&before.figure()) },
    )
}

impl SearchTrace {
    pub fn is_puzzle(&self) -> bool {
        self.start.kind().is_puzzle()
    }

    /// What a call was made with.
    pub fn position(&self, call: u32) -> &Position {
        &self.positions[&self.log.call(call).position]
    }

    /// The solutions found by step `at`. Each open call holds those that its finished children found.
    pub fn solutions(&self, at: usize) -> u64 {
        self.log.stack(at).filter_map(|step| self.log.steps[step].value?.solutions()).sum()
    }

    /// The Grundy values that have been returned to the call of step `at` by then.
    pub fn mex_set(&self, at: usize) -> Vec<u64> {
        let returned = self.log.siblings(self.log.steps[at].child).filter(|&child| self.log.exit(child, at).is_some());
        returned.filter_map(|child| self.log.result(child)?.grundy()).map(u64::from).collect()
    }

    /// Alpha and beta in the call of step `at`. A call sets them as it begins, and again after each child.
    pub fn window(&self, at: usize) -> Option<Window> {
        let later = self.windows.partition_point(|&(step, _)| step as usize <= at);
        Some(self.windows[later.checked_sub(1)?].1)
    }

    /// What a call's result means, if it is not strictly inside the window that the call was given. A leaf's is exact.
    pub fn bound(&self, call: u32) -> Option<Bound> {
        let call = self.log.call(call);
        let exit = Some(&self.log.steps[call.left? as usize]).filter(|exit| exit.kind == StepKind::Return)?;
        self.window(call.entered as usize)?.bound(exit.value?.score()?)
    }

    /// The step on which a call was cut off, if that is no later than step `by`.
    pub fn cutoff(&self, call: u32, by: usize) -> Option<usize> {
        // A cut-off comes just before the return, or else it is the last step on record.
        let at = self.log.call(call).left.map_or(self.log.steps.len(), |left| left as usize).checked_sub(1)?;
        let step = &self.log.steps[at];
        if at <= by && step.call == call && step.kind == StepKind::Cutoff { Some(at) } else { None }
    }

    /// What a call's cut-off has skipped by step `by`.
    pub fn skipped(&self, call: u32, by: usize) -> Skipped {
        let Some(at) = self.cutoff(call, by) else { return Skipped::default() };
        let tried = self.log.siblings(self.log.steps[at].child).count();
        // The search has listed these moves once, so listing them again does not fail.
        let position = self.position(call);
        let moves: Vec<Successor> =
            position.searched_moves(tried).into_iter().flatten().take(Skipped::LISTED).collect();
        let shown = tried + moves.len();
        let counted = position.rules().count_moves(shown + Skipped::COUNTED).unwrap_or(0);
        Skipped { moves, more: counted.saturating_sub(shown) }
    }

    /// What step `at` rejects, if it is such a step.
    pub fn rejection(&self, at: usize) -> Option<Rejection> {
        let pick = *self.rejected.get(&at)?;
        Some(self.positions[&self.log.steps[at].position].puzzle()?.rejection(pick))
    }

    /// Draws the position at step `at`, with a mark on what has just changed.
    pub fn figure(&self, at: usize) -> Rc<dyn Fn() -> Figure> {
        if let Some(Rejection { figure, .. }) = self.rejection(at) {
            return Rc::new(move || figure.clone());
        }
        let (log, step) = (&self.log, &self.log.steps[at]);
        let position_of = |call: Option<u32>| call.map_or(step.position, |call| log.call(call).position);
        let (now, before) = match step.kind {
            StepKind::Try => (position_of(log.tried(at)), step.position),
            StepKind::Call if at > 0 => (step.position, log.steps[at - 1].position),
            StepKind::Undo => (step.position, position_of(step.child)),
            // Negamax leaves the move on the board until a later step undoes it.
            StepKind::ChildReturned if matches!(step.value, Some(Value::Outcome(_))) => {
                (position_of(step.child), position_of(step.child))
            }
            _ => (step.position, step.position),
        };
        changed_figure(&self.positions[&now], &self.positions[&before])
    }
}
