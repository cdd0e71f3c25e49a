//! A trace as slides of one size: the step's number, the tree, the step's sentence and a legend.

use super::{
    animation::DrawnAnimation,
    font::Label,
    geometry::{Area, Size, point, size},
    page::{MAX_SCALE, MIN_SCALE, one_line},
    palette::{self, Pen},
    scene::{ARROWHEAD, Align, Curve, Group, Mark, Scene},
};
use crate::{
    document::{Animation, Extra, Overview, PictureOptions, Trace},
    error::Result,
    language::words::{clip, count},
    limits,
};

const MARGIN: f64 = 12.0;
const HEADING_SIZE: f64 = 16.0;
const SENTENCE_SIZE: f64 = 19.0;
const LEGEND_SIZE: f64 = 14.5;
/// A tree that is nearly large enough is better left with all of the room.
const NEEDS_CLOSE_UP: f64 = 0.8 * MIN_SCALE;
const LEADING: f64 = 1.25;
/// Between two calls in a close-up.
const CALL_GAP: f64 = 30.0;

pub struct Slides<'a> {
    trace: &'a dyn Trace,
    animation: Animation,
    drawn: DrawnAnimation,
    page: Size,
    /// Where the tree goes on the page.
    room: Area,
    /// Where the stack is drawn again, if the tree is too small to read.
    close_up: Option<Area>,
    /// By step, in lines.
    sentences: Vec<Vec<Label>>,
    legend: Vec<Label>,
}

fn height(lines: &[Label]) -> f64 {
    lines.iter().map(|line| line.size * LEADING).sum()
}

