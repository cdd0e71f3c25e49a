//! The full screen. A screen is state that keys change, and a view that draws it; only `terminal` and `keyboard` touch the tty.

mod app;
mod canvas;
mod consent;
mod conversation;
mod explorer;
mod field;
mod keyboard;
mod notebook;
mod prediction;
mod stepper;
mod table_stepper;
mod terminal;

pub use notebook::Notebook;
pub use terminal::run;

use crate::{
    document::Report,
    error::Result,
    render::Format,
    request::{Context, Request},
};
use canvas::Canvas;
use std::{path::Path, time::Duration};

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    BackTab,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    /// Lines to scroll by.
    Wheel(isize),
}

pub enum Action {
    Stay,
    Say(String),
    Open(Box<dyn Screen>),
    Close,
}

pub trait Screen {
    /// An error is shown, and the screen stays.
    fn key(&mut self, key: Key) -> Result<Action>;

    fn draw(&mut self, canvas: &mut Canvas);

    /// Keys and what they do, the most useful first: the footer has as many as fit, and the help all.
    fn keys(&self) -> Vec<(&'static str, String)>;

    /// While it takes text, `?` and `q` are just letters.
    fn is_typing(&self) -> bool {
        false
    }

    /// Work that no key asked for. It is called before each frame, and whenever `pause` passes.
    fn refresh(&mut self, _idle: bool) -> Result<Action> {
        Ok(Action::Stay)
    }

    fn pause(&self) -> Duration {
        Duration::from_millis(300)
    }
}

/// Writes a report to a file. The command line provides it, since it may have to run Graphviz.
pub type Save = fn(&Report, &str, Format, &Path) -> Result<()>;

/// The screen that suits a request: a stepper, a conversation, or else the explorer.
pub fn open(request: &Request, context: &Context, on_answer: conversation::OnAnswer) -> Result<Box<dyn Screen>> {
    if let Some(dialogue) = request.dialogue(context)? {
        return Ok(Box::new(conversation::Conversation::new(dialogue, on_answer)?));
    }
    if matches!(request, Request::Trace(_) | Request::Table(_)) || request.records_call() {
        let report = request.stepped().run(context)?;
        return match (report.trace(), report.worked_table()) {
            (Some(trace), _) => Ok(Box::new(stepper::Stepper::new(trace.clone()))),
            (_, Some(table)) => Ok(Box::new(table_stepper::TableStepper::new(&request.subject().game, table.clone()))),
            _ => bail!("no-steps"),
        };
    }
    Ok(Box::new(explorer::Explorer::new(request.explore(context)?)?))
}

/// Where the keys that every list shares move a cursor, with `page` rows to a screen.
fn moved(key: Key, at: usize, last: usize, page: usize) -> Option<usize> {
    let to = match key {
        Key::Up | Key::Char('k') => at.saturating_sub(1),
        Key::Down | Key::Char('j') => at + 1,
        Key::PageUp => at.saturating_sub(page.max(1)),
        Key::PageDown => at + page.max(1),
        Key::Home => 0,
        Key::End => last,
        Key::Wheel(by) => at.saturating_add_signed(by),
        _ => return None,
    };
    Some(to.min(last))
}
