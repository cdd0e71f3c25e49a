//! Tables as pictures. Each is drawn at the size of its page, so its text has the size that it says.

mod grid;
mod plot;
mod row;
mod table;

use super::{
    page::{Drawing, Sheet},
    scene::{Group, Scene},
};
use crate::document::{Chart, Page};

pub fn chart_scene(chart: &Chart, title: &str, page: Page) -> Scene {
    // The caption depends on what fits, and what fits on the caption. So the room shrinks until the two agree.
    let mut room = Sheet::new(page, &[], []).room;
    loop {
        let Drawing { extent, marks, caveats, legend } = match chart {
            Chart::Row(piles) => row::draw(piles, room),
            Chart::Plot(series) => plot::draw(series, room),
            Chart::Grid(values) => grid::draw(values, room),
            Chart::Table(rows) => table::draw(rows, room),
        };
        let sheet = Sheet::new(page, &caveats, &legend);
        if sheet.room.height >= room.height {
            return sheet.scene(title, extent, vec![Group::new("chart", marks)]);
        }
        room = sheet.room;
    }
}
