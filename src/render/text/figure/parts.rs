//! The parts of a sum side by side, each under its number.

use crate::{
    document::{Figure, Role, Text, figure::Part},
    render::text::{
        options::TextOptions,
        wrap::{max_width, put},
    },
};

const GAP: usize = 4;

/// Draws one part in at most so many lines.
type DrawPart = fn(TextOptions, &Figure, usize) -> Vec<Text>;

/// Parts that share their lines.
#[derive(Default)]
struct Shelf {
    lines: Vec<Text>,
    width: usize,
    parts: usize,
}

impl Shelf {
    fn add(&mut self, block: Vec<Text>) {
        let start = if self.parts == 0 { 0 } else { self.width + GAP };
        self.width = start + max_width(&block);
        self.parts += 1;
        self.lines.resize(self.lines.len().max(block.len()), Text::new());
        for (line, added) in self.lines.iter_mut().zip(block) {
            put(line, start, &added);
        }
    }
}

/// As many parts as fit, from number `first` on: their lines, and how many they are.
fn fill(parts: &[Part], first: usize, options: TextOptions, rows: usize, draw_part: DrawPart) -> (Vec<Text>, usize) {
    let (mut lines, mut shown, mut shelf) = (Vec::new(), 0, Shelf::default());
    for (index, part) in parts.iter().enumerate().skip(first) {
        let role = if part.marked { Role::Mark } else { Role::Strong };
        let mut block = vec![options.clean(&spans![role.span(format!("[{}] {}", index + 1, part.name).trim_end())])];
        block.extend(draw_part(options, &part.figure, rows.saturating_sub(1)));
        if shelf.parts > 0 && shelf.width + GAP + max_width(&block) > options.width {
            lines.extend(std::mem::take(&mut shelf).lines);
        }
        if shown > 0 && lines.len() + block.len() > rows {
            break;
        }
        shelf.add(block);
        shown += 1;
    }
    lines.extend(shelf.lines);
    (lines, shown)
}

pub fn draw(parts: &[Part], options: TextOptions, rows: usize, draw_part: DrawPart) -> Vec<Text> {
    let (lines, shown) = fill(parts, 0, options, rows, draw_part);
    if shown == parts.len() {
        return lines;
    }
    let marked = parts.iter().position(|part| part.marked).unwrap_or(0);
    let (mut lines, mut shown) = fill(parts, 0, options, rows.saturating_sub(1), draw_part);
    if marked >= shown {
        (lines, shown) = fill(parts, marked, options, rows.saturating_sub(1), draw_part);
    }
    lines.push(spans![Role::Faint.span(t!("figure-more", n = parts.len() - shown))]);
    lines
}
