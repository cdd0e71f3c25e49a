//! Where the stepper's panes go. That is the same at every step, so that nothing jumps.

use crate::{
    document::{Frame, Jump, Overview, Role, Text, Trace, TraceShape},
    render::text::{FIGURE_ROWS, TextOptions, max_width, width},
};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use std::iter::successors;

/// The rows that the figure keeps, even where the listing must scroll for it.
const FIGURE_ROWS_KEPT: u16 = 4;

/// A window with this much room has a band of three panes, and all below it for the tree.
const BAND_COLUMNS: u16 = 120;
const TREE_ROWS: u16 = 12;
/// The columns that the tree keeps, even where the end of a long line of code is cut for it.
const TREE_COLUMNS: u16 = 33;
/// The rows kept for the listing and the stack under a tree, or for the stack and the tree under a board.
const LEAST_ROWS: u16 = 7;
/// The rows kept for the stack under a board that leaves none for the tree.
const LEAST_STACK_ROWS: u16 = 3;
/// The position of a user's recursion gets between so many columns, unless the listing leaves it more.
const LEAST_USER_COLUMNS: u16 = 22;
const USER_COLUMNS: u16 = 36;

/// The room that a search's figures take.
#[derive(Default)]
pub struct PaneNeeds {
    rows: u16,
    columns: u16,
    /// The levels of a tree that is given. The tree of the search is then its only figure.
    levels: Option<u16>,
    /// The listing is the user's own, whose lines may be of any length.
    is_user_code: bool,
}

pub struct Panes {
    pub figure: Rect,
    pub code: Rect,
    pub stack: Rect,
    pub tree: Rect,
}

/// The figure, and the variables under it. Where both do not fit, the figure keeps most of the room.
pub fn position_lines(frame: &Frame, options: TextOptions, rows: usize) -> Vec<Text> {
    let mut variables: Vec<Text> = Vec::new();
    for variable in &frame.variables {
        // A mark is a sign as well as a colour.
        let value = if variable.has_changed {
            Role::Mark.span(format!("{}*", variable.value))
        } else {
            variable.value.as_str().into()
        };
        let text = options.clean(&spans![Role::Faint.span(format!("{}=", variable.name)), value, "  "]);
        match variables.last_mut().filter(|line| width(line) + width(&text) <= options.width + 2) {
            Some(line) => line.extend(text),
            None => variables.push(text),
        }
    }
    variables.iter_mut().for_each(|line| _ = line.pop());
    let room = rows - variables.len().min(rows / 4);
    let mut lines = frame.figure.as_ref().map(|figure| options.figure(figure, room)).unwrap_or_default();
    lines.extend(variables);
    lines
}

impl PaneNeeds {
    pub fn of(trace: &dyn Trace, overview: &Overview) -> PaneNeeds {
        let mut needs = PaneNeeds { is_user_code: overview.source_file.is_some(), ..PaneNeeds::default() };
        let innermost = |at: usize| trace.frame(at, 1).stack.pop();
        let steps = match overview.shape {
            // The list of positions stands in for the figure.
            TraceShape::Graph => 0,
            TraceShape::GivenTree => {
                // A branch that is cut off may be the deepest.
                let animation = trace.animation(1).unwrap_or_default();
                let levels = |node| successors(Some(node), |&node| Some(animation.parent(node)?.0)).count() as u16;
                let searched = trace.jump(0, Jump::Deepest).and_then(innermost).map(|call| call.depth as u16 + 1);
                needs.levels = animation.graph.node_indices().map(levels).chain(searched).max();
                0
            }
            // A long position is slow to draw, and always takes the same few lines.
            TraceShape::CallTree if innermost(0).is_some_and(|root| root.position.len() > 1000) => 2,
            TraceShape::CallTree => 200,
        };
        let options = if needs.is_user_code {
            TextOptions { width: USER_COLUMNS.into(), ..TextOptions::PAPER }
        } else {
            TextOptions::PAPER
        };
        for frame in (0..trace.len().min(steps)).map(|at| trace.frame(at, 0)) {
            let lines = position_lines(&frame, options, FIGURE_ROWS);
            needs.rows = needs.rows.max(lines.len() as u16);
            needs.columns = needs.columns.max(max_width(&lines) as u16);
        }
        needs
    }
}

