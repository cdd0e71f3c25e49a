//! PageDown and PageUp, which is all that a presenter's clicker has: they go through a lesson, each trace's steps too.

use super::Notebook;
use crate::{
    document::{Block, Trace},
    tui::{Action, Key, stepper::Stepper},
};
use std::rc::Rc;

impl Notebook {
    fn trace_in(&self, part: usize) -> Option<Rc<dyn Trace>> {
        let trace = |block: &Block| if let Block::Trace(trace) = block { Some(trace.clone()) } else { None };
        self.parts[part].blocks.iter().find_map(trace)
    }

    fn step_through(&mut self, part: usize, trace: Rc<dyn Trace>, key: Key) -> Action {
        self.clicker.open = Some(part);
        self.clicker.went_back.set(false);
        Action::Open(Box::new(Stepper::in_lesson(trace, key == Key::PageUp, self.clicker.went_back.clone())))
    }

    /// The height of the screen, less two lines of overlap.
    fn page_step(&self) -> usize {
        self.height.saturating_sub(2).max(1)
    }

    pub(super) fn page_down(&mut self) -> Action {
        let ahead = self.clicker.passed..self.layout.parts.len().min(self.parts.len());
        for part in ahead {
            let is_reached = self.layout.parts[part].start < self.scroll + self.height;
            if let Some(trace) = self.trace_in(part).filter(|_| is_reached) {
                return self.step_through(part, trace, Key::PageDown);
            }
        }
        self.read_on()
    }

    pub(super) fn page_up(&mut self) -> Action {
        let behind = 0..self.clicker.passed.min(self.layout.parts.len()).min(self.parts.len());
        for part in behind.rev() {
            let is_reached = self.layout.parts[part].end > self.scroll;
            if let Some(trace) = self.trace_in(part).filter(|_| is_reached) {
                return self.step_through(part, trace, Key::PageUp);
            }
        }
        if self.scroll > 0 {
            self.scroll = self.scroll.saturating_sub(self.page_step());
        } else if self.page > 0 {
            self.turn_to(self.page - 1);
            (self.scroll, self.clicker.passed) = (usize::MAX / 2, usize::MAX);
        }
        Action::Stay
    }

    /// Scrolls on, and at the end of the page turns it.
    pub(super) fn read_on(&mut self) -> Action {
        if self.scroll < self.bottom() {
            self.scroll = (self.scroll + self.page_step()).min(self.bottom());
            return Action::Stay;
        }
        self.store.borrow_mut().finish(self.lesson(), self.page);
        // After the last page a message takes some rows, and the page stays at its end above them.
        self.scroll = self.layout.lines.len();
        self.next_page()
    }

    /// After a stepper, the same steps as text are passed over.
    pub(super) fn return_from_stepper(&mut self) {
        let Some(part) = self.clicker.open.take() else { return };
        let lines = self.layout.parts.get(part).cloned().unwrap_or_default();
        if self.clicker.went_back.get() {
            self.clicker.passed = part;
            self.scroll = self.scroll.min((lines.start + 3).saturating_sub(self.height));
        } else {
            self.clicker.passed = part + 1;
            self.scroll = self.scroll.max(lines.end.saturating_sub(3));
        }
    }
}
