//! Which of a recursion's values are its board, and how they are drawn.

use super::{
    recorded::Recursion,
    run::{CallId, Moment, Run},
    selection::Selection,
    shape::{self, Cells, Kind, Shape},
    state::{State, Tracked},
    value::{self, MORE},
};
use crate::{
    document::{
        Role,
        figure::{Cell, Figure, Grid, Lines, List, Shade},
    },
    language::words::join,
};
use itertools::Itertools;

/// Where more cells than this differ, the value is another one, and marks would not help.
const MARKS: usize = 4;
/// So many calls are enough to see which cells a search cannot pass.
const CALLS_TRIED: usize = 10_000;

/// The two parameters that are a row and a column of a grid, as in `maze[r][c]`. All three are places in `State::tracked`.
#[derive(Clone, Copy)]
struct Cursor {
    grid: usize,
    row: usize,
    column: usize,
}

#[derive(Default)]
pub struct Boards {
    /// Places in `State::tracked`: what a node of a picture draws, and what the stepper does.
    pub in_nodes: Vec<usize>,
    in_stepper: Vec<usize>,
    cursors: Vec<Cursor>,
    /// In a grid that never changes, what the cells hold that no call goes on from.
    wall: Option<String>,
    /// `--watch` has chosen the variables.
    pub is_chosen: bool,
}

/// A call at one of its moments.
pub type Point = (CallId, Moment);

/// Whether an index is a parameter or its neighbour: `r`, `r + 1`, `nr`, `new_r` or `rr`.
fn follows(index: &str, parameter: &str) -> bool {
    let word = index.split(['+', '-']).next().unwrap_or_default().to_lowercase();
    let prefix = word.strip_suffix(&parameter.to_lowercase()).map(|prefix| prefix.trim_end_matches('_'));
    prefix.is_some_and(|prefix| ["", "n", "t", "new", "next", parameter].contains(&prefix))
}

fn cursors(state: &State, shapes: &[Option<Shape>], code: &str) -> Vec<Cursor> {
    let (code, all): (String, _) = (code.split_whitespace().collect(), 0..state.tracked.len());
    let numbers =
        all.clone().filter(|&it| !state.tracked[it].is_variable() && state.tracked[it].changes && shapes[it].is_none());
    let grids = all.filter(|&it| shapes[it].as_ref().is_some_and(|shape| shape.kind == Kind::Grid && shape.is_fixed));
    let cursor = |grid: usize| {
        let name = |index: usize| state.tracked[index].name.rsplit('.').next().unwrap_or_default();
        let element = format!("{}[", name(grid));
        let indices = |(at, _): (usize, &str)| {
            let (first, rest) = code[at + element.len()..].split_once("][")?;
            Some((first, rest.split_once(']')?.0)).filter(|_| !first.contains(']'))
        };
        let is_in_code = |&(row, column): &(usize, usize)| {
            let mut uses = code.match_indices(&element).filter_map(indices);
            uses.any(|(first, second)| follows(first, name(row)) && follows(second, name(column)))
        };
        let (row, column) =
            numbers.clone().cartesian_product(numbers.clone()).filter(|(a, b)| a != b).find(is_in_code)?;
        Some(Cursor { grid, row, column })
    };
    grids.filter_map(cursor).collect()
}

impl Cursor {
    fn of(self, run: &Run, state: &State, call: CallId) -> Option<(usize, usize)> {
        let number = |index: usize| run.text(state.tracked[index].at(run, call, run.call(call).entry)).parse().ok();
        number(self.row).zip(number(self.column))
    }

    fn wall(self, run: &Run, selection: &Selection, state: &State, shape: &Shape) -> Option<String> {
        let cells =
            shape.cells(run.text(*state.tracked[self.grid].samples.first()?)).filter(|_| shape.contents.len() <= 4)?;
        let callers = selection.calls().take(CALLS_TRIED).filter(|&call| selection.children(call).next().is_some());
        let cell = |(row, column): (usize, usize)| Some(value::unquoted(cells.get(row)?.get(column)?));
        let passed: Vec<&str> = callers.filter_map(|call| cell(self.of(run, state, call)?)).unique().collect();
        shape
            .contents
            .iter()
            .find(|it| !passed.contains(&it.as_str()) && ["0", "1", "#", "X", "*"].contains(&it.as_str()))
            .cloned()
    }
}

