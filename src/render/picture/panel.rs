//! Boxes inside boxes, as in an HTML table. A panel can be measured, drawn, or written as a Graphviz label.

use super::{
    font::{Label, SMALL},
    geometry::{Area, Size, point, size},
    palette::{self, Colour, Pen},
    scene::{Align, Mark, Shape},
};
use itertools::intersperse;

/// The glyphs of a counter that is there, and of one that has been taken.
pub const DISCS: [char; 2] = ['●', '○'];
pub const BARS: [char; 2] = ['▮', '▯'];

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Empty,
    Text(Label),
    /// A line of `DISCS` or `BARS`. It is measured and written as text, but drawn as shapes, which need no font.
    Counters(Label),
    Table(Vec<Vec<Panel>>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub content: Content,
    pub least: Size,
    pub fill: Option<Colour>,
    pub pen: Option<Pen>,
    pub align: Align,
    /// Graphviz stretches a table to fill its cell, unless it is told the table's size. It warns if the text then
    /// turns out wider, so this is only for tables that hold no text of the user's.
    pub fixed_size: bool,
}

impl From<Label> for Panel {
    fn from(label: Label) -> Panel {
        Panel { content: Content::Text(label), ..Panel::default() }
    }
}

/// The width of each column, and the height of each row.
fn tracks(rows: &[Vec<Panel>]) -> (Vec<f64>, Vec<f64>) {
    let mut widths = vec![0.0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    let mut heights = vec![0.0; rows.len()];
    for (row, cells) in rows.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let extent = cell.extent();
            widths[column] = extent.width.max(widths[column]);
            heights[row] = extent.height.max(heights[row]);
        }
    }
    (widths, heights)
}

/// The panels, with `gap` between each and the next.
fn spaced(panels: Vec<Panel>, gap: Size) -> Vec<Panel> {
    if gap == Size::default() { panels } else { intersperse(panels, Panel::space(gap)).collect() }
}

impl Panel {
    pub fn space(least: Size) -> Panel {
        Panel { least, ..Panel::default() }
    }

    pub fn table(mut rows: Vec<Vec<Panel>>) -> Panel {
        match &mut rows[..] {
            [] => Panel::default(),
            [row] if row.is_empty() => Panel::default(),
            [row] if row.len() == 1 && row[0].fill.is_none() && row[0].pen.is_none() => row.remove(0),
            _ => Panel { content: Content::Table(rows), ..Panel::default() },
        }
    }

    pub fn across(panels: Vec<Panel>, gap: f64) -> Panel {
        Panel::table(vec![spaced(panels, size(gap, 0.0))])
    }

    pub fn down(panels: Vec<Panel>, gap: f64) -> Panel {
        Panel::table(spaced(panels, size(0.0, gap)).into_iter().map(|panel| vec![panel]).collect())
    }

    pub fn down_left(panels: impl IntoIterator<Item = Panel>, gap: f64) -> Panel {
        Panel::down(panels.into_iter().map(|panel| panel.aligned(Align::Left)).collect(), gap)
    }

    /// In a table of its own, so that its fill and its outline are not stretched to the size of its cell.
    pub fn unstretched(self) -> Panel {
        Panel::across(vec![self], 0.0).fixed_size()
    }

    pub fn at_least(self, least: Size) -> Panel {
        Panel { least: least.max(self.least), ..self }
    }

    pub fn filled(self, fill: Colour) -> Panel {
        Panel { fill: Some(fill), ..self }
    }

    pub fn outlined(self, pen: Pen) -> Panel {
        Panel { pen: Some(pen), ..self }
    }

    pub fn aligned(self, align: Align) -> Panel {
        Panel { align, ..self }
    }

    pub fn fixed_size(self) -> Panel {
        Panel { fixed_size: true, ..self }
    }

    pub fn content_extent(&self) -> Size {
        match &self.content {
            Content::Empty => Size::default(),
            Content::Text(label) | Content::Counters(label) => label.extent(),
            Content::Table(rows) => {
                let (widths, heights) = tracks(rows);
                size(widths.iter().sum(), heights.iter().sum())
            }
        }
    }

    pub fn extent(&self) -> Size {
        let border = self.pen.map_or(0.0, |pen| pen.width.ceil());
        self.content_extent().padded(border, border).max(self.least)
    }

    /// Turns the panel grey, for a position that a search never visits.
    pub fn fade(&mut self) {
        self.fill = self.fill.map(|_| palette::SHADE);
        self.pen = self.pen.map(|pen| Pen { colour: palette::FADED, ..pen });
        match &mut self.content {
            Content::Empty => {}
            Content::Text(label) | Content::Counters(label) => label.colour = palette::FADED,
            Content::Table(rows) => rows.iter_mut().flatten().for_each(Panel::fade),
        }
    }

    pub fn draw(&self, area: Area, marks: &mut Vec<Mark>) {
        if self.fill.is_some() || self.pen.is_some() {
            // A thick outline stays inside its cell, so that the next cell does not cover it.
            let inset = self.pen.map_or(0.0, |pen| (pen.width - 1.0) / 2.0);
            let area = area.size.padded(-inset, -inset).around(area.centre);
            marks.push(Mark::Shape { shape: Shape::Box, area, fill: self.fill, pen: self.pen });
        }
        let extent = self.content_extent();
        let shift = (area.size.width - extent.width) / 2.0;
        let inside = extent.around(match self.align {
            Align::Left => area.centre.moved(-shift, 0.0),
            Align::Centre => area.centre,
            Align::Right => area.centre.moved(shift, 0.0),
        });
        match &self.content {
            Content::Text(label) if !label.text.is_empty() => {
                marks.push(Mark::Text { label: label.clone(), area: inside, align: self.align });
            }
            Content::Empty | Content::Text(_) => {}
            Content::Counters(label) => draw_counters(label, inside, marks),
            Content::Table(rows) => draw_table(rows, inside, marks),
        }
    }
}

fn draw_counters(label: &Label, area: Area, marks: &mut Vec<Mark>) {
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

fn draw_table(rows: &[Vec<Panel>], area: Area, marks: &mut Vec<Mark>) {
    let (widths, heights) = tracks(rows);
    let mut top = area.top();
    for (cells, height) in rows.iter().zip(heights) {
        let mut left = area.left();
        for (cell, &width) in cells.iter().zip(&widths) {
            cell.draw(size(width, height).at(left, top), marks);
            left += width;
        }
        top += height;
    }
}
