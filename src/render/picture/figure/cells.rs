//! Rows, lists and grids. A marked cell is highlighted, and one that has just left is dashed.

use super::mode::{MARKED, Mode, chip, marked_if, note, window_indices, with_ellipses};
use crate::{
    document::{
        Role,
        figure::{Cell, Grid, Lines, List, Row, Shade, Target},
    },
    render::picture::{
        font::Label,
        geometry::{Size, size},
        glyphs::QUEEN,
        palette::{self, Pen},
        panel::{Content, Panel},
        scene::Align,
    },
};
use std::ops::Range;

const BOX: Size = Size { width: 20.0, height: 23.0 };
/// A cell on a page, which a finger must be able to hit.
const SQUARE: Size = Size { width: 30.0, height: 32.0 };
/// About so many cells of a list fit across a phone.
const LIST_LINE: usize = 10;
const LETTER: Size = Size { width: 13.0, height: 19.0 };

fn label(cell: &Cell) -> Label {
    let label = Label::small(&cell.face.symbol);
    match cell.face.role {
        _ if cell.face.shade == Shade::Black && !cell.marked => label.coloured(palette::PAPER),
        Role::Strong => label.bold(),
        Role::Faint => label.coloured(palette::NOTE),
        Role::Source => label.coloured(palette::DRAW.1),
        Role::Loss => label.coloured(palette::LOSS.1),
        _ => label,
    }
}

fn shaded(cell: &Cell) -> Panel {
    let fill = match cell.face.shade {
        // These colours are what the cell holds, so a mark is only an outline.
        Shade::Red => Some(palette::LOSS.0),
        Shade::Green => Some(palette::WIN.0),
        Shade::Blue => Some(palette::DRAW.0),
        _ if cell.marked => Some(palette::MARK),
        Shade::Clear => None,
        Shade::White => Some(palette::PAPER),
        Shade::Grey => Some(palette::GREY),
        Shade::Tan => Some(palette::TAN),
        Shade::Black => Some(palette::INK),
    };
    let content = match cell.face.symbol.as_str() {
        "" => Content::Empty,
        QUEEN => Content::Glyphs(label(cell)),
        _ => Content::Text(label(cell)),
    };
    Panel { content, fill, ..Panel::default() }
}

fn outlined(cell: &Cell) -> Panel {
    let pen = match (cell.gone, cell.marked) {
        (true, _) => Some(Pen::THIN.dashed()),
        (false, true) if cell.face.role == Role::Loss => Some(MARKED.dashed()),
        (false, true) => Some(MARKED),
        (false, false) => Some(Pen::THIN).filter(|_| cell.face.shade != Shade::Clear),
    };
    Panel { pen, ..shaded(cell) }
}

/// It takes the same room with a mark as without.
pub fn boxed(cell: &Cell) -> Panel {
    outlined(cell).at_least(label(cell).extent().padded(2.0, 2.0).max(BOX))
}

pub fn row(row: &Row, mode: Mode) -> Panel {
    let most = mode.max_cells() as u64;
    if row.len <= most {
        return if mode.is_full() { numbered_row(row) } else { row_range(row, 0..row.len, mode) };
    }
    if row.sparse && !row.filled.is_empty() {
        return sparse_row(row, mode);
    }
    let windows = row.windows(most);
    if mode.is_full() {
        let lines = windows.into_iter().flat_map(|places| [note(row.heading(&places)), row_range(row, places, mode)]);
        return Panel::down_left(lines, 2.0);
    }
    let places = windows[0].clone();
    let numbers = note(format!("{}–{}", places.start + 1, places.end));
    Panel::down(vec![row_range(row, places, mode), numbers], 0.0)
}

fn wall(row: &Row) -> Option<Panel> {
    row.wall.then(|| Panel::space(size(4.0, BOX.height)).filled(palette::INK))
}

fn row_range(row: &Row, places: Range<u64>, mode: Mode) -> Panel {
    let mut cells = Vec::from_iter(wall(row));
    cells.extend((places.start > 0).then(|| note("…")));
    cells.extend(places.clone().map(|place| mode.tappable(boxed(&row.cell(place)), || Target::item(place))));
    cells.extend((places.end < row.len).then(|| note("…")));
    Panel::across(cells, 0.0).fixed_size()
}

fn numbered_row(row: &Row) -> Panel {
    let mut cells = Vec::from_iter(wall(row));
    let mut numbers = vec![Panel::default(); cells.len()];
    for place in 0..row.len {
        numbers.push(note(place + 1));
        cells.push(boxed(&row.cell(place)).at_least(SQUARE).with_target(Target::item(place)));
    }
    Panel::table(vec![numbers, cells])
}

/// The filled cells of a long row, each with its number.
fn sparse_row(row: &Row, mode: Mode) -> Panel {
    let cell = |index: usize| row.cell(row.filled[index].0);
    let focus = (0..row.filled.len()).position(|index| cell(index).marked).unwrap_or(0);
    let draw = |index: usize| {
        let (cell, number) = (cell(index), row.filled[index].0 + 1);
        if mode.is_full() {
            let square = boxed(&cell).with_target(Target::item(number - 1));
            Panel::down(vec![chip(Label::note(number)), Panel::across(vec![square], 0.0)], 0.0)
        } else {
            marked_if(cell.marked, chip(Label::small(format!("{}{number}", cell.face.symbol))))
        }
    };
    let gap = if mode.is_full() { 16.0 } else { 0.0 };
    Panel::across(with_ellipses(window_indices(row.filled.len(), focus, mode.max_items()), draw), gap)
}

