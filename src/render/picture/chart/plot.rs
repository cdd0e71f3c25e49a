//! Grundy values against n, with a band behind every other period.

use crate::{
    document::{Repeat, Series},
    language::words::count,
    render::picture::{
        font::Label,
        geometry::{Area, Point, Size, point, size},
        page::Drawing,
        palette::{self, Pen},
        scene::{Align, Mark, Shape},
    },
};
use rustc_hash::FxHashSet;

/// Keeps the dots off the axes.
const INSET: f64 = 10.0;
/// Narrower bands would be stripes.
const NARROWEST_BAND: f64 = 8.0;

/// Round numbers from 0 to `most`, with at most `gaps` gaps between them.
fn ticks(most: u64, gaps: u64) -> impl Iterator<Item = u64> {
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    (0..=most).step_by(steps.find(|step| most / step <= gaps).unwrap_or(1) as usize)
}

struct Axes {
    area: Area,
    last: u64,
    largest: u64,
}

impl Axes {
    fn x(&self, n: f64) -> f64 {
        self.area.left() + INSET + n / self.last as f64 * (self.area.size.width - 2.0 * INSET)
    }

    fn y(&self, value: u64) -> f64 {
        self.area.bottom() - INSET - value as f64 / self.largest as f64 * (self.area.size.height - 2.0 * INSET)
    }

    fn draw(&self, marks: &mut Vec<Mark>) {
        let (area, pen) = (self.area, Pen::new(palette::NOTE, 1.0));
        for value in ticks(self.largest, 8) {
            let y = self.y(value);
            marks.push(Mark::rule(point(area.left(), y), point(area.right(), y), Pen::new("#d3d7dd", 0.8)));
            marks.push(Mark::text(Label::note(count(value)), point(area.left() - 7.0, y), Align::Right));
        }
        let label_width = Label::note(count(self.last)).extent().width + 24.0;
        for n in ticks(self.last, ((area.size.width / label_width) as u64).clamp(1, 12)) {
            let foot = point(self.x(n as f64), area.bottom());
            marks.push(Mark::rule(foot, foot.moved(0.0, 5.0), pen));
            marks.push(Mark::text(Label::note(count(n)), foot.moved(0.0, 16.0), Align::Centre));
        }
        let corner = point(area.left(), area.bottom());
        marks.push(Mark::rule(point(area.left(), area.top()), corner, pen));
        marks.push(Mark::rule(corner, point(area.right(), area.bottom()), pen));
        marks.push(Mark::text(Label::small("SG(n)").bold(), point(0.0, 10.0), Align::Left));
        marks.push(Mark::text(Label::small("n").bold(), point(area.centre.x, area.bottom() + 35.0), Align::Centre));
    }

    /// Shades every other period, and says whether any could be seen.
    fn shade(&self, period: Repeat, marks: &mut Vec<Mark>) -> bool {
        if period.start > self.last || self.x(period.length as f64) - self.x(0.0) < NARROWEST_BAND {
            return false;
        }
        for first in (period.start..=self.last).step_by(2 * period.length as usize) {
            let left = self.x(first as f64 - 0.5).max(self.area.left());
            let right = self.x((first + period.length) as f64 - 0.5).min(self.area.right());
            let band = size(right - left, self.area.size.height).at(left, self.area.top());
            marks.push(Mark::filled(Shape::Box, band, palette::MIN.0));
        }
        true
    }
}

fn dots(series: &Series, axes: &Axes, marks: &mut Vec<Mark>) {
    let across = (1.6 * axes.area.size.width / axes.last as f64).clamp(3.0, 11.0);
    // Dots that would cover each other are drawn once, which bounds the file's size.
    let (mut taken, mut wins, mut losses): (_, Vec<Point>, Vec<Point>) = (FxHashSet::default(), Vec::new(), Vec::new());
    for n in series.sizes.clone() {
        let value = (series.grundy)(n);
        let centre = point(axes.x(n as f64), axes.y(value));
        if taken.insert((value == 0, (centre.x / 2.5) as u32, (centre.y / 2.5) as u32)) {
            if value == 0 { &mut losses } else { &mut wins }.push(centre);
        }
    }
    marks.push(Mark::Dots { shape: Shape::Oval, centres: wins, across, fill: palette::DRAW.1 });
    marks.push(Mark::Dots { shape: Shape::Box, centres: losses, across: across.max(5.0), fill: palette::LOSS.1 });
}

pub fn draw(series: &Series, room: Size) -> Drawing {
    let last = (*series.sizes.end()).max(1);
    let largest = series.sizes.clone().map(&*series.grundy).fold(1, u64::max);
    let left = Label::note(count(largest)).extent().width.max(30.0) + 9.0;
    let overhang = Label::note(count(last)).extent().width / 2.0;
    let axes = Axes { area: size(room.width - left - overhang, room.height - 70.0).at(left, 24.0), last, largest };
    let (mut marks, mut caveats, mut legend) = (Vec::new(), Vec::new(), vec![t!("chart-plot")]);
    if let Some(period @ Repeat { start, length, is_proved }) = series.period {
        caveats.push(if is_proved {
            t!("summary-period", start, period = length)
        } else {
            t!("chart-seen", start, length)
        });
        if axes.shade(period, &mut marks) {
            legend.push(t!("chart-bands"));
        }
    }
    axes.draw(&mut marks);
    dots(series, &axes, &mut marks);
    Drawing { extent: room, marks, caveats, legend }
}
