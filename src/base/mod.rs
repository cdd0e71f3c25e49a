//! What every layer uses: messages, errors, limits, values and the input reader.

#[macro_use]
pub mod lang;
#[macro_use]
pub mod error;
pub mod atomic;
pub mod decode;
pub mod files;
pub mod limits;
pub mod monitor;
pub mod signals;
pub mod typed;
pub mod value;
pub mod words;

pub use error::{Error, Result};
pub use value::{Outcome, Value};
