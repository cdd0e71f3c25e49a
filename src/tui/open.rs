//! Opening a request on the full screen.

use super::{
    Screen,
    conversation::{Conversation, OnAnswer},
    explorer::Explorer,
    stepper::Stepper,
    table_stepper::TableStepper,
};
use crate::{
    error::Result,
    request::{Context, Request},
};

/// The screen that suits a request: a stepper, a conversation, or else the explorer.
pub fn open(request: &Request, context: &Context, on_answer: OnAnswer) -> Result<Box<dyn Screen>> {
    if let Some(dialogue) = request.dialogue(context)? {
        return Ok(Box::new(Conversation::new(dialogue, on_answer)?));
    }
    if request.has_steps() {
        let report = request.stepped().run(context)?.report()?;
        return match (report.trace(), report.worked_table()) {
            (Some(trace), _) => Ok(Box::new(Stepper::new(trace.clone()))),
            (_, Some(table)) => Ok(Box::new(TableStepper::new(&request.subject().game, table.clone()))),
            _ => bail!("no-steps"),
        };
    }
    Ok(Box::new(Explorer::new(request.explore(context)?)?))
}
