//! Graph files. What does not fit the manual's grammar is refused, and so is what has two readings.

mod dot;
mod edges;
mod labels;
mod layouts;
mod lexer;
mod lines;
mod spreadsheet;
#[cfg(test)]
mod tests;

pub use layouts::Layout;

use super::Builder;
use crate::{error::Result, language::typed};

pub fn read(text: &str, layout: Option<Layout>) -> Result<Builder> {
    if layout.is_none() && dot::is_dot(text) {
        return dot::read(text);
    }
    let text = typed::plain(text);
    if let Some(layout) = layout {
        return layout.read(&text);
    }
    let builder = match spreadsheet::read(&text)? {
        Some(builder) => builder,
        None => edges::read(&text, false)?,
    };
    // pandas writes `2.0` in a column that has a blank, and `2` in one that has none.
    for long in builder.ids() {
        if let Some(short) = long.strip_suffix(".0").filter(|short| lines::is_whole(short) && builder.has(short)) {
            bail!("graph-spellings", short, long);
        }
    }
    Ok(builder)
}
