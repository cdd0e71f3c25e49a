//! Graph files. What does not fit the manual's grammar is refused, and so is what has two readings.

mod dot;
mod dot_tokens;
mod edges;
mod layouts;
mod lines;
mod spreadsheet;

pub use layouts::layout_and_file;

use super::Builder;
use crate::{error::Result, language::typed};

pub fn read(text: &str, layout: Option<layouts::Layout>) -> Result<Builder> {
    let plain = typed::plain(text);
    if let Some(layout) = layout {
        return layout(&plain);
    }
    if let Some(builder) = dot::read(text, &plain)? {
        return Ok(builder);
    }
    let builder = match spreadsheet::read(&plain)? {
        Some(builder) => builder,
        None => edges::read(&plain, false)?,
    };
    // pandas writes `2.0` in a column that has a blank, and `2` in one that has none.
    for long in builder.names.ids() {
        if let Some(short) = long.strip_suffix(".0").filter(|short| lines::is_whole(short) && builder.names.has(short))
        {
            bail!("graph-spellings", short, long);
        }
    }
    Ok(builder)
}
