//! A trace with a slider. Every frame is written out, so the page's script computes nothing.

use super::{
    elements::{button, listing, size_properties},
    xml,
};
use crate::{
    document::{Animation, Block, Frame, Trace, plain_text},
    error::Result,
    language::words::{clip, join},
    render::{ansi::on_paper, picture},
};
use serde_json::json;
use std::rc::Rc;

const STEPS: usize = 1000;
const STACK_FRAMES: usize = 12;

pub fn trace(trace: &Rc<dyn Trace>) -> Result<String> {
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
    let frames: Vec<Frame> = (0..steps).map(|at| trace.frame(at, STACK_FRAMES)).collect();
    let depth = frames.iter().map(|frame| frame.stack.len()).max().unwrap_or(1);
    let frames = frames.iter().map(|frame| {
        let stack: Vec<String> = frame.stack.iter().map(|call| clip(&plain_text(&call.text()), 80)).collect();
        json!({ "line": frame.line, "says": clip(&frame.sentence, 240), "stack": stack, "current": frame.current })
    });
    let (drawing, size) = picture::on_web_page(animation, &overview.title)?;
    let cut = if steps < trace.len() { Some(t!("page-steps-cut", steps)) } else { None };
    let notes: Vec<String> = cut.into_iter().chain(overview.left_out).chain([overview.summary.text]).collect();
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
