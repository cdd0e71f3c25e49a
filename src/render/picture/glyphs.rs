//! Signs that are measured and written to DOT as text, but drawn as shapes, which need no font.

use super::{
    font::{Label, SMALL},
    geometry::{Area, point, size},
    palette::{self, Pen},
    scene::{Curve, Mark, Shape},
};

/// The glyphs of a counter that is there, and of one that has been taken.
pub const DISCS: [char; 2] = ['●', '○'];
pub const BARS: [char; 2] = ['▮', '▯'];
pub const QUEEN: &str = "♛";

/// A crown of five points that fills a square.
pub fn queen(label: &Label, square: Area, marks: &mut Vec<Mark>) {
    let (side, colour) = (square.size.width.min(square.size.height), label.colour);
    let at = |x: f64, y: f64| square.centre.moved(x * side, y * side);
    let tips = [(-0.36, -0.2), (-0.19, -0.3), (0.0, -0.35), (0.19, -0.3), (0.36, -0.2)].map(|(x, y)| at(x, y));
    for (index, &tip) in tips.iter().enumerate() {
        let foot = 0.085 * (index as f64 - 2.0);
        let curve = Curve::through(&[at(foot - 0.04, 0.22), tip, at(foot + 0.04, 0.22)]);
        marks.push(Mark::Line { curve, pen: Pen::new(colour, 0.06 * side) });
    }
    marks.push(Mark::Dots { shape: Shape::Oval, centres: tips.into(), across: 0.15 * side, fill: colour });
    marks.push(Mark::filled(Shape::Box, size(0.46 * side, 0.14 * side).around(at(0.0, 0.19)), colour));
    marks.push(Mark::filled(Shape::Box, size(0.62 * side, 0.1 * side).around(at(0.0, 0.35)), colour));
}

/// A line of `DISCS` or `BARS`.
pub fn counters(label: &Label, area: Area, marks: &mut Vec<Mark>) {
    let (shape, extent, [present, _]) = if label.text.starts_with(DISCS) {
        (Shape::Oval, size(0.75 * SMALL, 0.75 * SMALL), DISCS)
    } else {
        (Shape::Box, size(0.34 * SMALL, 0.85 * SMALL), BARS)
    };
    let pitch = area.size.width / label.text.chars().count() as f64;
    for (index, glyph) in label.text.chars().enumerate() {
        let area = extent.around(point(area.left() + pitch * (index as f64 + 0.5), area.centre.y));
        marks.push(if glyph == present {
            Mark::filled(shape, area, label.colour)
        } else {
            Mark::Shape { shape, area, fill: Some(palette::PAPER), pen: Some(Pen::new(label.colour, 1.0)) }
        });
    }
}
