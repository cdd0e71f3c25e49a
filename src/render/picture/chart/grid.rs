//! A game of two numbers as a grid of colours. The losses are dark, so that their pattern is seen first.

use crate::{
    document::ValueGrid,
    render::picture::{
        font::{Label, SMALL},
        geometry::{Size, point, size},
        page::Drawing,
        palette::{self, Pen},
        scene::{Align, Mark, Shape},
    },
    search::{Outcome, Value},
};

const LARGEST_CELL: f64 = 56.0;
const LINE: f64 = 22.0;

/// The least round step at which labels of this size have room.
fn label_step(cell: f64, label: f64) -> u64 {
    [1, 2, 5, 10].into_iter().find(|&step| step as f64 * cell >= label).unwrap_or(20)
}

pub fn draw(grid: &ValueGrid, room: Size) -> Drawing {
    let (rows, columns) = (grid.rows.len(), grid.rows[0].len());
    let [down, across] = grid.names.each_ref().map(|name| Label::small(name).bold());
    let numbers = Label::small(grid.first[0] + rows as u64).extent().width + 8.0;
    let (left, top) = (down.extent().width + 8.0 + numbers, 2.0 * LINE);
    let height = ((room.height - top) / rows as f64).min((room.width - left) / columns as f64).min(LARGEST_CELL);
    let largest = grid.rows.iter().flatten().filter_map(|value| value.grundy()).max().map(|grundy| grundy.0);
    // Cells are square, unless a little more width lets them keep their numbers.
    let needed = Label::small(largest.unwrap_or(0)).extent().padded(2.0, -1.0);
    let has_numbers = needed.height <= height && needed.width * columns as f64 <= room.width - left;
    let wished = (needed.width + 8.0).min((room.width - left) / columns as f64);
    let cell = size(if has_numbers { height.max(wished) } else { height }, height);
    let text_size = (SMALL * (cell.width / needed.width).min(cell.height / 30.0)).clamp(SMALL, 24.0);

    let mut marks = vec![
        Mark::text(across, point(left + cell.width * columns as f64 / 2.0, LINE / 2.0), Align::Centre),
        Mark::text(down, point(0.0, top + cell.height * rows as f64 / 2.0), Align::Left),
    ];
    for (column, number) in (0..columns).zip(grid.first[1]..) {
        if number % label_step(cell.width, numbers - 4.0) == 0 {
            let x = left + cell.width * (column as f64 + 0.5);
            marks.push(Mark::text(Label::note(number), point(x, 1.5 * LINE), Align::Centre));
        }
    }
    for ((row, values), number) in grid.rows.iter().enumerate().zip(grid.first[0]..) {
        let y = top + cell.height * row as f64;
        if number % label_step(cell.height, SMALL + 2.0) == 0 {
            marks.push(Mark::text(Label::note(number), point(left - 7.0, y + cell.height / 2.0), Align::Right));
        }
        for (column, &value) in values.iter().enumerate() {
            let area = cell.at(left + cell.width * column as f64, y);
            let is_loss = value.outcome() == Some(Outcome::Loss);
            let shade =
                value.grundy().map_or(0, |grundy| grundy.0 * palette::RAMP.len() as u64 / (largest.unwrap_or(0) + 1));
            let fill = if is_loss { palette::LOSS.1 } else { palette::RAMP[shade.max(1) as usize] };
            let pen = Pen::new(palette::PAPER, (cell.height / 20.0).min(1.5));
            marks.push(Mark::Shape { shape: Shape::Box, area, fill: Some(fill), pen: Some(pen) });
            if let (Value::Grundy(grundy), true) = (value, has_numbers) {
                let label = Label::small(grundy).sized(text_size);
                let label = if is_loss { label.bold().coloured(palette::PAPER) } else { label };
                marks.push(Mark::text(label, area.centre, Align::Centre));
            }
        }
    }
    let extent = size(left + cell.width * columns as f64, top + cell.height * rows as f64);
    let legend = if largest.is_some() { t!("chart-grid") } else { t!("chart-grid-outcomes") };
    let caveats = if largest.is_some() && !has_numbers { vec![t!("chart-grid-no-numbers")] } else { Vec::new() };
    Drawing { extent, marks, caveats, legend: vec![legend] }
}
