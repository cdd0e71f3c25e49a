//! The values of Graphviz's attributes: shapes, pens, and panels as HTML-like labels with a row to a line.

use super::{
    font::{Label, SMALL},
    geometry::tenths,
    palette::{self, Colour, Pen},
    panel::{Content, Panel},
    scene::{Align, Shape},
};
use crate::render::escape;

pub fn inches(points: f64) -> f64 {
    (points / 72.0 * 1000.0).round() / 1000.0
}

pub fn line(pen: Pen) -> String {
    format!(r#"color="{}" penwidth={}{}"#, pen.colour, tenths(pen.width), if pen.dashed { " style=dashed" } else { "" })
}

pub fn shape(shape: Shape, fill: Option<Colour>, pen: Option<Pen>) -> String {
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
        Some(pen) => attributes.push(line(Pen { dashed: false, ..pen })),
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
    for (name, least) in [("width", panel.least.width), ("height", panel.least.height)] {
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
        Content::Empty => String::new(),
        Content::Text(label) | Content::Counters(label) => text(label),
        Content::Table(rows) if panel.fixed_size => {
            let extent = panel.content_extent();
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

/// The value of a `label` attribute, with its angle brackets.
pub fn label(panel: &Panel) -> String {
    const INDENT: &str = "      ";
    match &panel.content {
        Content::Table(rows) => format!("<{}>", table(rows, "", INDENT)),
        _ => format!("<{}>", table(&[vec![panel.clone()]], "", INDENT)),
    }
}