/// A long label is above its cells, and a long list goes on over several lines.
fn list_in_full((index, list): (usize, &List)) -> Panel {
    // A cell that has left keeps its room, but the places of the others count from the first that is there.
    let first = list.cells.iter().find(|(_, cell)| !cell.gone).map_or(0, |(place, _)| *place);
    let draw = |(place, cell): (usize, &Cell)| {
        if cell.gone {
            return boxed(&Cell { marked: false, ..cell.clone() }.role(Role::Faint)).at_least(SQUARE);
        }
        boxed(cell).at_least(SQUARE).with_target(Target::within(index, place - first))
    };
    let cells = if list.cells.is_empty() { vec![note("–")] } else { with_ellipses(list.excerpt(List::WHOLE), draw) };
    let lines = cells.chunks(LIST_LINE).map(|line| Panel::across(line.to_vec(), 0.0));
    let cells = Panel::down_left(lines, 4.0).aligned(Align::Left);
    match list.label.chars().count() {
        0 => cells,
        1 => Panel::across(vec![chip(Label::note(&list.label)), cells], 0.0),
        _ => Panel::down_left([note(&list.label), cells], 2.0),
    }
}

pub fn lists(lists: &[List], mode: Mode) -> Panel {
    let Mode::Node { wide, .. } = mode else {
        return Panel::down_left(lists.iter().enumerate().map(list_in_full), 4.0);
    };
    // A node has no room for a long label, nor for cells that have left unless they are what shows the move.
    let line = |lists: &[List]| {
        let mut panels = Vec::new();
        for mut list in lists.iter().cloned() {
            list.cells.retain(|_, cell| cell.marked || !cell.gone);
            if list.label.chars().count() == 1 {
                panels.push(chip(Label::note(&list.label)));
            } else if !panels.is_empty() && !list.cells.is_empty() {
                panels.push(Panel::space(size(10.0, 0.0)));
            }
            panels.extend(with_ellipses(list.excerpt(mode.max_items()), |(_, cell)| boxed(cell)));
        }
        Panel::across(panels, 0.0).fixed_size()
    };
    match lists {
        _ if lists.iter().all(|list| list.cells.is_empty()) => note("–"),
        [_, .., last] if !wide && last.cells.values().any(|cell| cell.marked || !cell.gone) => {
            let (others, last) = lists.split_at(lists.len() - 1);
            Panel::down(vec![line(others), line(last)], 2.0)
        }
        _ => line(lists),
    }
}

pub fn grid(grid: &Grid, mode: Mode) -> Option<Panel> {
    if grid.rows.len().max(grid.columns()) > mode.max_cells() {
        return None;
    }
    let has_symbols = grid.rows.iter().flatten().any(|cell| !cell.face.symbol.is_empty());
    let has_words = grid.rows.iter().flatten().any(|cell| cell.face.symbol.chars().count() > 1);
    let side = match (has_symbols, grid.ruled) {
        _ if mode.is_full() => 32.0,
        (true, true) => 23.0,
        (true, false) => 19.0,
        (false, _) => 15.0,
    };
    let draw = |cell: &Cell| {
        let least = label(cell).extent().padded(2.0, 0.0).width.max(side);
        if grid.ruled { outlined(cell) } else { shaded(cell) }
            .at_least(size(if has_words { least } else { side }, side))
    };
    let mut rows: Vec<Vec<Panel>> = grid.rows.iter().map(|cells| cells.iter().map(draw).collect()).collect();
    if mode.is_full() {
        for (index, row) in rows.iter_mut().enumerate() {
            for (column, square) in row.iter_mut().enumerate() {
                square.target = Some(Target::within(index, column));
            }
            row.insert(0, chip(Label::note(index + grid.first_number)));
        }
        rows.insert(
            0,
            [Panel::default()].into_iter().chain((grid.first_number..).take(grid.columns()).map(note)).collect(),
        );
    }
    if let Some(side) = grid.boxes {
        add_box_lines(&mut rows, side, usize::from(mode.is_full()));
    }
    let board = Panel::table(rows).fixed_size();
    // Without rules, a frame shows where white cells end.
    let needs_frame = !grid.ruled && !mode.is_full();
    Some(if needs_frame { board.outlined(Pen::THIN).unstretched() } else { board })
}

/// Heavy lines around every box, as thin rows and columns. The first `labels` of each hold only numbers.
fn add_box_lines(rows: &mut Vec<Vec<Panel>>, side: usize, labels: usize) {
    let line = |is_drawn: bool| Panel { fill: is_drawn.then_some(palette::INK), ..Panel::space(size(2.0, 2.0)) };
    for at in (labels..=rows.len()).rev().step_by(side) {
        rows.iter_mut().enumerate().for_each(|(row, cells)| cells.insert(at, line(row >= labels)));
    }
    for at in (labels..=rows.len()).rev().step_by(side) {
        rows.insert(at, (0..rows[0].len()).map(|column| line(column >= labels)).collect());
    }
}

/// A cell for each letter keeps the columns in line, whatever the font.
pub fn lines(text: &Lines, mode: Mode) -> Option<Panel> {
    let (most, columns) = (mode.max_cells(), text.columns());
    if !(1..=most).contains(&text.0.len()) || !(1..=2 * most).contains(&columns) {
        return None;
    }
    let letter = |cell: Option<&Cell>| {
        cell.map_or(Panel::default(), |cell| marked_if(cell.marked, label(cell).into())).at_least(LETTER)
    };
    let line = |cells: &Vec<Cell>| (0..columns).map(|column| letter(cells.get(column))).collect();
    Some(Panel::table(text.0.iter().map(line).collect()).fixed_size())
}
