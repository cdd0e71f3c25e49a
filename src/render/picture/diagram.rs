//! Nodes and links with their shapes and colours, ready to be laid out, and drawing them once they are.

use super::{
    font::Label,
    geometry::{Area, Point, Size, size},
    palette::{self, Colour, Pen},
    panel::Panel,
    scene::{Align, Curve, Group, HOUSE_INSET, Mark, Shape},
};
use crate::document::{Direction, EdgeStyle, NodeLabel, NodeState, NodeStyle};
use petgraph::graph::{DiGraph, NodeIndex};

/// Between a node's panel and its outline.
pub const PADDING: Size = Size { width: 5.0, height: 4.0 };

#[derive(Clone)]
pub struct Node {
    /// The position, as it is typed.
    pub name: String,
    pub panel: Panel,
    pub shape: Shape,
    pub extent: Size,
    pub fill: Colour,
    pub pen: Pen,
}

#[derive(Clone)]
pub struct Link {
    pub pen: Pen,
    pub label: Option<Label>,
}

/// A parent comes before its children, if it is a tree.
pub type Graph = DiGraph<Node, Link>;

#[derive(Clone, Copy, PartialEq)]
pub struct Gaps {
    pub nodes: f64,
    pub levels: f64,
}

pub struct Diagram {
    pub graph: Graph,
    pub direction: Direction,
    /// A tree has straight lines. Where nodes are shared, lines bend around them and need arrowheads.
    pub is_tree: bool,
    pub gaps: Gaps,
    /// The room to fill, if the tree may be broken into rows.
    pub wraps_within: Option<Size>,
}

/// A loss has square corners, and MAX points up, so that colour is never the only sign.
pub fn shape_and_colours(style: NodeStyle) -> (Shape, Colour, Pen) {
    let thin = |shape, (fill, outline)| (shape, fill, Pen::new(outline, 1.3));
    match style {
        NodeStyle::Plain => thin(Shape::Rounded, palette::PLAIN),
        NodeStyle::Leaf => thin(Shape::Box, palette::PLAIN),
        NodeStyle::SeenLeaf => (Shape::Box, palette::MARK, Pen::new(palette::INK, 2.2)),
        NodeStyle::Win => thin(Shape::Rounded, palette::WIN),
        NodeStyle::Draw => thin(Shape::Rounded, palette::DRAW),
        NodeStyle::Loss => (Shape::Box, palette::LOSS.0, Pen::new(palette::LOSS.1, 2.2)),
        NodeStyle::Max => thin(Shape::House, palette::MAX),
        NodeStyle::Min => thin(Shape::InvertedHouse, palette::MIN),
        NodeStyle::Cached => (Shape::Rounded, palette::WIN.0, Pen::new(palette::WIN.1, 1.6).dashed()),
        NodeStyle::Repeated => thin(Shape::Rounded, palette::MIN),
    }
}

pub fn node_style(label: &NodeLabel) -> (Shape, Colour, Pen) {
    let (shape, fill, pen) = shape_and_colours(label.style);
    match label.state {
        NodeState::Idle => (shape, fill, pen),
        NodeState::Ahead => (shape, palette::PAPER, Pen::THIN),
        NodeState::Tried => (shape, palette::PAPER, Pen::new(palette::ACTIVE, 2.0)),
        NodeState::Waiting => (shape, fill, Pen::new(palette::ACTIVE, 2.0)),
        NodeState::Current => (shape, fill, Pen::new(palette::ACTIVE, 4.5)),
        NodeState::Consulted => (shape, palette::MARK, Pen::new(palette::ACTIVE, 4.5).dashed()),
        NodeState::Dequeued => (shape, fill, Pen::new(palette::ACTIVE, 3.0).dashed()),
        NodeState::Skipped | NodeState::Rejected => (shape, palette::PAPER, Pen::SKIPPED),
    }
}

pub fn edge_pen(style: EdgeStyle) -> Pen {
    match style {
        EdgeStyle::Plain => Pen::MOVE,
        EdgeStyle::Best => Pen::BEST,
        EdgeStyle::Ahead => Pen::THIN,
        EdgeStyle::Skipped => Pen::SKIPPED,
        EdgeStyle::Active | EdgeStyle::Move | EdgeStyle::Value => Pen::new(palette::ACTIVE, 3.0),
        EdgeStyle::Undo => Pen::new(palette::ACTIVE, 2.5).dashed(),
    }
}

