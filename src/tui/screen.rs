//! What every screen is: state that keys change, and a view that draws it.

use super::canvas::Canvas;
use crate::error::Result;
pub use crossterm::event::KeyCode as Key;
use std::time::Duration;

/// A letter with Control held arrives as its ASCII control character.
pub fn control(letter: char) -> Key {
    Key::Char(char::from(letter as u8 & 0x1f))
}

pub enum Action {
    Stay,
    Say(String),
    Open(Box<dyn Screen>),
    Close,
}

pub trait Screen {
    /// An error is shown, and the screen stays.
    fn key(&mut self, key: Key) -> Result<Action>;

    fn draw(&mut self, canvas: &mut Canvas);

    /// Keys and what they do, the most useful first: the footer has as many as fit, and the help all.
    fn keys(&self) -> Vec<(&'static str, String)>;

    /// While it takes text, `?` and `q` are just letters.
    fn is_typing(&self) -> bool {
        false
    }

    /// The screen that this one opened has been closed by `key`.
    fn resume(&mut self, _key: Key) {}

    /// Work that no key asked for. It is called before each frame, and whenever `refresh_interval` passes.
    fn refresh(&mut self, _idle: bool) -> Result<Action> {
        Ok(Action::Stay)
    }

    fn refresh_interval(&self) -> Duration {
        Duration::from_millis(300)
    }
}

/// Where the keys that every list shares move a cursor, with `page` rows to a screen.
pub fn move_cursor(key: Key, at: usize, last: usize, page: usize) -> usize {
    let to = match key {
        Key::Up | Key::Char('k') => at.saturating_sub(1),
        Key::Down | Key::Char('j') => at + 1,
        Key::PageUp => at.saturating_sub(page.max(1)),
        Key::PageDown => at + page.max(1),
        Key::Home => 0,
        Key::End => last,
        _ => at,
    };
    to.min(last)
}
