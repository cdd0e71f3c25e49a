//! One line of typing: a command, an answer, or a guess at the next step.

use super::{Canvas, Key, keyboard::control};
use crate::{
    document::Role,
    error::Result,
    language::typed,
    render::text::width,
    request::read_outcome,
    search::{Score, Value},
};
use ratatui::layout::Rect;
use tui_input::{Input, InputRequest as Edit};

#[derive(Default)]
pub struct Field(Input);

impl Field {
    pub fn new(text: &str) -> Self {
        Field(Input::new(crate::language::words::without_control_characters(text)))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// False if the key is not one that edits.
    pub fn key(&mut self, key: Key) -> bool {
        self.0.handle(match key {
            Key::Char(c) if !c.is_control() => Edit::InsertChar(c),
            Key::Backspace => Edit::DeletePrevChar,
            Key::Delete => Edit::DeleteNextChar,
            Key::Left => Edit::GoToPrevChar,
            Key::Right => Edit::GoToNextChar,
            Key::Home => Edit::GoToStart,
            Key::End => Edit::GoToEnd,
            _ if key == control('h') => Edit::DeletePrevChar,
            _ if key == control('a') => Edit::GoToStart,
            _ if key == control('e') => Edit::GoToEnd,
            _ if key == control('w') => Edit::DeletePrevWord,
            _ if key == control('u') => Edit::DeleteLine,
            _ if key == control('k') => Edit::DeleteTillEnd,
            _ => return false,
        });
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect, prompt: &str) {
        let columns = |text: &str| width(&canvas.options.clean(&spans![text]));
        let room = usize::from(row.width).saturating_sub(columns(prompt) + 2);
        // Scrolled so that the cursor stays in view.
        let (chars, cursor): (Vec<char>, _) = (self.text().chars().collect(), self.0.cursor());
        let before = |from: usize| columns(&String::from_iter(&chars[from..cursor]));
        let from = (cursor.saturating_sub(room)..cursor).find(|&from| before(from) <= room).unwrap_or(cursor);
        let x = columns(prompt) + before(from);
        let line = spans![Role::Mark.span(prompt), String::from_iter(&chars[from..]), " ".repeat(row.width.into())];
        canvas.lines(row, [crate::render::text::truncate(line, row.width.into(), ' ')]);
        if row.height > 0 && x < row.width.into() {
            canvas.frame.set_cursor_position((row.x + x as u16, row.y));
        }
    }
}

/// Asks for a number before a stepper shows it.
#[derive(Default)]
pub struct Prediction {
    pub is_on: bool,
    /// The guess being typed, while a step waits for one.
    pub field: Option<Field>,
}

impl Prediction {
    /// Waits for a guess, if predicting is on.
    pub fn ask(&mut self) {
        if self.is_on {
            self.field = Some(Field::default());
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.field.is_some()
    }

    /// Takes a key while it waits. Gives the guess once that is entered, as a number even if `wanted` is an outcome.
    pub fn key(&mut self, key: Key, wanted: Option<Value>) -> Result<Option<Score>> {
        let Some(field) = &mut self.field else { return Ok(None) };
        match key {
            Key::Enter => {
                // An answer that is refused is cleared too, so that the next starts afresh.
                let text = typed::plain(std::mem::take(field).text()).trim().to_string();
                let outcome = read_outcome(&text).filter(|_| matches!(wanted, Some(Value::Outcome(_))));
                let guess = outcome.map(|outcome| Value::Outcome(outcome).number()).or(typed::score(&text).ok());
                let guess = guess.ok_or_else(|| error!("predict-number"))?;
                self.field = None;
                return Ok(Some(guess));
            }
            Key::Esc => *self = Prediction::default(),
            key => drop(field.key(key)),
        }
        Ok(None)
    }

    pub fn keys() -> Vec<(&'static str, String)> {
        vec![("Enter", t!("key-send")), ("Esc", t!("key-stop-predicting"))]
    }
}
