//! Each kind of block as HTML.

use super::{
    card,
    elements::{button, figure, inline, listing, preformatted, prose, size_properties, table},
};
use crate::{
    document::{Animation, Block, CellOutput, Frame, Marker, Nest, Trace, Tree, plain_text},
    error::Result,
    language::words::{clip, join, without_stray_spaces},
    render::{ansi::on_paper, escape::xml, picture},
};
use serde_json::json;
use std::rc::Rc;

const STEPS: usize = 1000;
const STACK_FRAMES: usize = 12;

fn block(block: &Block) -> Result<String> {
    Ok(match block {
        Block::Heading(level, text) => format!("<h{level}>{}</h{level}>", inline(text)),
        Block::Paragraph(text) => format!("<p>{}</p>", prose(text)),
        Block::Nested(nests, inside) => nested(nests, inside)?,
        Block::Rule => "<hr>".into(),
        Block::Note(text) => format!(r#"<p class="note">{}</p>"#, prose(&spans![text.as_str()])),
        Block::Picture(lines) => preformatted(lines),
        Block::Figure(position) | Block::Sketch(position, _) => figure(position, false),
        Block::Unbroken(line) => preformatted(&[spans![line.as_str()]]),
        Block::Listing(code) => listing(code),
        Block::Table(rows) => table(rows),
        Block::Command(command) => format!(r#"<p class="command"><code>grundy {}</code></p>"#, xml(command)),
        Block::Cell(output) => cell(output)?,
        Block::Restated(_) => String::new(),
        Block::Folded(folded) => {
            let class = if folded.elsewhere.is_some() { r#" class="program""# } else { "" };
            let summary = inline(&folded.summary);
            format!("<details{class}><summary>{summary}</summary>{}</details>", blocks(&folded.blocks)?)
        }
        Block::Room(lines) => format!(r#"<div class="room" style="--lines:{lines}"></div>"#),
        Block::Quiz(quiz) => card::html(quiz, blocks)?,
        Block::Trace(trace) => stepped_trace(trace)?,
        Block::Tree(drawn) => tree(drawn)?,
    })
}

fn cell(cell: &CellOutput) -> Result<String> {
    let (key, command, kind) = (xml(&cell.key), xml(&cell.command), format!("{:?}", cell.kind).to_lowercase());
    let inside = blocks(&cell.blocks)?;
    Ok(format!(r#"<div class="cell" data-key="{key}" data-command="{command}" data-kind="{kind}">{inside}</div>"#))
}

/// A game tree that can be zoomed. Its legend is the page's own text, so it stays in view and wraps.
fn tree(tree: &Tree) -> Result<String> {
    let buttons = [
        button("in", t!("page-zoom-in"), "+"),
        button("out", t!("page-zoom-out"), "−"),
        button("fit", t!("page-fit"), "⤢"),
    ];
    let (scene, caption) = picture::tree_and_caption(tree)?;
    Ok(format!(
        r#"<figure class="tree" style="{}" aria-label="{}"><div class="tools">{}</div><div class="view" tabindex="0">{}</div><figcaption>{}</figcaption></figure>"#,
        size_properties(scene.area.size),
        xml(&tree.title),
        buttons.join(""),
        scene.svg(),
        xml(&caption)
    ))
}

/// A trace with a slider. Every frame is written out, so the page's script computes nothing.
fn stepped_trace(trace: &Rc<dyn Trace>) -> Result<String> {
    let (text, summary) = (join(on_paper(&Block::Trace(trace.clone())).lines().map(xml), "\n"), t!("page-as-text"));
    let Ok(animation) = trace.animation(trace.len().min(STEPS)) else {
        // It is too large to draw.
        return Ok(format!("<pre>{text}</pre>"));
    };
    // A closed <details> is not printed, so paper gets a copy of its own.
    Ok(format!(
        r#"{}<details class="on-screen"><summary>{summary}</summary><pre>{text}</pre></details><pre class="on-paper">{text}</pre>"#,
        stepper(trace.as_ref(), &animation)?
    ))
}

fn stepper(trace: &dyn Trace, animation: &Animation) -> Result<String> {
    let (overview, steps) = (trace.overview(), animation.current.len());
    let mut frames: Vec<Frame> = (0..steps).map(|at| trace.frame(at, STACK_FRAMES)).collect();
    frames.iter_mut().for_each(|frame| frame.sentence = clip(&frame.sentence, 240));
    // The result comes only with the last step, so that a class can predict it.
    frames[steps - 1].sentence += &format!(" {}", overview.summary.text);
    let depth = frames.iter().map(|frame| frame.stack.len()).max().unwrap_or(1);
    let frames = frames.iter().map(|frame| {
        let stack: Vec<String> = frame.stack.iter().map(|call| clip(&plain_text(&call.text()), 80)).collect();
        json!({ "line": frame.line, "says": without_stray_spaces(&frame.sentence), "stack": stack, "current": frame.current })
    });
    let (drawing, size) = picture::on_web_page(animation, &overview.title)?;
    let cut = if steps < trace.len() { Some(t!("page-steps-cut", steps)) } else { None };
    let notes: Vec<String> = overview.notes.into_iter().chain(cut).chain(overview.left_out).collect();
    Ok(format!(
        r#"<div class="stepper" tabindex="0" style="{};--depth:{depth}" data-frames="{}">
<div class="controls">{}<input type="range" min="0" max="{}" value="0" aria-label="{}">{}<output></output></div>
<p class="says" aria-live="polite"></p>
<div class="panes"><div class="film">{drawing}</div>{}<div class="calls"><h4>{}</h4><ol class="stack"></ol></div></div>
<p class="note">{}</p></div>"#,
        size_properties(size),
        xml(&frames.collect::<serde_json::Value>().to_string()),
        button("back", t!("page-back"), "←"),
        steps.saturating_sub(1),
        xml(&overview.title),
        button("forward", t!("page-forward"), "→"),
        listing(&trace.listing()),
        overview.stack_title,
        xml(&notes.join(" ")),
    ))
}

/// Each block has its own copy of what it is inside, so that a page can be split between any two.
fn nested(nests: &[Nest], inside: &Block) -> Result<String> {
    let Some((nest, deeper)) = nests.split_first() else { return block(inside) };
    if nest.marker == Marker::Quote {
        let class = if nest.opens { "" } else { r#" class="continued""# };
        return Ok(format!("<blockquote{class}>{}</blockquote>", nested(deeper, inside)?));
    }
    let tick_box = |is_ticked: bool| if is_ticked { "☑" } else { "☐" };
    // A tick box takes the place of a bullet, but follows a number.
    let (marker, tick) = match nest.marker {
        _ if !nest.opens => Default::default(),
        Marker::Item { number: None, ticked } => (ticked.map_or("•", tick_box).into(), String::new()),
        Marker::Item { number: Some(n), ticked: Some(ticked) } => (format!("{n}."), format!("{} ", tick_box(ticked))),
        _ => (nest.marker.text(), String::new()),
    };
    let (class, id) = match &nest.marker {
        Marker::Footnote(note) if nest.opens => ("item footnote", format!(r#" id="note-{}""#, note.number)),
        Marker::Footnote(_) => ("item footnote", String::new()),
        _ => ("item", String::new()),
    };
    let attributes = format!(r#"class="{class}" data-marker="{marker}"{id}"#);
    Ok(match (deeper, inside) {
        ([], Block::Paragraph(text)) => format!("<p {attributes}>{tick}{}</p>", prose(text)),
        _ => format!("<div {attributes}>{tick}{}</div>", nested(deeper, inside)?),
    })
}

pub fn blocks(blocks: &[Block]) -> Result<String> {
    blocks.iter().map(|one| Ok(block(one)? + "\n")).collect()
}
