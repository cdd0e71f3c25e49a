//! The front end of a live page: the engine as WebAssembly, which takes a job as JSON and answers in JSON.

mod conversation;
mod exports;
mod help;
mod session;

use crate::{
    host::files::Texts,
    language::{Code, Lang, OutcomeNotation},
};
use serde::{Deserialize, Serialize};

/// The program and the engine both hold this. It differs if they were built from different sources.
pub const BUILD: &str = concat!("grundy build ", env!("GRUNDY_SOURCES"));

/// How a page was exported. Its engine then runs a cell as the program did.
#[derive(Deserialize, Serialize)]
pub struct Settings {
    pub build: String,
    pub lang: Lang,
    pub code: Code,
    pub notation: OutcomeNotation,
    pub seed: Option<u64>,
    pub files: Texts,
}