impl Boards {
    /// `has_memo` if what only grows makes no difference to the calls. `code` is that of the functions.
    pub fn of(
        run: &Run,
        selection: &Selection,
        state: &State,
        shapes: &[Option<Shape>],
        has_memo: bool,
        code: &str,
    ) -> Boards {
        let drawable =
            || (0..shapes.len()).filter_map(|index| Some((index, &state.tracked[index], shapes[index].as_ref()?)));
        let mut changing: Vec<_> =
            drawable().filter(|(_, it, _)| it.is_watched || !it.is_variable() && it.changes).collect();
        let is_collected = |it: &Tracked, shape: &Shape| {
            it.only_grows && (has_memo || !shape.is_fixed && !matches!(shape.kind, Kind::Map(_)))
        };
        changing.sort_by_key(|(_, it, shape)| {
            (
                is_collected(it, shape),
                shape.is_flags() && shape.kind != Kind::Grid,
                shape.kind != Kind::Grid,
                shape.is_flags(),
            )
        });
        let mut boards = Boards { cursors: cursors(state, shapes, code), ..Boards::default() };
        // A list of solutions is no grid.
        let is_board = |it: &Tracked, shape: &Shape| !it.only_grows || shape.is_fixed || shape.kind != Kind::Grid;
        boards.in_stepper =
            changing.iter().filter(|(_, it, shape)| is_board(it, shape)).map(|(index, ..)| *index).collect();
        let main = changing.first().filter(|(_, it, shape)| !is_collected(it, shape));
        boards.in_nodes.extend(main.map(|(index, ..)| *index));

        // A maze never changes, and yet says more than the table of where the search has been.
        let is_plain = main.is_none_or(|(_, _, shape)| shape.is_flags() || shape.kind != Kind::Grid);
        let is_maze = |cursor: &&Cursor| {
            !state.tracked[cursor.grid].changes && shapes[cursor.grid].as_ref().is_some_and(|it| it.contents.len() > 1)
        };
        if let Some(&maze) = boards.cursors.iter().find(is_maze).filter(|_| is_plain) {
            boards.wall = shapes[maze.grid].as_ref().and_then(|shape| maze.wall(run, selection, state, shape));
            boards.in_nodes = vec![maze.grid];
            boards.in_stepper.insert(0, maze.grid);
        }
        boards
    }

    /// Draws just what `--watch` names, if any of that can be drawn.
    pub fn choose(&mut self, state: &State) {
        self.is_chosen = true;
        let watched: Vec<usize> = self.in_stepper.iter().copied().filter(|&it| state.tracked[it].is_watched).collect();
        if !watched.is_empty() {
            self.in_nodes = watched;
        }
    }
}

/// The first letters of long words, if those tell them apart, as with colours.
fn uses_initials(shape: &Shape) -> bool {
    let words = || shape.contents.iter().filter(|it| !value::is_filler(it));
    let are_words = words().all(|it| it.chars().all(char::is_alphabetic)) && !shape.is_flags();
    are_words && words().any(|it| it.chars().count() > 2) && words().map(|it| it.chars().next()).all_unique()
}

fn shade_of(word: &str) -> Shade {
    match word.to_lowercase().as_str() {
        "red" => Shade::Red,
        "green" => Shade::Green,
        "blue" => Shade::Blue,
        "#" => Shade::Black,
        _ => Shade::White,
    }
}

fn cell(text: &str, shape: &Shape) -> Cell {
    let (word, brief) = (value::unquoted(text), shape::brief(text));
    if word.is_empty() || word == MORE {
        Cell::blank(if word == MORE { '…' } else { '.' }).symbol(if word == MORE { MORE } else { " " })
    } else if shape.filler() == Some(word) {
        // In a row of numbers, 0 is as likely to be one of them.
        let is_blank = shape.kind != Kind::Row || word != "0" || shape.is_flags();
        Cell::new(&brief).role(Role::Faint).symbol(if is_blank { " " } else { &brief })
    } else if uses_initials(shape) {
        Cell::new(&brief).symbol(brief.chars().next().unwrap_or(' ')).shade(shade_of(word))
    } else {
        Cell::new(brief).shade(if word == "#" { Shade::Black } else { Shade::White })
    }
}

/// The places at which two values differ.
fn differences(now: &Cells, before: &Cells) -> Vec<(usize, usize)> {
    let places = now.iter().enumerate().flat_map(|(row, cells)| (0..cells.len()).map(move |column| (row, column)));
    places.filter(|&(row, column)| before.get(row).and_then(|old| old.get(column)) != Some(&now[row][column])).collect()
}

impl Recursion {
    fn tracked_at(&self, places: &[usize]) -> Vec<&Tracked> {
        places.iter().map(|&index| &self.state.tracked[index]).collect()
    }

