//! Lines to a terminal. Only the terminal's own colours are used, so they suit light and dark themes.

use super::text::TextOptions;
use crate::{
    document::{Block, Role, Span},
    error::Result,
};
use itertools::Itertools;
use owo_colors::{OwoColorize, Style};
use std::io::Write;

fn style(role: Role) -> Style {
    let style = Style::new();
    match role {
        Role::Plain | Role::Maths => style,
        Role::Struck => style.strikethrough(),
        Role::Strong => style.bold(),
        Role::Emphasis => style.italic(),
        Role::Code | Role::Source => style.cyan(),
        Role::Heading => style.blue().bold(),
        Role::Win | Role::Literal => style.green(),
        Role::Draw | Role::Keyword => style.blue(),
        Role::Loss => style.red(),
        Role::Mark => style.magenta().bold(),
        Role::Faint => style.dimmed(),
        Role::Error => style.red().bold(),
    }
}

pub fn line(line: &[Span], colour: bool) -> String {
    let end = line.iter().rposition(|span| !span.text.trim().is_empty()).map_or(0, |last| last + 1);
    let spans = line[..end].iter().enumerate().map(|(index, span)| {
        let text = if index + 1 == end { span.text.trim_end() } else { &span.text };
        if colour { text.style(style(span.role)).to_string() } else { text.into() }
    });
    spans.collect()
}

pub fn write(blocks: &[Block], options: TextOptions, out: &mut dyn Write) -> Result<()> {
    let mut written = Ok(());
    options.emit(blocks, &mut |text| {
        written = writeln!(out, "{}", line(&text, options.colour));
        written.is_ok()
    });
    Ok(written?)
}

/// Blocks as plain text, for a code block on a page.
pub fn on_paper(block: &Block) -> String {
    let lines = TextOptions::PAPER.lines(std::slice::from_ref(block));
    lines.iter().map(|text| line(text, false)).join("\n")
}