impl Panes {
    pub fn of(needs: &PaneNeeds, listing: &[String], area: Rect) -> Panes {
        let listing_rows = listing.len() as u16 + 1;
        let widest = area.width.saturating_sub(TREE_COLUMNS + 1).max(area.width / 2);
        let longest = listing.iter().map(|line| width(&spans![line.as_str()]) as u16 + 4).max().unwrap_or(0);
        let beside_code = Layout::horizontal([Length(longest.min(widest)), Fill(1)]).spacing(1);
        if let Some(levels) = needs.levels {
            let rows =
                (3 * levels).max(area.height.saturating_sub(listing_rows)).min(area.height.saturating_sub(LEAST_ROWS));
            let [tree, below] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
            let [code, stack] = beside_code.areas(below);
            return Panes { figure: Rect::ZERO, code, stack, tree };
        }
        if needs.is_user_code {
            return Panes::for_user_code(needs, listing_rows, longest, area);
        }
        let band_rows = listing_rows.max(needs.rows + 1);
        if area.width >= BAND_COLUMNS && area.height >= band_rows + TREE_ROWS {
            let [band, tree] = Layout::vertical([Length(band_rows), Fill(1)]).areas(area);
            let [code, side] = beside_code.areas(band);
            let [figure, stack] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(side);
            return Panes { figure, code, stack, tree };
        }
        let figure_rows = needs.rows.min(area.height.saturating_sub(listing_rows).max(FIGURE_ROWS_KEPT));
        let [code, side] = beside_code.areas(area);
        // A board that is too tall to stand above the listing may stand beside it.
        if figure_rows < needs.rows && needs.columns <= side.width && needs.rows + LEAST_STACK_ROWS < side.height {
            let [figure, below] = Layout::vertical([Length(needs.rows + 1), Fill(1)]).areas(side);
            if below.height < LEAST_ROWS {
                return Panes { figure, code, stack: below, tree: Rect::ZERO };
            }
            let [stack, tree] = Layout::vertical([Fill(2), Fill(3)]).areas(below);
            return Panes { figure, code, stack, tree };
        }
        let [figure, middle] = Layout::vertical([Length(figure_rows), Fill(1)]).areas(area);
        let [code, side] = beside_code.areas(middle);
        // With room to spare, the stack goes under the listing and the tree gets a whole column.
        if code.height >= listing_rows + 6 {
            let [code, stack] = Layout::vertical([Length(listing_rows), Fill(1)]).areas(code);
            return Panes { figure, code, stack, tree: side };
        }
        let [stack, tree] = Layout::vertical([Fill(1), Fill(2)]).areas(side);
        Panes { figure, code, stack, tree }
    }

    /// The listing and the position above, and the stack and the tree below.
    fn for_user_code(needs: &PaneNeeds, listing_rows: u16, longest: u16, area: Rect) -> Panes {
        let rows = listing_rows
            .min(area.height.saturating_sub(LEAST_ROWS).min(area.height * 2 / 3))
            .max(needs.rows + 2)
            .min(area.height.saturating_sub(LEAST_ROWS - 2));
        let [above, below] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
        let columns =
            (needs.columns + 1).max(LEAST_USER_COLUMNS).min(area.width / 2).max(area.width.saturating_sub(longest + 1));
        let [code, figure] = Layout::horizontal([Fill(1), Length(columns)]).spacing(1).areas(above);
        let [stack, tree] = Layout::horizontal([Fill(2), Fill(3)]).spacing(1).areas(below);
        Panes { figure, code, stack, tree }
    }
}
