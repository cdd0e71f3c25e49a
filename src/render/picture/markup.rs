//! A panel as one of Graphviz's HTML-like labels, a row to a line.

use super::{
    font::{Label, SMALL},
    geometry::tenths,
    palette,
    panel::{Content, Panel},
    scene::Align,
};
use crate::render::escape;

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
        Content::Text(label) => text(label),
        Content::Counters(counters) => text(&counters.label()),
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