    /// What the nodes of a picture draw.
    pub(super) fn drawn_in_nodes(&self) -> Vec<&Tracked> {
        self.tracked_at(&self.boards.in_nodes)
    }

    pub(super) fn drawn_in_stepper(&self) -> Vec<&Tracked> {
        self.tracked_at(&self.boards.in_stepper)
    }

    /// A helper that is not given the board sees it as its caller has it.
    fn cells_at(&self, index: usize, (call, moment): Point) -> Option<Cells<'_>> {
        let (tracked, made) = (&self.state.tracked[index], self.run.call(call));
        let callers =
            made.parent.filter(|_| self.selection.is_inner(call)).map(|it| tracked.at(&self.run, it, made.before));
        let text = Some(tracked.at(&self.run, call, moment)).filter(|&text| text != 0).or(callers)?;
        self.shapes[index].as_ref()?.cells(self.run.text(text))
    }

    /// Marks the cell that a call is about, and in a maze shades those of its callers.
    fn mark_cursor(&self, index: usize, call: CallId, rows: &mut [Vec<Cell>]) {
        let Some(cursor) = self.boards.cursors.iter().find(|cursor| cursor.grid == index) else { return };
        let is_maze = !self.state.tracked[index].changes;
        let calls = std::iter::successors(Some(call), |&call| self.run.call(call).parent.filter(|_| is_maze));
        for (depth, call) in calls.take(CALLS_TRIED).enumerate() {
            let place = cursor.of(&self.run, &self.state, call);
            let Some(cell) = place.and_then(|(row, column)| rows.get_mut(row)?.get_mut(column)) else { continue };
            if depth == 0 {
                cell.marked = true;
            } else {
                *cell = cell.clone().shade(Shade::Tan).role(Role::Code);
            }
        }
    }

    fn changed_cells(&self, index: usize, now: Point, before: Point) -> Vec<(usize, usize)> {
        self.cells_at(index, now)
            .zip(self.cells_at(index, before))
            .map(|(now, old)| differences(&now, &old))
            .unwrap_or_default()
    }

    /// One value as a grid, with marks on what differs from `before`.
    fn grid(&self, index: usize, now: Point, before: Option<Point>) -> Option<Grid> {
        let (shape, cells) = (self.shapes[index].as_ref()?, self.cells_at(index, now)?);
        let wall = self.boards.wall.as_deref().filter(|_| !self.state.tracked[index].changes);
        let draw = |text: &&str| match wall {
            Some(wall) if wall == value::unquoted(text) => Cell::new(wall).symbol(" ").shade(Shade::Black),
            Some(_) if shape.is_flags() => Cell::new(text).symbol(" ").role(Role::Faint),
            _ => cell(text, shape),
        };
        let mut rows: Vec<Vec<Cell>> = cells.iter().map(|row| row.iter().map(draw).collect()).collect();
        let changed = before.map(|before| self.changed_cells(index, now, before)).unwrap_or_default();
        let is_same_thing = self.state.tracked[index].is_shared || shape.is_fixed || changed.len() == 1;
        if changed.len() <= MARKS && is_same_thing {
            changed.iter().for_each(|&(row, column)| rows[row][column].marked = true);
        }
        // A call that fills its own cell has not yet done so.
        if changed.is_empty() {
            self.mark_cursor(index, now.0, &mut rows);
        }
        if let Kind::Map(keys) = &shape.kind {
            rows.insert(
                0,
                keys.iter().map(|key| Cell::new(shape::brief(key)).shade(Shade::Clear).role(Role::Faint)).collect(),
            );
        }
        Some(Grid { first_number: 0, ..Grid::new(rows) })
    }

    fn picture(&self, now: Point, before: Option<Point>) -> Option<Figure> {
        let lines = |(_, moment): Point| {
            let lines: Vec<String> = self.run.text(moment.picture).split('\t').map(String::from).collect();
            (moment.picture != 0).then(|| Figure::Lines(Lines::of(&lines)))
        };
        let figure = lines(now)?;
        Some(before.and_then(lines).map_or(figure.clone(), |before| figure.changed_from(&before)))
    }

    /// A call as it begins: its name, and its board with marks on what its caller has changed.
    pub(super) fn node_figure(&self, call: CallId) -> Figure {
        let (now, parent) = ((call, self.run.call(call).entry), self.run.call(call).parent);
        let before = parent.filter(|_| self.selection.is_inner(call)).map(|it| (it, self.run.call(it).entry));
        let (mut drawn, mut boards) = (Vec::new(), Vec::new());
        let sibling =
            parent.and_then(|parent| self.children(parent).take(CALLS_TRIED).take_while(|&it| it != call).last());
        let after_sibling = before.zip(sibling).map(|((parent, _), sibling)| (parent, self.run.call(sibling).after));
        for &index in self.boards.in_nodes.iter().filter(|_| self.selection.recursion(call).is_some()) {
            // Where nothing is undone, the board differs from the caller's by all that earlier calls have left on it.
            let distance = |point: &Point| self.changed_cells(index, now, *point).len();
            let is_shared = self.state.tracked[index].is_shared;
            let nearest = before.into_iter().chain(after_sibling.filter(|_| is_shared)).min_by_key(distance);
            let Some(grid) = self.grid(index, now, nearest).filter(Grid::fits_a_node) else { continue };
            drawn.push(&self.state.tracked[index]);
            if self.boards.in_nodes.len() > 1 {
                boards.push(Figure::Name(self.state.tracked[index].name.clone()));
            }
            boards.push(if grid.columns() == 0 {
                Figure::Lists(vec![List::new("", &[], Cell::clone)])
            } else {
                Figure::Grid(grid)
            });
        }
        if let Some(picture) = self.picture(now, before).filter(|_| self.selection.recursion(call).is_some()) {
            boards = vec![picture];
        }
        let lines = [self.heading(call, &drawn)].into_iter().chain(self.variables_in_words(call, &drawn));
        Figure::Stack(lines.map(Figure::Name).chain(boards).collect())
    }

    /// All the boards at a step, with marks on what the step has changed.
    pub(super) fn step_figure(&self, now: Point, before: Option<Point>) -> Option<Figure> {
        let mut figures: Vec<Figure> = self.picture(now, before).into_iter().collect();
        for &index in self.boards.in_stepper.iter().skip(figures.len()) {
            let (name, Some(shape)) = (&self.state.tracked[index].name, &self.shapes[index]) else { continue };
            let list = |point: Point| {
                let cells = self.cells_at(index, point)?.concat();
                let cells = match &shape.kind {
                    Kind::Map(keys) => keys
                        .iter()
                        .zip(cells)
                        .map(|(key, it)| Cell::new(format!("{}:{}", shape::brief(key), cell(it, shape).face.text)))
                        .collect(),
                    _ => cells.iter().map(|it| cell(it, shape)).collect::<Vec<_>>(),
                };
                Some(Figure::Lists(vec![List::new(format!("{name}:"), &cells, Cell::clone)]))
            };
            if shape.kind == Kind::Grid {
                let grid = self.grid(index, now, before).filter(|grid| grid.columns() > 0);
                let heading = Figure::Name(format!("{name}:{}", if grid.is_some() { "" } else { " -" }));
                figures.extend(self.cells_at(index, now).map(|_| heading).into_iter().chain(grid.map(Figure::Grid)));
            } else if let Some(figure) = list(now) {
                let is_same_thing = self.state.tracked[index].is_shared || shape.is_fixed;
                figures.push(
                    before
                        .filter(|_| is_same_thing)
                        .and_then(list)
                        .map_or(figure.clone(), |it| figure.changed_from(&it)),
                );
            }
        }
        (!figures.is_empty()).then_some(Figure::Stack(figures))
    }

    /// What the boards in a picture are.
    pub(super) fn board_legend(&self) -> Option<String> {
        if self.selection.calls().take(CALLS_TRIED).any(|call| self.run.call(call).entry.picture != 0) {
            return Some(t!("legend-show"));
        }
        let index = *self.boards.in_nodes.first()?;
        let (tracked, shape) = (&self.state.tracked[index], self.shapes[index].as_ref()?);
        let names = join(self.drawn_in_nodes().iter().map(|it| &it.name), ", ");
        let has_cursor = self.boards.cursors.iter().any(|cursor| cursor.grid == index);
        let mut sentences = vec![match (tracked.changes, has_cursor) {
            (false, true) => t!("legend-maze", names),
            (true, true) => t!("legend-board-cursor", names),
            _ => t!("legend-board", names),
        }];
        match (&self.boards.wall, shape.filler()) {
            (Some(wall), _) if !tracked.changes => sentences.push(t!("legend-wall", wall)),
            (_, Some(filler)) if !filler.trim().is_empty() && cell(filler, shape).is_blank() => {
                sentences.push(t!("legend-filler", filler))
            }
            _ => {}
        }
        if uses_initials(shape) {
            sentences.push(t!(
                "legend-initials",
                words = join(shape.contents.iter().filter(|it| !value::is_filler(it)), ", ")
            ));
        }
        Some(sentences.join(" "))
    }
}
