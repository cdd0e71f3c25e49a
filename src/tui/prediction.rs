//! Asking for a number before a stepper shows it.

use super::{Key, field::Field};
use crate::{error::Result, language::typed};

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

    /// Takes a key while it waits. Gives the guess once that is entered.
    pub fn key(&mut self, key: Key) -> Result<Option<i64>> {
        let Some(field) = &mut self.field else { return Ok(None) };
        match key {
            Key::Enter => {
                // An answer that is refused is cleared too, so that the next starts afresh.
                let text = typed::plain(std::mem::take(field).text()).trim().to_string();
                let guess = typed::integer(&text).map_err(|_| error!("predict-number"))?;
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
