//! What a reader is shown before a lesson may run a Python file.

use crate::{
    document::{Block, Listing, Role},
    host::scripts::Script,
};

/// The warning, and the whole file.
pub fn blocks(script: &Script) -> Vec<Block> {
    let path = script.path.as_ref().map_or(script.name.clone(), |path| path.display().to_string());
    // Python takes a lone carriage return for the end of a line, and so of a comment.
    let source = script.source.replace("\r\n", "\n").replace('\r', "\n");
    vec![Block::styled(Role::Mark, t!("trust-warning", path)), Block::Listing(Listing::code("python", &source))]
}
