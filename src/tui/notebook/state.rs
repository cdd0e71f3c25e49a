//! What the notebook holds while a lesson is read.

use super::contents::Contents;
use crate::{
    document::{Block, Content, Text},
    error::Result,
    host::{Stamp, files, scripts::Trust},
    language::Code,
    notebook::{Lesson, Question, Runner, course},
    render::Format,
    system::store::Store,
    tui::{Action, field::Field},
};
use std::{
    cell::{Cell, RefCell},
    ops::Range,
    path::Path,
    rc::Rc,
};

/// Writes a result to a file. The command line provides it, since it may have to run Graphviz.
pub type Save = fn(&Content, &str, Format, &Path) -> Result<()>;

/// A cell or a question that can be selected.
#[derive(Clone, Default)]
pub struct Slot {
    /// The key of its stored progress.
    pub key: String,
    pub command: String,
    /// None for a scratch cell.
    pub original: Option<String>,
    /// A question has no command.
    pub question: Option<Question>,
}

/// How far a page's traces have been stepped through.
#[derive(Default)]
pub struct Clicker {
    /// The traces in the parts before this one have been stepped through.
    pub passed: usize,
    /// The part whose stepper is open.
    pub open: Option<usize>,
    /// Set by that stepper if it is left past its first step.
    pub went_back: Rc<Cell<bool>>,
}

pub enum Mode {
    Reading,
    /// A command is being typed: for the selected cell, or for a new one.
    Editing {
        field: Field,
        new: bool,
    },
    /// A file name is being typed, and whether replacing that file has been asked about.
    Saving {
        field: Field,
        warned: bool,
    },
    Contents(Contents),
}

/// A piece of the page: prose, or a cell with its output.
pub struct Part {
    pub slot: Option<Slot>,
    pub blocks: Vec<Block>,
}

/// The page at one width.
#[derive(Default)]
pub struct PageLayout {
    pub width: usize,
    pub lines: Vec<Text>,
    /// The lines of each part.
    pub parts: Vec<Range<usize>>,
}

pub struct Notebook {
    pub runner: Rc<Runner>,
    pub store: Rc<RefCell<Store>>,
    pub save: Save,
    pub page: usize,
    pub parts: Vec<Part>,
    /// The parts must be run again before the next frame.
    pub stale: bool,
    /// The language that their listings are in, which a stepper may have changed since.
    pub code: Code,
    /// What is folded on this page is shown.
    pub unfolded: bool,
    pub layout: PageLayout,
    pub scroll: usize,
    pub height: usize,
    pub clicker: Clicker,
    /// The part that keys act on, and whether it must be scrolled to.
    pub selected: Option<usize>,
    pub scroll_to_selected: bool,
    pub mode: Mode,
    pub stamp: Option<Stamp>,
    /// The Python files that the reader has agreed to run. The screen that asks adds to them.
    pub trust: Rc<RefCell<Trust>>,
}

pub fn stamp(lesson: &Lesson) -> Option<Stamp> {
    files::stamp(lesson.path.as_ref()?)
}

impl Notebook {
    /// Opens on the page where the learner stopped, unless `page` says otherwise.
    pub fn new(runner: Runner, store: Store, page: Option<usize>, contents_first: bool, save: Save) -> Result<Self> {
        let (page, stamp) = (page.unwrap_or(store.record(&runner.lesson).page), stamp(&runner.lesson));
        let trust = Rc::new(RefCell::new(runner.lesson.files.trust.clone()));
        let (runner, store) = (Rc::new(runner), Rc::new(RefCell::new(store)));
        let mut notebook = Notebook {
            runner,
            store,
            save,
            page,
            parts: Vec::new(),
            stale: true,
            code: Code::current(),
            unfolded: false,
            layout: PageLayout::default(),
            scroll: 0,
            height: 1,
            clicker: Clicker::default(),
            selected: None,
            scroll_to_selected: false,
            mode: Mode::Reading,
            stamp,
            trust,
        };
        notebook.turn_to(page);
        if contents_first {
            notebook.mode = Mode::Contents(Contents::new(notebook.lesson(), notebook.page)?);
        }
        Ok(notebook)
    }

    pub fn lesson(&self) -> &Lesson {
        &self.runner.lesson
    }

    pub fn last_page(&self) -> usize {
        self.lesson().pages.len() - 1
    }

    pub fn turn_to(&mut self, page: usize) {
        (self.page, self.scroll, self.selected, self.stale) = (page.min(self.last_page()), 0, None, true);
        (self.unfolded, self.clicker) = (false, Clicker::default());
        self.store.borrow_mut().visit(self.lesson(), self.page);
    }

    pub fn load(&mut self, lesson: Lesson) {
        self.stamp = stamp(&lesson);
        self.runner = Rc::new(Runner::new(lesson.trusting(&self.trust.borrow()), self.runner.seed));
        (self.page, self.stale) = (self.page.min(self.last_page()), true);
    }

    pub fn bottom(&self) -> usize {
        self.layout.lines.len().saturating_sub(self.height)
    }

    pub fn next_page(&mut self) -> Action {
        if self.page < self.last_page() {
            self.turn_to(self.page + 1);
            return Action::Stay;
        }
        Action::Say(match course::names().skip_while(|name| *name != self.lesson().id).nth(1) {
            Some(next) => t!("lesson-end-next", next),
            None => t!("lesson-end"),
        })
    }
}
