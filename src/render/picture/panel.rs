//! Boxes inside boxes, as in an HTML table. A panel can be measured, drawn, or written as a Graphviz label.

use super::{
    font::Label,
    geometry::{Area, Point, Size, point, size},
    glyphs,
    palette::{self, Colour, Pen},
    scene::{Align, Mark, Shape},
};
use crate::document::figure::Target;
use itertools::intersperse;
use std::mem::take;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Empty,
    Text(Label),
    /// A queen, or a line of counters.
    Glyphs(Label),
    /// Marks whose top left corner is at 0, 0. A Graphviz label can only keep room for them.
    Drawing(Size, Vec<Mark>),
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
    /// turns out larger, so this is only for tables that hold no text of the user's.
    pub fixed_size: bool,
    pub target: Option<Target>,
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

    /// The marks may be anywhere.
    pub fn drawing(marks: Vec<Mark>) -> Panel {
        let points: Vec<Point> = marks.iter().flat_map(Mark::outermost).collect();
        let least = |part: fn(&Point) -> f64| points.iter().map(part).fold(f64::INFINITY, f64::min);
        let (left, top, right, bottom) = (least(|at| at.x), least(|at| at.y), -least(|at| -at.x), -least(|at| -at.y));
        // Some room for the width of the lines.
        let (margin, extent) = (point(2.0, 2.0), size((right - left).ceil(), (bottom - top).ceil()).padded(2.0, 2.0));
        let marks = marks.into_iter().map(|mark| mark.transformed(point(left, top), margin, 1.0)).collect();
        Panel { content: Content::Drawing(extent, marks), ..Panel::default() }
    }

    /// The same panel, with lines of text as tall as any Graphviz makes them. It warns if a fixed table has less room.
    pub fn with_tall_lines(mut self) -> Panel {
        let border = 2.0 * self.pen.map_or(0.0, |pen| pen.width.ceil());
        match &mut self.content {
            Content::Text(label) | Content::Glyphs(label) => {
                self.least.height = self.least.height.max(label.tallest() + border)
            }
            Content::Table(rows) => rows.iter_mut().flatten().for_each(|cell| *cell = take(cell).with_tall_lines()),
            Content::Empty | Content::Drawing(..) => {}
        }
        self
    }

    /// The same panel with blank space in place of all but its drawings.
    pub fn only_drawings(&self) -> Panel {
        let content = match &self.content {
            Content::Drawing(..) => self.content.clone(),
            Content::Table(rows) => {
                Content::Table(rows.iter().map(|row| row.iter().map(Panel::only_drawings).collect()).collect())
            }
            _ => Content::Empty,
        };
        Panel { content, least: self.extent(), align: self.align, ..Panel::default() }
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

    pub fn with_target(self, target: Target) -> Panel {
        Panel { target: Some(target), ..self }
    }

    /// Renames its targets, for a figure that is one part of a sum.
    pub fn move_targets_to(&mut self, part: usize) {
        let rename = |target: &mut Target| *target = target.in_part(part);
        self.target.iter_mut().for_each(rename);
        match &mut self.content {
            Content::Table(rows) => rows.iter_mut().flatten().for_each(|cell| cell.move_targets_to(part)),
            Content::Drawing(_, marks) => {
                for mark in marks {
                    if let Mark::Target { target, .. } = mark {
                        rename(target);
                    }
                }
            }
            Content::Empty | Content::Text(_) | Content::Glyphs(_) => {}
        }
    }

    pub fn content_extent(&self) -> Size {
        match &self.content {
            Content::Empty => Size::default(),
            Content::Text(label) | Content::Glyphs(label) => label.extent(),
            Content::Drawing(extent, _) => *extent,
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
            Content::Text(label) | Content::Glyphs(label) => label.colour = palette::FADED,
            Content::Drawing(_, marks) => marks.iter_mut().for_each(Mark::fade),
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
        marks.extend(self.target.clone().map(|target| Mark::Target { target, area }));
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
            Content::Glyphs(label) if label.text == glyphs::QUEEN => glyphs::queen(label, area, marks),
            Content::Glyphs(label) => glyphs::counters(label, inside, marks),
            Content::Drawing(_, drawn) => {
                let corner = point(inside.left(), inside.top());
                marks.extend(drawn.iter().map(|mark| mark.clone().transformed(Point::default(), corner, 1.0)));
            }
            Content::Table(rows) => draw_table(rows, inside, marks),
        }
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
