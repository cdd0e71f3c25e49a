//! Tables and worked solutions as pictures. Each is drawn at the size of its page, so its text has the size that it says.

mod art;
mod grid;
mod plot;
mod row;
mod table;
mod working;

use super::{
    geometry::Size,
    page::{Drawing, Sheet},
    scene::{Group, Scene},
};
use crate::document::{Chart, Page, Working};

pub fn chart_scene(chart: &Chart, title: &str, page: Page) -> Scene {
    on_page(title, page, &|room| match chart {
        Chart::Row(piles) => row::draw(piles, room),
        Chart::Plot(series) => plot::draw(series, room),
        Chart::Grid(values) => grid::draw(values, room),
        Chart::Table(rows) => table::draw(rows, room),
    })
}

pub fn working_scene(working: &Working, title: &str) -> Scene {
    on_page(title, working.page, &|room| working::draw(working, room))
}

fn on_page(title: &str, page: Page, draw: &dyn Fn(Size) -> Drawing) -> Scene {
    // The caption depends on what fits, and what fits on the caption. So the room shrinks until the two agree.
    let mut room = Sheet::new(page, &[], []).room;
    loop {
        let Drawing { extent, marks, caveats, legend } = draw(room);
        let sheet = Sheet::new(page, &caveats, &legend);
        if sheet.room.height >= room.height {
            return sheet.scene(title, extent, vec![Group::new("chart", marks)]);
        }
        room = sheet.room;
    }
}
