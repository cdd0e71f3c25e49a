//! The boards of a call as a figure, for a node of a picture or for the stepper.

use super::{
    cells::{self, cell},
    recorded::Recursion,
    run::{CallId, Point},
    shape::{self, Cells, Kind},
    state::Tracked,
};
use crate::{
    document::{
        Role,
        figure::{Cell, Figure, Grid, Lines, List, Shade},
    },
    language::words::join,
};

/// Where more cells than this differ, the value is another one, and marks would not help.
const MARKS: usize = 4;
/// No more callers or siblings than this are looked at for one figure.
const NEIGHBOURS: usize = 1000;

impl Recursion {
    /// A helper that is not given the board sees it as its caller has it.
    fn cells_at(&self, board: &Tracked, (call, moment): Point) -> Option<Cells<'_>> {
        let callers = self.recursive_caller(call).map(|caller| board.at(&self.run, caller, self.run.call(call).before));
        let text = Some(board.at(&self.run, call, moment)).filter(|&text| text != 0).or(callers)?;
        board.shape.as_ref()?.cells(self.run.text(text))
    }

    /// The rows and columns at which a board differs from what it was. None if it is another board altogether.
    fn changed_cells(&self, board: &Tracked, now: Point, before: Point) -> Option<Vec<(usize, usize)>> {
        let (now, old) = (self.cells_at(board, now)?, self.cells_at(board, before)?);
        let places = now.iter().enumerate().flat_map(|(row, cells)| (0..cells.len()).map(move |column| (row, column)));
        let differs =
            |&(row, column): &(usize, usize)| old.get(row).and_then(|it| it.get(column)) != Some(&now[row][column]);
        let changed: Vec<_> = places.filter(differs).collect();
        let has_one_more = changed.len() == 1 && now.concat().len() == old.concat().len() + 1;
        let is_same_board = board.is_shared || board.shape.as_ref()?.is_fixed || has_one_more;
        (is_same_board && changed.len() <= MARKS).then_some(changed)
    }

    /// Marks the cell that a call is about, and in a maze shades those of its callers.
    fn mark_cursor(&self, board: &Tracked, call: CallId, rows: &mut [Vec<Cell>]) {
        let Some(cursor) = self.boards.cursors.iter().find(|cursor| cursor.grid == board.index) else { return };
        let calls = std::iter::successors(Some(call), |&call| self.recursive_caller(call).filter(|_| !board.changes));
        for (depth, call) in calls.take(NEIGHBOURS).enumerate() {
            let place = cursor.of(&self.run, &self.state, call);
            let Some(cell) = place.and_then(|(row, column)| rows.get_mut(row)?.get_mut(column)) else { continue };
            *cell = match (depth, cell.face.shade) {
                // The mark would hide that it is a wall.
                (0, Shade::Black) => Cell { marked: true, ..cell.clone().symbol('×') },
                (0, _) => Cell { marked: true, ..cell.clone() },
                _ => cell.clone().shade(Shade::Tan).role(Role::Code),
            };
        }
    }

    fn wall_of(&self, board: &Tracked) -> Option<&str> {
        self.boards.wall.as_deref().filter(|_| !board.changes)
    }

    /// One board as a grid, with marks on what differs from `before`.
    fn grid(&self, board: &Tracked, now: Point, before: Option<Point>) -> Option<Grid> {
        let (shape, cells) = (board.shape.as_ref()?, self.cells_at(board, now)?);
        let draw = |row: &Vec<&str>| row.iter().map(|text| cell(text, shape, self.wall_of(board))).collect();
        let mut rows: Vec<Vec<Cell>> = cells.iter().map(draw).collect();
        let changed = before.and_then(|before| self.changed_cells(board, now, before)).unwrap_or_default();
        changed.iter().for_each(|&(row, column)| rows[row][column].marked = true);
        // A call that fills its own cell has not yet done so.
        if changed.is_empty() {
            self.mark_cursor(board, now.0, &mut rows);
        }
        if let Kind::Map(keys) = &shape.kind {
            let heading = |key: &String| Cell::new(shape::brief(key)).shade(Shade::Clear).role(Role::Faint);
            rows.insert(0, keys.iter().map(heading).collect());
        }
        Some(Grid { first_number: 0, ..Grid::new(rows) })
    }

    /// A row or a map as a list behind its name.
    fn list(&self, board: &Tracked, point: Point) -> Option<Figure> {
        let (shape, items) = (board.shape.as_ref()?, self.cells_at(board, point)?.concat());
        let entry = |(key, value): (&String, &str)| Cell::new(format!("{}:{}", shape::brief(key), shape::brief(value)));
        let cells: Vec<Cell> = match &shape.kind {
            Kind::Map(keys) => keys.iter().zip(items).filter(|(_, value)| !value.is_empty()).map(entry).collect(),
            _ => items.iter().map(|item| cell(item, shape, None)).collect(),
        };
        Some(Figure::Lists(vec![List::new(format!("{}:", board.name), &cells, Cell::clone)]))
    }

    /// What the file's `show` has drawn.
    fn picture(&self, (_, moment): Point) -> Option<Figure> {
        let lines: Vec<String> = self.run.text(moment.picture).split('\t').map(String::from).collect();
        (moment.picture != 0).then(|| Figure::Lines(Lines::of(&lines)))
    }

    /// What a call's board is compared with: its caller's as that began. Where nothing is undone, that would mark all
    /// that earlier calls have left on it, and the board as the last of those left it is nearer.
    fn point_before(&self, board: &Tracked, call: CallId) -> Option<Point> {
        let (caller, now) = (self.recursive_caller(call)?, (call, self.run.call(call).entry));
        let sibling = self.children(caller).take(NEIGHBOURS).find(|&it| self.selection.next_sibling(it) == Some(call));
        let after_sibling = sibling.filter(|_| board.is_shared).map(|sibling| self.run.call(sibling).after);
        let points = [self.run.call(caller).entry].into_iter().chain(after_sibling).map(|moment| (caller, moment));
        points.min_by_key(|&point| self.changed_cells(board, now, point).map_or(usize::MAX, |cells| cells.len()))
    }

    /// A call as it begins: its name, and its board with marks on what its caller has changed.
    pub(super) fn node_figure(&self, call: CallId) -> Figure {
        let (now, mut drawn, mut figures) = ((call, self.run.call(call).entry), Vec::new(), Vec::new());
        let is_recursive = self.selection.recursion(call).is_some();
        for board in self.boards.in_nodes.iter().map(|&index| &self.state.tracked[index]) {
            let is_its_own = is_recursive && (!board.changes || self.concerns(board, call));
            let grid = self.grid(board, now, self.point_before(board, call));
            let Some(grid) = grid.filter(|grid| is_its_own && grid.fits_a_node()) else { continue };
            drawn.push(board.index);
            let empty = Figure::Lists(vec![List::new("", &[], Cell::clone)]);
            figures.push(if grid.columns() == 0 { empty } else { Figure::Grid(grid) });
        }
        if let Some(picture) = self.picture(now).filter(|_| is_recursive) {
            let callers = self.recursive_caller(call).and_then(|it| self.picture((it, self.run.call(it).entry)));
            figures = vec![with_marks(picture, callers)];
        }
        let lines = [self.heading(call, &drawn)].into_iter().chain(self.variables_in_words(call, &drawn));
        Figure::Stack(lines.map(Figure::Name).chain(figures).collect())
    }

    /// All the boards at a step, with marks on what the step has changed. `show` stands in for the first.
    pub(super) fn step_figure(&self, now: Point, before: Option<Point>) -> Option<Figure> {
        let mut figures =
            Vec::from_iter(self.picture(now).map(|it| with_marks(it, before.and_then(|it| self.picture(it)))));
        for board in self.boards.in_stepper.iter().skip(figures.len()).map(|&index| &self.state.tracked[index]) {
            let Some(shape) = &board.shape else { continue };
            if shape.kind != Kind::Grid {
                let old = before.filter(|_| board.is_shared || shape.is_fixed).and_then(|it| self.list(board, it));
                figures.extend(self.list(board, now).map(|list| with_marks(list, old)));
            } else if let Some(grid) = self.grid(board, now, before) {
                figures.push(Figure::Name(format!("{}:{}", board.name, if grid.columns() == 0 { " -" } else { "" })));
                figures.extend((grid.columns() > 0).then_some(Figure::Grid(grid)));
            }
        }
        (!figures.is_empty()).then_some(Figure::Stack(figures))
    }

    /// What the boards in a picture are.
    pub(super) fn board_legend(&self) -> Vec<String> {
        if self.selection.calls().take(NEIGHBOURS).any(|call| self.run.call(call).entry.picture != 0) {
            return vec![t!("legend-show")];
        }
        let boards: Vec<&Tracked> = self.boards.in_nodes.iter().map(|&index| &self.state.tracked[index]).collect();
        let Some((board, shape)) = boards.first().and_then(|board| Some((board, board.shape.as_ref()?))) else {
            return Vec::new();
        };
        let names = join(boards.iter().map(|board| &board.name), ", ");
        let what = match (board.changes, self.boards.cursors.iter().any(|cursor| cursor.grid == board.index)) {
            (false, true) => t!("legend-maze", names),
            (true, true) => t!("legend-board-cursor", names),
            _ => t!("legend-board", names),
        };
        [vec![what], cells::legend(shape, self.wall_of(board))].concat()
    }
}

fn with_marks(figure: Figure, before: Option<Figure>) -> Figure {
    match before {
        Some(before) => figure.changed_from(&before),
        None => figure,
    }
}
