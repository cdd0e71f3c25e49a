//! A finished picture: shapes, lines and text, each in its place. SVG and Graphviz both draw it.

use super::{
    font::Label,
    geometry::{Area, Point, point, size},
    palette::{Colour, FADED, Pen},
};
use crate::document::figure::Target;

/// Each is one of Graphviz's own shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Box,
    Rounded,
    Oval,
    /// A box with a roof, which points up or down.
    House,
    InvertedHouse,
}

/// Graphviz's house: the share of its area's height that is roof, and the share that stays empty below its floor.
pub const ROOF: f64 = 0.3455;
pub const HOUSE_INSET: f64 = 0.0955;
pub const ARROWHEAD: f64 = 9.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Align {
    Left,
    #[default]
    Centre,
    Right,
}

/// Cubic Bézier pieces: a start, then three points for each piece.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve {
    pub points: Vec<Point>,
    /// Where the arrowhead ends, a little past the last point.
    pub tip: Option<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Shape {
        shape: Shape,
        area: Area,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    Text {
        label: Label,
        area: Area,
        align: Align,
    },
    Line {
        curve: Curve,
        pen: Pen,
    },
    /// Many small boxes or ovals that are all alike.
    Dots {
        shape: Shape,
        centres: Vec<Point>,
        across: f64,
        fill: Colour,
    },
    /// Where a part of a position can be tapped. Nothing is drawn.
    Target {
        target: Target,
        area: Area,
    },
}

/// Marks that belong together: a node, an edge, a caption.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub class: &'static str,
    /// What it stands for, such as a position as it is typed.
    pub name: String,
    pub marks: Vec<Mark>,
}

pub struct Scene {
    pub title: String,
    pub area: Area,
    pub groups: Vec<Group>,
}

impl Shape {
    pub fn is_house(self) -> bool {
        matches!(self, Shape::House | Shape::InvertedHouse)
    }
}

impl Curve {
    pub fn straight(from: Point, to: Point) -> Curve {
        Curve::through(&[from, to])
    }

    /// Straight lines from each corner to the next.
    pub fn through(corners: &[Point]) -> Curve {
        let pieces = corners.windows(2).flat_map(|pair| [pair[0], pair[1], pair[1]]);
        Curve { points: corners.iter().copied().take(1).chain(pieces).collect(), tip: None }
    }

    /// Some points along it.
    fn samples(&self) -> Vec<Point> {
        let at = |piece: &[Point], t: f64| {
            let weights = [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
            piece
                .iter()
                .zip(weights)
                .fold(Point::default(), |sum, (at, weight)| sum.moved(at.x * weight, at.y * weight))
        };
        let pieces = self.points.windows(4).step_by(3);
        pieces.flat_map(|piece| (0..=8).map(move |eighths| at(piece, f64::from(eighths) / 8.0))).collect()
    }

    /// The same curve, with its last `length` given over to an arrowhead.
    pub fn with_arrowhead(mut self, length: f64) -> Curve {
        let Some(&tip) = self.points.last() else { return self };
        let from = self.points.iter().rev().find(|&&earlier| earlier != tip).copied().unwrap_or(tip);
        for end in self.points.iter_mut().filter(|end| **end == tip) {
            *end = tip.towards(from, length);
        }
        Curve { tip: Some(tip), ..self }
    }
}

impl Mark {
    pub fn filled(shape: Shape, area: Area, fill: Colour) -> Mark {
        Mark::Shape { shape, area, fill: Some(fill), pen: None }
    }

    pub fn rule(from: Point, to: Point, pen: Pen) -> Mark {
        Mark::Line { curve: Curve::straight(from, to), pen }
    }

    /// The same mark, `factor` times as large about `from`, which then goes to `to`.
    pub fn transformed(mut self, from: Point, to: Point, factor: f64) -> Mark {
        let shift = |at: &mut Point| *at = to.moved((at.x - from.x) * factor, (at.y - from.y) * factor);
        let resize = |area: &mut Area| {
            shift(&mut area.centre);
            area.size = size(area.size.width * factor, area.size.height * factor);
        };
        match &mut self {
            Mark::Shape { area, pen, .. } => {
                resize(area);
                pen.iter_mut().for_each(|pen| pen.width *= factor);
            }
            Mark::Text { label, area, .. } => {
                resize(area);
                label.size *= factor;
            }
            Mark::Line { curve, pen } => {
                curve.points.iter_mut().chain(&mut curve.tip).for_each(shift);
                pen.width *= factor;
            }
            Mark::Dots { centres, across, .. } => {
                centres.iter_mut().for_each(shift);
                *across *= factor;
            }
            Mark::Target { area, .. } => resize(area),
        }
        self
    }

    /// Points whose bounding box is about that of the mark.
    pub fn outermost(&self) -> Vec<Point> {
        match self {
            Mark::Shape { area, .. } | Mark::Text { area, .. } => {
                vec![point(area.left(), area.top()), point(area.right(), area.bottom())]
            }
            Mark::Line { curve, .. } => curve.samples(),
            Mark::Dots { centres, .. } => centres.clone(),
            Mark::Target { .. } => Vec::new(),
        }
    }

    /// Turns it grey, for a position that a search never visits.
    pub fn fade(&mut self) {
        match self {
            Mark::Shape { pen: Some(pen), .. } | Mark::Line { pen, .. } => pen.colour = FADED,
            Mark::Shape { fill, .. } => *fill = Some(FADED),
            Mark::Text { label: Label { colour, .. }, .. } | Mark::Dots { fill: colour, .. } => *colour = FADED,
            Mark::Target { .. } => {}
        }
    }

    /// Text that starts at `anchor`, is centred on it, or ends there.
    pub fn text(label: Label, anchor: Point, align: Align) -> Mark {
        let extent = label.extent();
        let shift = match align {
            Align::Left => extent.width / 2.0,
            Align::Centre => 0.0,
            Align::Right => -extent.width / 2.0,
        };
        Mark::Text { label, area: extent.around(anchor.moved(shift, 0.0)), align }
    }
}

impl Group {
    pub fn new(class: &'static str, marks: Vec<Mark>) -> Group {
        Group { class, name: String::new(), marks }
    }
}

/// The corners of a house, from the top of its roof.
pub fn house(area: Area, is_inverted: bool) -> [Point; 5] {
    let y = |share: f64| area.top() + area.size.height * if is_inverted { 1.0 - share } else { share };
    [
        point(area.centre.x, y(0.0)),
        point(area.right(), y(ROOF)),
        point(area.right(), y(1.0 - HOUSE_INSET)),
        point(area.left(), y(1.0 - HOUSE_INSET)),
        point(area.left(), y(ROOF)),
    ]
}
