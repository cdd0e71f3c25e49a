//! Pages of HTML that work offline. Their script knows nothing of games: it shows what was worked out here, or by
//! the same code as WebAssembly.

mod blocks;
mod card;
mod course;
mod elements;
mod page;

pub use blocks::blocks;
pub use course::{Example, IndexEntry, IndexPart, index, playground};
pub use page::{Engine, EngineScript, Site, engine_script};

use super::escape::xml;
use crate::{
    document::{Block, Handout, plain_text},
    error::Result,
};
use elements::link;

/// A link to each page that has a heading.
fn contents(handout: &Handout) -> String {
    let item = |(page, number): (&Vec<Block>, usize)| match page.first()? {
        Block::Heading(_, title) => {
            Some(format!(r##"<li><a href="#page-{number}">{}</a></li>"##, xml(&plain_text(title))))
        }
        _ => None,
    };
    let items: String = handout.pages.iter().zip(1..).filter_map(item).collect();
    let summary = t!("page-contents");
    format!(
        r#"<nav class="contents"><details><summary>{summary}</summary><ol>{items}</ol></details><p class="done"><span></span></p></nav>"#
    )
}

pub fn handout(handout: &Handout, site: &Site) -> Result<String> {
    let mut main = String::new();
    for (page, number) in handout.pages.iter().zip(1..) {
        main += &format!("<section id=\"page-{number}\">\n{}</section>\n", blocks(page)?);
    }
    let links: String = handout.links.iter().map(|(label, file)| format!("<li>{}</li>", link(label, file))).collect();
    main += &format!(r#"<ul class="links">{links}</ul>"#);
    let (class, before, after) = match (handout.is_sheet, site.lessons.is_empty()) {
        (true, _) => ("sheet", String::new(), String::new()),
        (false, true) => ("result", page::show_bar(), String::new()),
        (false, false) => ("lesson", page::show_bar() + &contents(handout), course::results_panel()),
    };
    Ok(page::page(&handout.title, class, &format!("{before}\n<main>\n{main}{after}\n</main>"), site))
}