impl<'a> Slides<'a> {
    pub fn new(trace: &'a dyn Trace, options: &PictureOptions) -> Result<Slides<'a>> {
        let (steps, options) = (trace.len(), options.checked()?);
        if steps > limits::FRAMES {
            return Err(over_limit!("frames-too-many", most = count(limits::FRAMES)));
        }
        let page = size(options.page.width, options.page.height);
        let width = page.width - 2.0 * MARGIN;
        let Overview { legend, unfinished, .. } = trace.overview();
        let sentence = |at: usize| {
            let ending = unfinished.as_deref().filter(|_| at + 1 == steps).unwrap_or_default();
            let text = format!("{} {}", clip(&trace.frame(at, 0).sentence, 200), clip(ending, 200));
            Label::small(text).sized(SENTENCE_SIZE).wrap(width)
        };
        let sentences: Vec<Vec<Label>> = (0..steps).map(sentence).collect();
        let mut legend = Label::note(one_line(&[], &legend, width)).sized(LEGEND_SIZE).wrap(width);
        if options.hide.contains(&Extra::Legend) {
            legend.clear();
        }
        let top = MARGIN + HEADING_SIZE * LEADING;
        let below = sentences.iter().map(|lines| height(lines)).fold(0.0, f64::max) + height(&legend) + 1.5 * MARGIN;
        let mut room = size(width, (page.height - top - below).max(page.height / 4.0)).at(MARGIN, top);
        let animation = trace.animation(steps)?;
        let (mut drawn, mut close_up) = (DrawnAnimation::new(&animation, &options, room.size)?, None);
        if drawn.layout.extent.scale_within(room.size) < NEEDS_CLOSE_UP {
            let height = close_up_height(&drawn).min(room.size.height / 2.0);
            close_up = Some(size(width, height).at(MARGIN, room.bottom() - height));
            room = size(width, room.size.height - height).at(MARGIN, top);
            drawn = DrawnAnimation::new(&animation, &options, room.size)?;
        }
        Ok(Slides { trace, animation, drawn, page, room, close_up, sentences, legend })
    }

    pub fn count(&self) -> usize {
        self.sentences.len()
    }

    pub fn scene(&self, at: usize) -> Scene {
        // The tree keeps its own units, and the page is measured in those.
        let (extent, page) = (self.drawn.layout.extent, self.page);
        let scale = extent.scale_within(self.room.size).min(MAX_SCALE);
        // Graphviz rounds a page to whole units, which would change its shape unless its sides are whole already.
        let scale = page.height / (page.height / scale / 18.0).ceil() / 18.0;
        let left = extent.width / 2.0 - self.room.centre.x / scale;
        let top = extent.height / 2.0 - self.room.centre.y / scale;
        let text = |label: &Label, x: f64, y: f64, align: Align| {
            let label = label.clone().sized(label.size / scale);
            Mark::text(label, point(left + x / scale, top + y / scale), align)
        };
        let counter = Label::note(format!("{} / {}", at + 1, self.count())).sized(HEADING_SIZE);
        let heading = 0.7 * MARGIN + HEADING_SIZE / 2.0;
        let mut marks = vec![text(&counter, page.width - MARGIN, heading, Align::Right)];
        let sentence_top = self.close_up.unwrap_or(self.room).bottom() + 0.7 * MARGIN;
        let legend_top = page.height - 0.6 * MARGIN - height(&self.legend);
        for (lines, mut y) in [(&self.sentences[at], sentence_top), (&self.legend, legend_top)] {
            for line in lines {
                marks.push(text(line, page.width / 2.0, y + line.size * LEADING / 2.0, Align::Centre));
                y += line.size * LEADING;
            }
        }
        let mut groups = self.drawn.groups(at);
        if let Some(room) = self.close_up {
            let factor = (room.size.height / close_up_height(&self.drawn)).min(1.0) / scale;
            let centre = point(left + room.centre.x / scale, top + room.centre.y / scale);
            let room = size(room.size.width / scale, room.size.height / scale).around(centre);
            groups.push(close_up(&self.animation, &self.drawn, at, room, factor));
        }
        groups.push(Group::new("caption", marks));
        let area = size(page.width / scale, page.height / scale).at(left, top);
        Scene { title: self.trace.frame(at, 0).sentence, area, groups }
    }
}

/// The height that a close-up needs, at its natural size.
fn close_up_height(drawn: &DrawnAnimation) -> f64 {
    drawn.layout.areas.iter().map(|area| area.size.height).fold(0.0, f64::max) + 12.0
}

/// Under a tree that is too small to read: the innermost calls that fit in `room`, enlarged by `factor`.
fn close_up(animation: &Animation, drawn: &DrawnAnimation, at: usize, room: Area, factor: f64) -> Group {
    let (mut stack, mut width) = (Vec::new(), 0.0);
    let parent = |&node: &_| animation.parent(node).map(|(parent, _)| parent);
    for node in std::iter::successors(Some(animation.current[at]), parent) {
        let Some(group) = drawn.nodes[node.index()].at(at) else { break };
        let area = drawn.layout.areas[node.index()];
        width += (CALL_GAP + area.size.width) * factor;
        if width > room.size.width && !stack.is_empty() {
            break;
        }
        stack.push((area, group));
    }
    let (mut marks, mut left, y) = (Vec::new(), room.left(), room.centre.y);
    let mut is_called = parent(&animation.current[at]).is_some() && width > room.size.width;
    for (area, group) in stack.into_iter().rev() {
        let (start, end) = (point(left, y), point(left + (CALL_GAP - 2.0) * factor, y));
        if is_called {
            let curve = Curve::straight(start, end).with_arrowhead(ARROWHEAD * factor);
            marks.push(Mark::Line { curve, pen: Pen::new(palette::ACTIVE, 2.0 * factor) });
        }
        let centre = point(left + (CALL_GAP + area.size.width / 2.0) * factor, y);
        marks.extend(group.marks.iter().map(|mark| mark.clone().transformed(area.centre, centre, factor)));
        left += (CALL_GAP + area.size.width) * factor;
        is_called = true;
    }
    Group::new("close-up", marks)
}
