//! A scene in Graphviz's language, with the position of every mark given. Graphviz then only draws.

use super::{
    diagram::{Diagram, Node},
    dot::{Pins, inches, line_attributes, shape_attributes},
    font::{FAMILY, SMALL},
    geometry::{Area, Point, size, tenths},
    layout::Layout,
    palette::{Colour, Pen},
    scene::{Align, Curve, Mark, Scene, Shape},
};
use crate::{language::words::join, render::escape};

/// The most pixels in a PNG, and along one of its sides.
const PIXELS: f64 = 40e6;
const SIDE: f64 = 30e3;

struct Writer {
    /// Graphviz measures from the bottom left corner, upwards.
    origin: Point,
    lines: Vec<String>,
}

impl Writer {
    fn pair(&self, point: Point) -> String {
        format!("{},{}", tenths(point.x - self.origin.x), tenths(self.origin.y - point.y))
    }

    /// Adds a node, and gives its name.
    fn node(&mut self, area: Area, rest: &str) -> String {
        let (name, centre) = (format!("m{}", self.lines.len()), self.pair(area.centre));
        let (width, height) = (inches(area.size.width), inches(area.size.height));
        self.lines.push(format!(r#"    {name} [pos="{centre}" width={width} height={height} {rest}]"#));
        name
    }

    fn shape(&mut self, shape: Shape, area: Area, fill: Option<Colour>, pen: Option<Pen>) {
        self.node(area, &shape_attributes(shape, fill, pen));
    }

    fn route(&self, curve: &Curve) -> String {
        let points = join(curve.points.iter().map(|&point| self.pair(point)), " ");
        match curve.tip {
            Some(tip) => {
                // An arrowhead of size 1 is 10 points long.
                let size = tenths(curve.points[curve.points.len() - 1].distance(tip) / 10.0);
                format!(r#"pos="e,{} {points}" arrowsize={size}"#, self.pair(tip))
            }
            None => format!(r#"pos="{points}" dir=none"#),
        }
    }

    fn mark(&mut self, mark: &Mark) {
        match mark {
            Mark::Shape { shape, area, fill, pen } => self.shape(*shape, *area, *fill, *pen),
            Mark::Target { .. } => {}
            Mark::Dots { shape, centres, across, fill } => {
                for &centre in centres {
                    self.shape(*shape, size(*across, *across).around(centre), Some(fill), None);
                }
            }
            Mark::Text { label, area, align } => {
                let end = match align {
                    Align::Left => "\\l",
                    Align::Centre => "",
                    Align::Right => "\\r",
                };
                let (text, size, colour) = (escape::dot(&label.text), tenths(label.size), label.colour);
                let bold = if label.bold { format!(r#" fontname="{FAMILY} Bold""#) } else { String::new() };
                let rest = format!(
                    r#"shape=none fixedsize=false label="{text}{end}" fontsize={size} fontcolor="{colour}"{bold}"#
                );
                // Graphviz sets a line a little higher than its middle.
                self.node(area.size.around(area.centre.moved(0.0, 0.07 * size)), &rest);
            }
            Mark::Line { curve, pen } => {
                // A line is an edge, so it needs a node to start from.
                let anchor = self.node(size(1.0, 1.0).around(curve.points[0]), "style=invis");
                let route = self.route(curve);
                self.lines.push(format!("    {anchor} -> {anchor} [{route} {}]", line_attributes(*pen)));
            }
        }
    }
}

/// For a diagram whose nodes have drawings. A label cannot hold lines, so they are laid over nodes that stay in place.
pub fn pinned_drawings(diagram: &Diagram, layout: &Layout) -> Option<Pins> {
    let mut marks = Vec::new();
    for (node, &area) in diagram.graph.node_weights().zip(&layout.areas) {
        // The first mark is the node's outline.
        marks.extend(Node { panel: node.panel.only_drawings(), ..node.clone() }.draw(area).marks.into_iter().skip(1));
    }
    if marks.is_empty() {
        return None;
    }
    let mut writer = Writer { origin: Point { x: 0.0, y: layout.extent.height }, lines: Vec::new() };
    let nodes = layout.areas.iter().map(|area| format!(r#"pos="{}" "#, writer.pair(area.centre))).collect();
    let edge = |(curve, label_at): &(Curve, Option<Point>)| {
        let label = label_at.map(|at| format!(r#"lp="{}" "#, writer.pair(at)));
        format!("{} {}", writer.route(curve), label.unwrap_or_default())
    };
    let edges = layout.routes.iter().map(edge).collect();
    marks.iter().for_each(|mark| writer.mark(mark));
    let statements = format!(
        "    // The drawings in the nodes. With this layout, each pos is kept as it is given, in points.\n    layout=nop2\n    node [fixedsize=shape]\n{}\n",
        writer.lines.join("\n")
    );
    Some(Pins { nodes, edges, statements })
}

impl Scene {
    pub fn dot(&self) -> String {
        let mut writer = Writer { origin: Point { x: self.area.left(), y: self.area.bottom() }, lines: Vec::new() };
        writer.node(self.area, "style=invis");
        for group in &self.groups {
            writer.lines.push(format!("    // {} {}", group.class, escape::dot(&group.name)).trim_end().into());
            for mark in &group.marks {
                writer.mark(mark);
            }
        }
        format!(
            r#"digraph picture {{
    // With this layout, each pos is kept as it is given, in points.
    graph [layout=nop2 pad=0]
    node [shape=box label="" fixedsize=shape margin=0 fontname="{FAMILY}" fontsize={SMALL}]
{}
}}
"#,
            writer.lines.join("\n")
        )
    }

    /// Enough to fill a screen of this width and height in pixels, and at least `least`.
    pub fn dots_per_inch(&self, [width, height]: [f64; 2], least: f64) -> f64 {
        let extent = self.area.size;
        let most = (PIXELS / (extent.width * extent.height)).sqrt().min(SIDE / extent.width.max(extent.height));
        (72.0 * extent.scale_within(size(width, height))).max(least).min(72.0 * most)
    }
}
