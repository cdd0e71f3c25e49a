//! Putting a drawing on a page, above a caption whose size on the page does not depend on the drawing's.

use super::{
    font::{Label, SMALL},
    geometry::{Area, Size, size},
    panel::Panel,
    scene::{Group, Mark, Scene},
};
use crate::{
    document::Page,
    language::words::{join, without_stray_spaces},
};

/// The smallest text that a class can read is 14 points. The rest is for the quirks of other Graphviz versions.
const LEGIBLE: f64 = 14.4;
pub const MIN_SCALE: f64 = LEGIBLE / SMALL;
/// A small drawing is enlarged no further than this.
pub const MAX_SCALE: f64 = 2.0;
pub const MARGIN: f64 = 8.0;
/// About the size that a caption has on the page.
const CAPTION_SIZE: f64 = 15.0;
/// Graphviz puts this much room around a graph's label.
const CAPTION_PADDING: Size = Size { width: 9.0, height: 4.5 };

/// A chart before it is put on its page, with its top left corner at 0, 0.
pub struct Drawing {
    pub extent: Size,
    pub marks: Vec<Mark>,
    /// What its caption must say, such as what is left out.
    pub caveats: Vec<String>,
    /// What it says as far as there is room, the most needed first.
    pub legend: Vec<String>,
}

/// A page with its caption.
pub struct Sheet {
    page: Size,
    pub caption: String,
    /// What the margins and the caption leave for the drawing.
    pub room: Size,
}

/// The sentences of the legend that fit on one line of this width together with the caveats, which come last.
pub fn one_line<'a>(caveats: &[String], legend: impl IntoIterator<Item = &'a String>, width: f64) -> String {
    let line = |kept: &[&String]| without_stray_spaces(&join(kept.iter().copied().chain(caveats), " "));
    let mut kept = Vec::new();
    for sentence in legend {
        kept.push(sentence);
        if Label::note(line(&kept)).sized(CAPTION_SIZE).extent().width > width {
            kept.pop();
        }
    }
    line(&kept)
}

fn caption_width(page: Size) -> f64 {
    page.width - 2.0 * (MARGIN + 2.0 * CAPTION_PADDING.width)
}

impl Sheet {
    pub fn new<'a>(page: Page, caveats: &[String], legend: impl IntoIterator<Item = &'a String>) -> Sheet {
        let page = size(page.width, page.height);
        let caption = one_line(caveats, legend, caption_width(page));
        let mut sheet = Sheet { page, caption, room: page.padded(-MARGIN, -MARGIN) };
        if let Some(caption) = sheet.caption_at(1.0) {
            sheet.room.height -= caption.extent().height + 2.0 * CAPTION_PADDING.height + MARGIN;
        }
        // Long caveats on a small page must still leave some.
        sheet.room.height = sheet.room.height.max(page.height / 4.0);
        sheet
    }

    /// The caption in the drawing's own units. None if there is nothing to say.
    fn caption_at(&self, scale: f64) -> Option<Panel> {
        // Some versions of Graphviz drop the fraction of a size in a label.
        let text_size = (LEGIBLE / scale - 0.01).ceil();
        // Lines break at the same words whatever the scale.
        let width = caption_width(self.page) * text_size / CAPTION_SIZE;
        let lines = Label::note(&self.caption).sized(text_size).wrap(width);
        if self.caption.is_empty() { None } else { Some(Panel::down_left(lines.into_iter().map(Panel::from), 0.0)) }
    }

    /// The caption and the margin for a drawing. One that is too large for the page is meant to be zoomed, and
    /// gets those of a larger page.
    pub fn caption_and_margin(&self, drawing: Size) -> (Option<Panel>, f64) {
        let scale = drawing.scale_within(self.room).clamp(MIN_SCALE, MAX_SCALE);
        (self.caption_at(scale), MARGIN / scale)
    }

    /// The drawing, whose top left corner is at 0, 0, with the caption below it and no more paper than they need.
    pub fn scene(&self, title: &str, drawing: Size, mut groups: Vec<Group>) -> Scene {
        let (caption, margin) = self.caption_and_margin(drawing);
        let mut whole = drawing;
        if let Some(caption) = caption {
            let extent = caption.extent();
            let (top, mut marks) = (drawing.height + 1.5 * margin, Vec::new());
            caption.draw(extent.at((drawing.width - extent.width) / 2.0, top), &mut marks);
            groups.push(Group::new("caption", marks));
            whole = size(drawing.width.max(extent.width), top + extent.height);
        }
        let centre = whole.at((drawing.width - whole.width) / 2.0, 0.0).centre;
        Scene { title: title.into(), area: Area { centre, size: whole.padded(margin, margin) }, groups }
    }
}
