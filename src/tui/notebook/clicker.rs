//! PageDown and PageUp, which is all that a presenter's clicker has: they go through a lesson, each trace's steps too.

use super::{Notebook, Opened};
use crate::{
    document::Block,
    tui::{Action, stepper::Stepper},
};

impl Notebook {
    /// Opens the part's trace, if it has one.
    fn step_through(&mut self, part: usize, at_end: bool) -> Option<Action> {
        let trace = |block: &Block| if let Block::Trace(trace) = block { Some(trace.clone()) } else { None };
        let trace = self.parts[part].blocks.iter().find_map(trace)?;
        self.opened = Some(Opened::Trace(part));
        Some(Action::Open(Box::new(Stepper::in_lesson(trace, at_end))))
    }

    /// The height of the screen, less two lines of overlap.
    fn page_step(&self) -> usize {
        self.height.saturating_sub(2).max(1)
    }

    pub(super) fn page_down(&mut self) -> Action {
        let reached = self.layout.parts.partition_point(|lines| lines.start < self.scroll + self.height);
        let mut ahead = self.passed..reached.min(self.parts.len());
        ahead.find_map(|part| self.step_through(part, false)).unwrap_or_else(|| self.read_on())
    }

    pub(super) fn page_up(&mut self) -> Action {
        let above = self.layout.parts.partition_point(|lines| lines.end <= self.scroll);
        let passed = self.passed.min(self.layout.parts.len()).min(self.parts.len());
        if let Some(stepper) = (above..passed).rev().find_map(|part| self.step_through(part, true)) {
            return stepper;
        }
        if self.scroll > 0 {
            self.scroll = self.scroll.saturating_sub(self.page_step());
        } else if self.page > 0 {
            self.turn_to(self.page - 1);
            (self.scroll, self.passed) = (usize::MAX / 2, usize::MAX);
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
    pub(super) fn return_from_stepper(&mut self, part: usize, went_back: bool) {
        let lines = self.layout.parts.get(part).cloned().unwrap_or_default();
        if went_back {
            self.passed = part;
            self.scroll = self.scroll.min((lines.start + 3).saturating_sub(self.height));
        } else {
            self.passed = part + 1;
            self.scroll = self.scroll.max(lines.end.saturating_sub(3));
        }
    }
}
