//! How a command that ran to its end came out, which decides its exit code.

use super::console::Console;
use crate::document::CommandResult;
#[derive(PartialEq)]
pub enum Ending {
    Done,
    FoundFault,
    /// `stress` found no fault, but tried too little to say that there is none.
    Inconclusive,
}

/// A recursion that failed is a fault that was found. Output that is not text may have had no place to say why.
pub fn of_result(result: &dyn CommandResult, console: &Console) -> Ending {
    let Some(fault) = result.fault() else { return Ending::Done };
    if !console.is_text_on_stdout() {
        console.tell(&[fault]);
    }
    Ending::FoundFault
}
