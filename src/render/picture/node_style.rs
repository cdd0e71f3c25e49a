//! The shape, the colours and the pen of a node or an edge.

use super::{
    palette::{self, Colour, Pen},
    scene::Shape,
};
use crate::document::{EdgeStyle, NodeLabel, NodeState, NodeStyle};

/// A loss has square corners, and MAX points up, so that colour is never the only sign.
pub fn of_style(style: NodeStyle) -> (Shape, Colour, Pen) {
    let thin = |shape, (fill, outline)| (shape, fill, Pen::new(outline, 1.3));
    match style {
        NodeStyle::Plain => thin(Shape::Rounded, palette::PLAIN),
        NodeStyle::Leaf => thin(Shape::Box, palette::PLAIN),
        NodeStyle::Win => thin(Shape::Rounded, palette::WIN),
        NodeStyle::Draw => thin(Shape::Rounded, palette::DRAW),
        NodeStyle::Loss => (Shape::Box, palette::LOSS.0, Pen::new(palette::LOSS.1, 2.2)),
        NodeStyle::Max => thin(Shape::House, palette::MAX),
        NodeStyle::Min => thin(Shape::InvertedHouse, palette::MIN),
        NodeStyle::Cached => (Shape::Rounded, palette::WIN.0, Pen::new(palette::WIN.1, 1.6).dashed()),
        NodeStyle::Repeated => thin(Shape::Rounded, palette::MIN),
    }
}

pub fn of_node(label: &NodeLabel) -> (Shape, Colour, Pen) {
    let (shape, fill, pen) = of_style(label.style);
    match label.state {
        NodeState::Idle => (shape, fill, pen),
        NodeState::Tried => (shape, palette::PAPER, Pen::new(palette::ACTIVE, 2.0).dashed()),
        NodeState::Waiting => (shape, fill, Pen::new(palette::ACTIVE, 2.0)),
        NodeState::Current => (shape, fill, Pen::new(palette::ACTIVE, 4.5)),
        NodeState::Consulted => (shape, palette::MARK, Pen::new(palette::ACTIVE, 4.5).dashed()),
        NodeState::Dequeued => (shape, fill, Pen::new(palette::ACTIVE, 3.0).dashed()),
        NodeState::Skipped | NodeState::Rejected => (shape, palette::PAPER, Pen::SKIPPED),
    }
}

pub fn of_edge(style: EdgeStyle) -> Pen {
    match style {
        EdgeStyle::Plain => Pen::MOVE,
        EdgeStyle::Best => Pen::BEST,
        EdgeStyle::Skipped => Pen::SKIPPED,
        EdgeStyle::Active | EdgeStyle::Move | EdgeStyle::Value => Pen::new(palette::ACTIVE, 3.0),
        EdgeStyle::Undo => Pen::new(palette::ACTIVE, 2.5).dashed(),
    }
}
