//! How a command that ran to its end came out, which decides its exit code.

#[derive(PartialEq)]
pub enum Ending {
    Done,
    FoundFault,
    /// `stress` found no fault, but tried too little to say that there is none.
    Inconclusive,
}
