//! `new`: starts a lesson or a game from a template.

use super::console::Console;
use crate::{document::Block, error::Result, games, language::shell::quote, notebook::course, system::atomic};
use std::{io::Write, path::Path};

pub fn new(file: &Path, console: &Console) -> Result<()> {
    console.only_text()?;
    if file.symlink_metadata().is_ok() {
        return Err(error!("new-exists").at(file.display()));
    }
    let name = file.display().to_string();
    let extension = file.extension().map(|extension| extension.to_string_lossy().to_lowercase());
    if extension.is_some_and(|extension| !["md", "markdown", "py"].contains(&extension.as_str())) {
        return Err(error!("new-extension").at(name));
    }
    let (template, next) = if games::is_python_file(&name) {
        (course::game_template(), t!("new-game-written", file = quote(&name)))
    } else {
        (course::template(), t!("new-written", file = quote(&name)))
    };
    atomic::write(file, |out| Ok(out.write_all(template.as_bytes())?))?;
    console.tell(&[Block::say(next)]);
    Ok(())
}
