//! A worked solution on one slide: its figures and tables, as large as they can be, over its conclusion.

use super::{art, table};
use crate::{
    document::{Block, Working, plain_text},
    render::picture::{
        figure::{self, Mode},
        font::Label,
        geometry::{Point, Size, size},
        page::{Drawing, MIN_SCALE},
        panel::Panel,
    },
};

const GAP: Size = Size { width: 40.0, height: 18.0 };
/// A small table may fill the slide, but its text should not be taller than a title.
const LARGEST_SCALE: f64 = 2.8;
const PROSE_WIDTH: f64 = 440.0;

fn prose(label: Label, width: f64) -> Panel {
    Panel::down_left(label.wrap(width).into_iter().map(Panel::from), 3.0)
}

/// None for prose, which is the teacher's to say.
fn exhibit(block: &Block, room: Size) -> Option<Panel> {
    match block {
        Block::Figure(figure) => figure::draw(figure, Mode::Full),
        Block::Picture(lines) => Some(art::draw(lines)),
        Block::Table(rows) => {
            // It leaves a line to say which rows are left out.
            let Drawing { marks, caveats, .. } = table::draw(rows, size(room.width - 8.0, room.height - 32.0));
            Some(with_note(Panel::drawing(marks), &caveats.join(" ")))
        }
        _ => None,
    }
}

fn with_note(panel: Panel, note: &str) -> Panel {
    if note.is_empty() {
        return panel;
    }
    let note = prose(Label::note(note), panel.extent().width.max(300.0));
    Panel::down(vec![panel, note], 4.0)
}

/// The paragraphs among the blocks, if there are any.
fn sentences(blocks: &[Block], room: Size) -> Option<Panel> {
    let paragraph = |block: &Block| {
        let Block::Paragraph(text) = block else { return None };
        Some(prose(Label::small(plain_text(text)), PROSE_WIDTH.min(room.width)))
    };
    let paragraphs: Vec<Panel> = blocks.iter().filter_map(paragraph).collect();
    (!paragraphs.is_empty()).then(|| Panel::down_left(paragraphs, 10.0))
}

/// Each figure and table, with any note that follows it. One alone says too little, so it gets the sentences too.
fn exhibits(blocks: &[Block], room: Size) -> Vec<Panel> {
    let (mut panels, mut follows_exhibit, mut first) = (Vec::new(), false, None);
    for (index, block) in blocks.iter().enumerate() {
        let panel = match block {
            Block::Note(note) if follows_exhibit => panels.pop().map(|panel| with_note(panel, note)),
            _ => exhibit(block, room),
        };
        follows_exhibit = panel.is_some();
        first = first.or(follows_exhibit.then_some(index));
        panels.extend(panel);
    }
    if panels.len() <= 1 {
        let (before, after) = blocks.split_at(first.unwrap_or(0));
        panels.splice(0..0, sentences(before, room));
        panels.extend(sentences(after, room));
        if panels.is_empty() {
            panels.push(Panel::default());
        }
    }
    panels
}

/// The panels in reading order, broken into the rows that let them be largest.
fn arranged(panels: &[Panel], room: Size) -> Panel {
    let in_rows = |breaks: u32| {
        let mut rows = vec![Vec::new()];
        for (index, panel) in panels.iter().enumerate() {
            if index > 0 && breaks >> (index - 1) & 1 == 1 {
                rows.push(Vec::new());
            }
            rows.last_mut().into_iter().for_each(|row| row.push(panel.clone()));
        }
        Panel::down(rows.into_iter().map(|row| Panel::across(row, GAP.width)).collect(), GAP.height)
    };
    let scale = |panel: &Panel| panel.extent().scale_within(room);
    (0..1 << (panels.len() - 1)).map(in_rows).max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or_default()
}

/// More than these are not even tried.
const EXHIBITS: usize = 8;

pub fn draw(working: &Working, room: Size) -> Drawing {
    let all = exhibits(&working.blocks, size(room.width / MIN_SCALE, room.height / MIN_SCALE));
    // The last steps are nearest to the conclusion, so the first give way.
    let mut shown = &all[all.len().saturating_sub(EXHIBITS)..];
    while shown.len() > 1 && arranged(shown, room).extent().scale_within(room) < MIN_SCALE {
        shown = &shown[1..];
    }
    let (panel, mut marks) = (arranged(shown, room), Vec::new());
    let (natural, origin) = (panel.extent(), Point::default());
    let scale = natural.scale_within(room).min(LARGEST_SCALE);
    panel.draw(natural.at(0.0, 0.0), &mut marks);
    let left_out = (shown.len() < all.len()).then(|| t!("working-left-out", n = all.len() - shown.len()));
    Drawing {
        extent: size(natural.width * scale, natural.height * scale),
        marks: marks.into_iter().map(|mark| mark.transformed(origin, origin, scale)).collect(),
        caveats: left_out.into_iter().collect(),
        legend: working.conclusion.clone(),
    }
}