impl Gaps {
    pub const TIGHT: Gaps = Gaps { nodes: 4.5, levels: 24.0 };
    pub const LOOSE: Gaps = Gaps { nodes: 12.0, levels: 32.0 };
}

impl Node {
    /// How far the panel is below the middle of a shape of this height. In a house it is at the flat side.
    pub fn panel_offset(&self, height: f64) -> f64 {
        let to_floor = (0.5 - HOUSE_INSET) * height - PADDING.height - self.panel.extent().height / 2.0;
        match self.shape {
            Shape::House => to_floor,
            Shape::InvertedHouse => -to_floor,
            _ => 0.0,
        }
    }

    pub fn draw(&self, area: Area) -> Group {
        let mut marks = vec![Mark::Shape { shape: self.shape, area, fill: Some(self.fill), pen: Some(self.pen) }];
        let centre = area.centre.moved(0.0, self.panel_offset(area.size.height));
        self.panel.draw(self.panel.extent().around(centre), &mut marks);
        Group { class: "node", name: self.name.clone(), marks }
    }
}

impl Link {
    pub fn draw(&self, curve: Curve, label_at: Option<Point>) -> Group {
        let mut marks = vec![Mark::Line { curve, pen: self.pen }];
        if let (Some(label), Some(at)) = (&self.label, label_at) {
            marks.push(Mark::text(label.clone(), at, Align::Centre));
        }
        Group::new("edge", marks)
    }
}

impl Diagram {
    pub fn new(graph: Graph, direction: Direction, is_tree: bool, gaps: Gaps) -> Diagram {
        let mut diagram = Diagram { graph, direction, is_tree, gaps, wraps_within: None };
        if is_tree {
            diagram.even_out_levels();
        }
        diagram
    }

    /// The nodes of a tree, level by level.
    pub fn levels(&self) -> Vec<Vec<NodeIndex>> {
        let mut levels = vec![vec![NodeIndex::new(0)]];
        loop {
            let last = &levels[levels.len() - 1];
            let next: Vec<NodeIndex> = last.iter().flat_map(|&node| self.graph.neighbors(node)).collect();
            if next.is_empty() {
                return levels;
            }
            levels.push(next);
        }
    }

    /// A size with its sides swapped if the tree grows to the right, so that its width lies along a level.
    pub fn upright(&self, extent: Size) -> Size {
        if self.direction == Direction::Down { extent } else { size(extent.height, extent.width) }
    }

    /// The nodes of a level begin and end together, so that no straight line runs through one.
    fn even_out_levels(&mut self) {
        for level in self.levels() {
            let largest = level.iter().map(|&node| self.graph[node].extent).fold(Size::default(), Size::max);
            for node in level {
                let extent = &mut self.graph[node].extent;
                match self.direction {
                    Direction::Down => extent.height = largest.height,
                    Direction::Right => extent.width = largest.width,
                }
            }
        }
    }

    pub fn even_out_houses(&mut self) {
        for mut level in self.levels() {
            level.retain(|&node| self.graph[node].shape.is_house());
            let largest = level.iter().map(|&node| self.graph[node].extent).fold(Size::default(), Size::max);
            level.into_iter().for_each(|node| self.graph[node].extent = largest);
        }
    }

    /// No layout of a tree is smaller than this. It is quick to find, and rules out most that would not fit.
    pub fn min_extent(&self) -> Size {
        if !self.is_tree {
            return self.graph[NodeIndex::new(0)].extent;
        }
        let mut least = size(0.0, -self.gaps.levels);
        for level in self.levels() {
            let sizes = || level.iter().map(|&node| self.upright(self.graph[node].extent));
            let width = sizes().map(|node| node.width + self.gaps.nodes).sum::<f64>() - self.gaps.nodes;
            least.width = least.width.max(width);
            least.height += self.gaps.levels + sizes().map(|node| node.height).fold(0.0, f64::max);
        }
        match self.wraps_within {
            // In rows it takes as much area, in any shape.
            Some(room) => {
                let nodes: f64 = self.graph.node_weights().map(|node| node.extent.width * node.extent.height).sum();
                let share = (nodes / (room.width * room.height)).sqrt();
                size(room.width * share, room.height * share)
            }
            None => self.upright(least),
        }
    }
}
