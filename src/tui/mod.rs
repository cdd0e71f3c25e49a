//! The full screen. Only `terminal` and `keyboard` touch the tty.

mod app;
mod canvas;
mod consent;
mod conversation;
mod explorer;
mod field;
mod keyboard;
mod notebook;
mod open;
mod prediction;
mod screen;
mod stepper;
mod table_stepper;
mod terminal;

pub use notebook::Notebook;
pub use open::open;
pub use terminal::run;

use canvas::Canvas;
use screen::{Action, Key, Screen, move_cursor};
