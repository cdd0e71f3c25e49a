//! Each kind of block as HTML.

use super::{
    prose::{inline, listing, preformatted, prose, table},
    quiz::quiz,
    stepper,
    tree::{measures, tree},
    xml,
};
use crate::{
    document::{Block, Figure, Marker, Nest, plain_text},
    error::Result,
    language::words::join,
    render::{
        picture::Scene,
        text::{FIGURE_ROWS, TextOptions},
    },
};

fn block(block: &Block) -> Result<String> {
    Ok(match block {
        Block::Heading(level, text) => format!("<h{level}>{}</h{level}>", inline(text)),
        Block::Paragraph(text) => format!("<p>{}</p>", prose(text)),
        Block::Nested(nests, inside) => nested(nests, inside)?,
        Block::Rule => "<hr>".into(),
        Block::Item { depth, marker, text } => format!(
            r#"<p class="item" style="--depth:{depth}" data-marker="{}">{}</p>"#,
            xml(&marker.replace('-', "•")),
            prose(text)
        ),
        Block::Note(text) => format!(r#"<p class="note">{}</p>"#, prose(&spans![text.as_str()])),
        Block::Picture(lines) => preformatted(lines),
        Block::Figure(position) => figure(position),
        Block::Unbroken(line) => preformatted(&[spans![line.as_str()]]),
        Block::Listing(code) => listing(code),
        Block::Table(rows) => table(rows),
        Block::Command(command) => format!(r#"<p class="command"><code>grundy {}</code></p>"#, xml(command)),
        Block::Cell(inside) => format!(r#"<div class="cell">{}</div>"#, blocks(inside)?),
        Block::Folded(folded) => {
            let class = if folded.elsewhere.is_some() { r#" class="program""# } else { "" };
            format!(
                "<details{class}><summary>{}</summary>{}</details>",
                inline(&folded.summary),
                blocks(&folded.blocks)?
            )
        }
        Block::Room(lines) => format!(r#"<div class="room" style="--lines:{lines}"></div>"#),
        Block::Quiz(card) => quiz(card, blocks)?,
        Block::Trace(trace) => stepper::trace(trace)?,
        Block::Tree(drawn) => tree(drawn)?,
    })
}

/// A drawing, with the terminal's text as its alternative. What is too large to draw stays text.
fn figure(figure: &Figure) -> String {
    let lines = TextOptions::PAPER.figure(figure, FIGURE_ROWS);
    let Some(scene) = Scene::of_figure(figure, join(lines.iter().map(|line| plain_text(line)), "\n")) else {
        return preformatted(&lines);
    };
    format!(r#"<div class="figure" style="{}">{}</div>"#, measures(scene.area.size), scene.svg())
}

/// Each block has its own copy of what it is inside, so that a page can be split between any two.
fn nested(nests: &[Nest], inside: &Block) -> Result<String> {
    let Some((nest, deeper)) = nests.split_first() else { return block(inside) };
    if nest.marker == Marker::Quote {
        let class = if nest.opens { "" } else { r#" class="continued""# };
        return Ok(format!("<blockquote{class}>{}</blockquote>", nested(deeper, inside)?));
    }
    let (mut class, mut marker, mut id, mut tick) = ("item", String::new(), String::new(), "");
    match &nest.marker {
        Marker::Item { number, ticked } if nest.opens => {
            marker = number.map_or("•".into(), |number| format!("{number}."));
            tick = ticked.map_or("", |is_ticked| if is_ticked { "☑" } else { "☐" });
        }
        Marker::Footnote(note) => {
            class = "item footnote";
            if nest.opens {
                (marker, id) = (nest.marker.text(), format!(r#" id="note-{}""#, note.number));
            }
        }
        other if nest.opens => marker = other.text(),
        _ => {}
    }
    if !tick.is_empty() && marker == "•" {
        marker = std::mem::take(&mut tick).into();
    }
    let tick = if tick.is_empty() { String::new() } else { format!("{tick} ") };
    let attributes = format!(r#"class="{class}" style="--depth:1" data-marker="{marker}"{id}"#);
    Ok(match (deeper, inside) {
        ([], Block::Paragraph(text)) => format!("<p {attributes}>{tick}{}</p>", prose(text)),
        _ => format!("<div {attributes}>{tick}{}</div>", nested(deeper, inside)?),
    })
}

pub fn blocks(blocks: &[Block]) -> Result<String> {
    blocks.iter().map(|one| Ok(block(one)? + "\n")).collect()
}
