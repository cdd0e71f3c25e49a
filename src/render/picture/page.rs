//! Putting a drawing on a page, above a caption whose size on the page does not depend on the drawing's.

use super::{
    font::{Label, SMALL},
    geometry::{Area, Size, size},
    panel::Panel,
    scene::{Align, Group, Mark, Scene},
};
use crate::{document::Page, language::words::without_stray_spaces};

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
    /// The paragraphs of its caption. Empty ones are left out.
    pub caption: Vec<String>,
}

/// A page with its caption.
pub struct Sheet {
    page: Size,
    /// In bold, at the start of the first paragraph.
    title: String,
    pub paragraphs: Vec<String>,
    /// What the margins and the caption leave for the drawing.
    pub room: Size,
}

impl Sheet {
    pub fn new(page: Page, title: String, mut paragraphs: Vec<String>) -> Sheet {
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        let page = size(page.width, page.height);
        let mut sheet = Sheet { page, title, paragraphs, room: page.padded(-MARGIN, -MARGIN) };
        if let Some(caption) = sheet.caption_at(1.0, 0.0) {
            sheet.room.height -= caption.extent().height + 2.0 * CAPTION_PADDING.height + MARGIN;
        }
        // A long caption on a small page must still leave some.
        sheet.room.height = sheet.room.height.max(page.height / 4.0);
        sheet
    }

    /// The caption as lines of text of this size, within `width`. None if there is nothing to say.
    fn typeset(&self, text_size: f64, width: f64) -> Option<Panel> {
        let left = |label: Label| Panel::from(label).aligned(Align::Left);
        let title = Label::small(&self.title).sized(text_size).bold();
        let mut indent = title.extent().width + text_size;
        let mut lines: Vec<Panel> = Vec::new();
        if self.title.is_empty() {
            indent = 0.0;
        } else if self.paragraphs.is_empty() || indent > width / 2.0 {
            lines.extend(title.wrap(width, 0.0).into_iter().map(left));
            indent = 0.0;
        }
        for paragraph in &self.paragraphs {
            for line in Label::note(without_stray_spaces(paragraph)).sized(text_size).wrap(width, indent) {
                if indent > 0.0 {
                    let title = left(title.clone()).at_least(size(indent, 0.0));
                    lines.push(Panel::across(vec![title, left(line)], 0.0).aligned(Align::Left));
                    indent = 0.0;
                } else {
                    lines.push(left(line));
                }
            }
        }
        if lines.is_empty() { None } else { Some(Panel::down(lines, 0.0)) }
    }

    /// The caption in the drawing's own units.
    fn caption_at(&self, scale: f64, drawing_width: f64) -> Option<Panel> {
        // Some versions of Graphviz drop the fraction of a size in a label.
        let text_size = (LEGIBLE / scale - 0.01).ceil();
        // Lines break at the same words whatever the scale.
        let page_width = (self.page.width - 2.0 * (MARGIN + 2.0 * CAPTION_PADDING.width)) * text_size / CAPTION_SIZE;
        self.typeset(text_size, page_width.max(drawing_width - 4.0 * CAPTION_PADDING.width))
    }

    /// The caption and the margin for a drawing. One that is too large for the page is meant to be zoomed, and
    /// gets those of a larger page.
    pub fn caption_and_margin(&self, drawing: Size) -> (Option<Panel>, f64) {
        let scale = drawing.scale_within(self.room).clamp(MIN_SCALE, MAX_SCALE);
        (self.caption_at(scale, drawing.width), MARGIN / scale)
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
