//! The full screen, and which screen a request opens. Only `terminal` and `keyboard` touch the tty.

mod canvas;
mod conversation;
mod explorer;
mod field;
mod keyboard;
mod notebook;
mod screen;
mod stepper;
mod table_stepper;
mod terminal;

pub use notebook::Notebook;
pub use terminal::run;

use crate::{
    error::Result,
    request::{Context, Request},
};
use canvas::Canvas;
use conversation::{Conversation, OnAnswer};
use explorer::Explorer;
use keyboard::Key;
use screen::{Action, Screen, move_cursor};
use stepper::Stepper;
use table_stepper::TableStepper;

/// The screen that suits a request: a stepper, a conversation, or else the explorer.
pub fn open(request: &Request, context: &Context, on_answer: OnAnswer) -> Result<Box<dyn Screen>> {
    if let Some(dialogue) = request.dialogue(context)? {
        return Ok(Box::new(Conversation::new(dialogue, on_answer)?));
    }
    if let Some(stepped) = request.stepped() {
        let report = stepped.run(context)?.report()?;
        return match (report.trace(), report.worked_table()) {
            (Some(trace), _) => Ok(Box::new(Stepper::new(trace.clone()))),
            (_, Some(table)) => Ok(Box::new(TableStepper::new(&request.subject().game, table.clone()))),
            _ => bail!("no-steps"),
        };
    }
    Ok(Box::new(Explorer::new(request.explore(context)?)?))
}
