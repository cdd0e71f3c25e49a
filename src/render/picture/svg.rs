//! A scene as SVG.

use super::{
    font::{FAMILY, Label, SMALL},
    geometry::{Area, Point, tenths},
    palette::{self, Colour, Pen},
    scene::{Align, Curve, Group, Mark, Scene, Shape, house},
};
use crate::{language::words::join, render::escape::xml};

fn pair(point: Point) -> String {
    format!("{},{}", tenths(point.x), tenths(point.y))
}

fn paint(fill: Option<Colour>, pen: Option<Pen>) -> String {
    let mut paint = format!(r#"fill="{}""#, fill.unwrap_or("none"));
    if let Some(pen) = pen {
        paint += &format!(r#" stroke="{}" stroke-width="{}""#, pen.colour, tenths(pen.width));
        if pen.dashed {
            paint += r#" stroke-dasharray="5,3""#;
        }
    }
    paint
}

fn shape(shape: Shape, area: Area, paint: &str) -> String {
    let [left, top, width, height] = [area.left(), area.top(), area.size.width, area.size.height].map(tenths);
    let rectangle = format!(r#"<rect x="{left}" y="{top}" width="{width}" height="{height}""#);
    match shape {
        Shape::Box => format!("{rectangle} {paint}/>"),
        Shape::Rounded => format!(r#"{rectangle} rx="{}" {paint}/>"#, tenths((width.min(height) / 3.0).min(12.0))),
        Shape::Oval => {
            let [x, y, across, down] = [area.centre.x, area.centre.y, width / 2.0, height / 2.0].map(tenths);
            format!(r#"<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {paint}/>"#)
        }
        Shape::House | Shape::InvertedHouse => {
            let corners = house(area, shape == Shape::InvertedHouse);
            format!(r#"<polygon points="{}" {paint}/>"#, join(corners.map(pair), " "))
        }
    }
}

fn text(label: &Label, area: Area, align: Align) -> String {
    let (x, anchor) = match align {
        Align::Left => (area.left(), "start"),
        Align::Centre => (area.centre.x, "middle"),
        Align::Right => (area.right(), "end"),
    };
    // The baseline that puts digits and capitals in the middle of the line.
    let y = area.centre.y + 0.36 * label.size;
    format!(
        r#"<text x="{}" y="{}" text-anchor="{anchor}" font-size="{}" fill="{}"{}>{}</text>"#,
        tenths(x),
        tenths(y),
        tenths(label.size),
        label.colour,
        if label.bold { r#" font-weight="bold""# } else { "" },
        xml(&label.text)
    )
}

fn line(curve: &Curve, pen: Pen) -> String {
    let [start, .., end] = curve.points[..] else { return String::new() };
    let pieces = join(curve.points[1..].iter().copied().map(pair), " ");
    let mut line = format!(r#"<path d="M{}C{pieces}" {}/>"#, pair(start), paint(None, Some(pen)));
    if let Some(tip) = curve.tip {
        let (across, down) = (0.35 * (tip.y - end.y), 0.35 * (end.x - tip.x));
        let corners = [tip, end.moved(across, down), end.moved(-across, -down)];
        let paint = paint(Some(pen.colour), Some(Pen::new(pen.colour, pen.width.min(2.0))));
        line += &format!(r#"<polygon points="{}" {paint}/>"#, join(corners.map(pair), " "));
    }
    line
}

pub fn mark(mark: &Mark) -> String {
    match mark {
        Mark::Shape { shape: outline, area, fill, pen } => shape(*outline, *area, &paint(*fill, *pen)),
        Mark::Target { .. } => String::new(),
        Mark::Text { label, .. } if label.text.trim().is_empty() => String::new(),
        Mark::Text { label, area, align } => text(label, *area, *align),
        Mark::Line { curve, pen } => line(curve, *pen),
        Mark::Dots { shape, centres, across, fill } => {
            // A line of no length is drawn as its two ends.
            let dots: String = centres.iter().map(|&centre| format!("M{}h.01", pair(centre))).collect();
            let end = if *shape == Shape::Oval { "round" } else { "square" };
            format!(r#"<path d="{dots}" stroke="{fill}" stroke-width="{}" stroke-linecap="{end}"/>"#, tenths(*across))
        }
    }
}

/// The `<svg>` element around `body`, which is both a whole file and fit to go inside a page.
pub fn element(title: &str, area: Area, body: &str) -> String {
    let [left, top, width, height] = [area.left(), area.top(), area.size.width, area.size.height].map(tenths);
    let paper = shape(Shape::Box, area, &paint(Some(palette::PAPER), None));
    let title = xml(title);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="{left} {top} {width} {height}" role="img" aria-label="{title}" font-family="'{FAMILY}',Verdana,sans-serif" font-size="{SMALL}">
{paper}
{body}</svg>
"#
    )
}

impl Scene {
    fn body(&self) -> String {
        let mut body = String::new();
        for Group { class, name, marks } in &self.groups {
            let title = if name.is_empty() { String::new() } else { format!("<title>{}</title>", xml(name)) };
            let drawn = marks.iter().filter(|mark| !matches!(mark, Mark::Target { .. }));
            body += &format!("<g class=\"{class}\">{title}\n{}\n</g>\n", join(drawn.map(mark), "\n"));
        }
        body
    }

    pub fn svg(&self) -> String {
        element(&self.title, self.area, &self.body())
    }

    /// With a clear box over each part that can be tapped.
    pub fn svg_with_targets(&self) -> String {
        let mut body = self.body();
        for mark in self.groups.iter().flat_map(|group| &group.marks) {
            if let Mark::Target { target, area } = mark {
                body += &shape(Shape::Rounded, *area, &format!(r#"fill="none" data-target="{target}""#));
            }
        }
        element(&self.title, self.area, &body)
    }
}
