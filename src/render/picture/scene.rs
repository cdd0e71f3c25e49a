//! A finished picture: shapes, lines and text, each in its place. SVG and Graphviz both draw it.

use super::{
    font::Label,
    geometry::{Area, Point, point},
    palette::{Colour, Pen},
};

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
        Curve { points: vec![from, from, to, to], tip: None }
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
