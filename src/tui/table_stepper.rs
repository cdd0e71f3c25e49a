//! A table that fills in a row or a cell at a time, with the successors marked.

use super::{Action, Canvas, Key, Screen, canvas::split_bottom, field::Prediction, move_cursor};
use crate::{
    document::{Role, Spot, Table, Text, figure::window},
    error::Result,
    render::text::{TableLines, TextOptions, table_lines},
    search::{Score, Value},
};
use std::{cmp::Ordering, rc::Rc};

pub struct TableStepper {
    title: String,
    table: Rc<Table>,
    at: usize,
    prediction: Prediction,
    /// A table of rows is laid out once for each width.
    laid_out: (usize, TableLines),
}

impl TableStepper {
    pub fn new(game: &str, table: Rc<Table>) -> Self {
        TableStepper {
            title: format!("table {game}"),
            table,
            at: 0,
            prediction: Prediction::default(),
            laid_out: (usize::MAX, Vec::new()),
        }
    }

    fn mark_guess(&self, guess: Score) -> Action {
        let is_right = guess == self.table.steps[self.at].value.number();
        Action::Say(if is_right { t!("table-guess-right") } else { t!("table-guess-wrong", guess) })
    }

    fn grid_lines(&self, options: TextOptions) -> TableLines {
        let step = &self.table.steps[self.at];
        let mut table = Table { grid: true, ..Table::new(self.table.header.clone(), self.table.rows.clone()) };
        for (index, other) in self.table.steps.iter().enumerate() {
            let cell = &mut table.rows[other.at.row][other.at.column.unwrap_or(0)];
            *cell = match index.cmp(&self.at) {
                Ordering::Greater => Role::Faint.span(format!("{:>1$}", "·", cell.text.len() + 1)),
                Ordering::Equal if self.prediction.is_waiting() => {
                    Role::Mark.span(format!("▶{:>1$}", "?", cell.text.len()))
                }
                Ordering::Equal => Role::Mark.span(format!("▶{}", cell.text)),
                _ if step.successors.contains(&other.at) => Role::Source.span(format!("*{}", cell.text)),
                _ => cell.role.span(format!(" {}", cell.text)),
            };
        }
        table_lines(&table, options)
    }
}

impl Screen for TableStepper {
    fn key(&mut self, key: Key) -> Result<Action> {
        if self.prediction.is_waiting() {
            return Ok(self
                .prediction
                .key(key, Some(self.table.steps[self.at].value))?
                .map_or(Action::Stay, |guess| self.mark_guess(guess)));
        }
        let key = match key {
            // The row on the screen is known already, so the first question is on the next.
            Key::Char('p') => {
                self.prediction.is_on ^= true;
                if self.prediction.is_on { Key::Down } else { return Ok(Action::Stay) }
            }
            Key::Esc | Key::Char('q') => return Ok(Action::Close),
            Key::Right | Key::PageDown | Key::Enter | Key::Char('l' | ' ') => Key::Down,
            Key::Left | Key::PageUp | Key::Char('h') => Key::Up,
            key => key,
        };
        let before = self.at;
        self.at = move_cursor(key, self.at, self.table.steps.len() - 1, 10);
        if self.at > before {
            self.prediction.ask();
        }
        Ok(Action::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let body = canvas.title(&self.title, &format!("{}/{}", self.at + 1, self.table.steps.len()));
        let [list, below] = split_bottom(body, 3);
        let options = canvas.options.narrowed(2);
        if self.table.grid || self.laid_out.0 != options.width {
            let lines = if self.table.grid { self.grid_lines(options) } else { table_lines(&self.table, options) };
            self.laid_out = (options.width, lines);
        }
        let (step, lines) = (&self.table.steps[self.at], &self.laid_out.1);
        let line = |(row, text): &(Option<usize>, Text)| {
            let (sign, role) = match row.map(Spot::row) {
                Some(spot) if spot == step.at => ("▶ ", Some(Role::Mark)),
                Some(spot) if step.successors.contains(&spot) => ("* ", Some(Role::Source)),
                _ => ("  ", None),
            };
            let tinted =
                text.iter().map(|span| role.filter(|_| span.role != Role::Faint).unwrap_or(span.role).span(&span.text));
            std::iter::once(role.unwrap_or_default().span(sign)).chain(tinted).collect()
        };
        if self.table.grid {
            let focus = lines.iter().position(|(_, text)| text.iter().any(|span| span.role == Role::Mark)).unwrap_or(0);
            canvas.lines(list, lines[window(lines.len(), focus, list.height.into())].iter().map(line));
        } else {
            // The header stays, and the rows so far scroll under it.
            let rows_shown = step.at.row + usize::from(!self.prediction.is_waiting());
            let head = lines.partition_point(|(row, _)| row.is_none());
            let end = lines.partition_point(|(row, _)| *row < Some(rows_shown));
            let from = (end + head).saturating_sub(list.height.into()).clamp(head, end);
            canvas.lines(list, lines[..head].iter().chain(&lines[from..end]).map(line));
        }
        let below = canvas.pane(below, &t!("table-legend"));
        match (&self.prediction.field, step.value) {
            (None, _) => canvas.lines(below, canvas.options.wrap(&spans![step.sentence.as_str()])),
            (Some(guess), value) => {
                let name = &step.name;
                let question = match value {
                    Value::Outcome(_) => t!("table-guess-outcome", name),
                    Value::Length(..) => t!("table-guess-step", name),
                    _ => t!("table-guess", name),
                };
                guess.draw(canvas, split_bottom(below, 1)[0], &format!("{question} "));
            }
        }
    }

    fn keys(&self) -> Vec<(&'static str, String)> {
        if self.prediction.is_waiting() {
            return Prediction::keys();
        }
        vec![
            ("→", t!("key-step")),
            ("←", t!("key-back")),
            ("p", t!("key-table-predict")),
            ("Home End", t!("key-ends")),
            ("q", t!("key-close")),
        ]
    }

    fn is_typing(&self) -> bool {
        self.prediction.is_waiting()
    }
}
