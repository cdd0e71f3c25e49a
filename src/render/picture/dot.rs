//! A diagram in Graphviz's language, for Graphviz to lay out and for a teacher to edit.

use super::{
    diagram::{Diagram, Link, Node, edge_pen, node_style},
    font::{FAMILY, Label, SMALL},
    geometry::{size, tenths},
    palette::{self, Colour, Pen},
    panel::{Content, Panel},
    scene::{ARROWHEAD, Align, Shape},
};
use crate::{
    document::{Direction, NodeLabel, Tree},
    language::words::join,
    render::escape,
};
use petgraph::{
    dot::{Config, Dot},
    graph::{DiGraph, EdgeIndex},
};

pub fn inches(points: f64) -> f64 {
    (points / 72.0 * 1000.0).round() / 1000.0
}

pub fn line_attributes(pen: Pen) -> String {
    format!(r#"color="{}" penwidth={}{}"#, pen.colour, tenths(pen.width), if pen.dashed { " style=dashed" } else { "" })
}

pub fn shape_attributes(shape: Shape, fill: Option<Colour>, pen: Option<Pen>) -> String {
    let (mut attributes, mut styles) = (Vec::new(), Vec::new());
    match shape {
        Shape::Box => {}
        Shape::Rounded => styles.push("rounded"),
        Shape::Oval => attributes.push("shape=ellipse".into()),
        Shape::House => attributes.push("shape=house".into()),
        Shape::InvertedHouse => attributes.push("shape=invhouse".into()),
    }
    if let Some(fill) = fill {
        styles.push("filled");
        attributes.push(format!(r#"fillcolor="{fill}""#));
    }
    match pen {
        Some(pen) => attributes.push(line_attributes(Pen { dashed: false, ..pen })),
        None => attributes.push("color=none".into()),
    }
    if pen.is_some_and(|pen| pen.dashed) {
        styles.push("dashed");
    }
    if !styles.is_empty() {
        attributes.push(format!(r#"style="{}""#, styles.join(",")));
    }
    attributes.join(" ")
}

fn text(label: &Label) -> String {
    // Graphviz refuses a tag with nothing in it.
    if label.text.trim().is_empty() {
        return String::new();
    }
    let mut text = escape::dot_markup(&label.text);
    if label.bold {
        text = format!("<b>{text}</b>");
    }
    let mut font = String::new();
    if label.size != SMALL {
        font += &format!(r#" point-size="{}""#, tenths(label.size));
    }
    if label.colour != palette::INK {
        font += &format!(r#" color="{}""#, label.colour);
    }
    if font.is_empty() { text } else { format!("<font{font}>{text}</font>") }
}

fn alignment(align: Align) -> &'static str {
    match align {
        Align::Left => r#" align="left""#,
        Align::Centre => "",
        Align::Right => r#" align="right""#,
    }
}

fn cell(panel: &Panel, indent: &str) -> String {
    let mut attributes = alignment(panel.align).to_string();
    let least = if let Content::Drawing(..) = panel.content { panel.extent() } else { panel.least };
    for (name, least) in [("width", least.width), ("height", least.height)] {
        if least >= 1.0 {
            attributes += &format!(r#" {name}="{}""#, least.floor());
        }
    }
    if let Some(fill) = panel.fill {
        attributes += &format!(r#" bgcolor="{fill}""#);
    }
    if let Some(pen) = panel.pen {
        attributes += &format!(r#" border="{}" color="{}""#, pen.width.ceil(), pen.colour);
        if pen.dashed {
            attributes += r#" style="dashed""#;
        }
    }
    let inside = match &panel.content {
        Content::Empty | Content::Drawing(..) => String::new(),
        Content::Text(label) | Content::Glyphs(label) => text(label),
        Content::Table(rows) if panel.fixed_size => {
            let extent = Panel { content: panel.content.clone(), ..Panel::default() }.with_tall_lines().extent();
            let (width, height, align) = (extent.width.ceil(), extent.height.ceil(), alignment(panel.align));
            table(rows, &format!(r#" fixedsize="true" width="{width}" height="{height}"{align}"#), indent)
        }
        Content::Table(rows) => table(rows, "", indent),
    };
    format!("<td{attributes}>{inside}</td>")
}

fn table(rows: &[Vec<Panel>], attributes: &str, indent: &str) -> String {
    let inner = format!("{indent}  ");
    let mut table = format!(r#"<table border="0" cellspacing="0" cellpadding="0"{attributes}>"#);
    for row in rows {
        table += &format!("\n{inner}<tr>{}</tr>", row.iter().map(|panel| cell(panel, &inner)).collect::<String>());
    }
    table + "</table>"
}

/// The value of a `label` attribute, with its angle brackets: an HTML-like table with a row to a line.
fn html_label(panel: &Panel) -> String {
    const INDENT: &str = "      ";
    match &panel.content {
        Content::Table(rows) => format!("<{}>", table(rows, "", INDENT)),
        _ => format!("<{}>", table(&[vec![panel.clone()]], "", INDENT)),
    }
}

/// A statement for each node and each edge, whose weights are their attributes.
fn statements(graph: &DiGraph<String, String>) -> String {
    let config = [Config::GraphContentOnly, Config::NodeNoLabel, Config::EdgeNoLabel];
    Dot::with_attr_getters(graph, &config, &|_, edge| edge.weight().clone(), &|_, (_, node)| node.clone()).to_string()
}

/// The size is stated, so that every Graphviz finds the same layout whatever fonts it has. A box grows if its
/// text is edited; a house must not, since Graphviz would make it far too large.
fn outline(node: &Node) -> String {
    format!(
        "width={} height={} {}{}",
        inches(node.extent.width),
        inches(node.extent.height),
        shape_attributes(node.shape, Some(node.fill), Some(node.pen)),
        if node.shape.is_house() { " fixedsize=shape" } else { "" }
    )
}

fn node(node: &Node) -> String {
    // Graphviz centres a label, so an empty row on one side moves it.
    let (offset, panel) = (node.panel_offset(node.extent.height), node.panel.clone());
    let space = Panel::space(size(0.0, 2.0 * offset.abs()));
    let panel = match offset {
        1.0.. => Panel::down(vec![space, panel], 0.0),
        ..=-1.0 => Panel::down(vec![panel, space], 0.0),
        _ => panel,
    };
    format!("tooltip=\"{}\" {}\n      label={} ", escape::dot(&node.name), outline(node), html_label(&panel))
}

fn link(link: &Link, with_text: bool) -> String {
    let mut attributes = if link.pen == Pen::MOVE { String::new() } else { line_attributes(link.pen) + " " };
    if let Some(label) = &link.label {
        let room = Panel::space(label.extent().padded(3.0, 0.0));
        let panel = if with_text { Panel::from(label.clone()).at_least(room.least) } else { room };
        attributes += &format!("label={} ", html_label(&panel));
    }
    attributes
}

/// Where everything goes, for a diagram that Graphviz must not lay out afresh.
pub struct Pins {
    /// More attributes, by node and by edge.
    pub nodes: Vec<String>,
    pub edges: Vec<String>,
    pub statements: String,
}

fn write(diagram: &Diagram, graph: &str, with_text: bool, pins: Option<&Pins>) -> String {
    let node = |_, it: &Node| if with_text { node(it) } else { outline(it) };
    let mut attributes = diagram.graph.map(node, |_, it| link(it, with_text));
    if let Some(pins) = pins {
        attributes.node_weights_mut().zip(&pins.nodes).for_each(|(node, pin)| *node += pin);
        attributes.edge_weights_mut().zip(&pins.edges).for_each(|(edge, pin)| *edge += pin);
    }
    let body = statements(&attributes) + pins.map_or("", |pins| &pins.statements);
    let (direction, ports) = match diagram.direction {
        Direction::Down => ("TB", "tailport=s headport=n"),
        Direction::Right => ("LR", "tailport=e headport=w"),
    };
    let (order, ends) = if diagram.is_tree {
        (" ordering=out splines=line", format!("dir=none {ports}"))
    } else {
        ("", format!("arrowsize={}", ARROWHEAD / 10.0))
    };
    let (nodesep, ranksep) = (inches(diagram.gaps.nodes), inches(diagram.gaps.levels));
    let font = format!(r#"fontname="{FAMILY}" fontsize={SMALL} fontcolor="{}""#, palette::INK);
    format!(
        r#"digraph game {{
    graph [rankdir={direction} nodesep={nodesep} ranksep={ranksep}{order} {font}]
    node [shape=box label="" margin=0 {font}]
    edge [{} {ends} {font}]
{body}{graph}}}
"#,
        line_attributes(Pen::MOVE)
    )
}

/// Only what the layout depends on.
pub fn outlines(diagram: &Diagram) -> String {
    write(diagram, "", false, None)
}

/// `breadth` is how far the levels may spread, where the page has no more room for them.
pub fn dot(
    diagram: &Diagram,
    caption: Option<&Panel>,
    margin: f64,
    breadth: Option<f64>,
    pins: Option<&Pins>,
) -> String {
    let mut graph = format!("    pad={}\n", inches(margin));
    // Several layouts may be equally good, and versions of Graphviz differ in which they take.
    if let Some(breadth) = breadth.map(inches).filter(|_| pins.is_none()) {
        let size = if diagram.direction == Direction::Down { format!("{breadth},99") } else { format!("99,{breadth}") };
        graph +=
            &format!("    // Keeps the levels as close as they were fitted.\n    ratio=compress size=\"{size}\"\n");
    }
    if let Some(caption) = caption {
        let below_a_gap = Panel::down(vec![Panel::space(size(0.0, margin)), caption.clone()], 0.0);
        graph += &format!("    // The caption.\n    label={}\n", html_label(&below_a_gap));
    }
    write(diagram, &graph, true, pins)
}

fn plain_node(node: &NodeLabel) -> String {
    let (shape, fill, pen) = node_style(node);
    let label = join(node.lines().iter().map(|line| escape::dot(line)), "\\n");
    format!(r#"label="{label}" {} "#, shape_attributes(shape, Some(fill), Some(pen)))
}

fn plain_edge(tree: &Tree, index: EdgeIndex) -> String {
    let edge = &tree.graph.raw_edges()[index.index()];
    let label = escape::dot(&edge.weight.with_signs(&tree.graph[edge.target()]));
    match edge_pen(edge.weight.style) {
        Pen::MOVE => format!(r#"label="{label}" "#),
        pen => format!(r#"label="{label}" {} "#, line_attributes(pen)),
    }
}

/// A tree that is too large to lay out here, with plain text in its nodes.
pub fn plain_dot(tree: &Tree) -> String {
    let body = statements(&tree.graph.map(|_, label| plain_node(label), |index, _| plain_edge(tree, index)));
    // So many leaves stand best in a column.
    let direction = if tree.style.direction == Some(Direction::Down) { "TB" } else { "LR" };
    format!(
        r#"digraph game {{
    graph [rankdir={direction} fontname="{FAMILY}" label="{}"]
    node [shape=box fontname="{FAMILY}"]
    edge [{} fontname="{FAMILY}"]
{body}}}
"#,
        escape::dot(&tree.title),
        line_attributes(Pen::MOVE)
    )
}
