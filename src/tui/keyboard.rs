//! Keys from the terminal.
//!
//! They are read on a thread of their own. The reader may wait for ever for the rest of an escape sequence, and it spins
//! once the terminal is gone, but the screen must still notice a signal or a hang-up.

use super::Key;
use crate::error::{Error, Result};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseEventKind};
use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::Duration,
};

/// An event from the terminal.
pub enum Input {
    Key(Key),
    Resized,
    Ignored,
}

fn read() -> Result<Input> {
    Ok(Input::Key(match event::read()? {
        Event::Resize(..) => return Ok(Input::Resized),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => Key::Wheel(-3),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => Key::Wheel(3),
        Event::Key(key) if key.kind != KeyEventKind::Release => match key.code {
            // AltGr arrives as Control with Alt, and types a letter.
            KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Key::Enter,
            KeyCode::Char(c) if key.modifiers == KeyModifiers::CONTROL => Key::Ctrl(c),
            KeyCode::Char(c) => Key::Char(c),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::Tab => Key::Tab,
            KeyCode::BackTab => Key::BackTab,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            _ => return Ok(Input::Ignored),
        },
        _ => return Ok(Input::Ignored),
    }))
}

pub struct Keyboard(Receiver<Input>);

impl Keyboard {
    /// The terminal is already in raw mode.
    pub fn open() -> Keyboard {
        let_interrupt_through();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || while read().is_ok_and(|input| sender.send(input).is_ok()) {});
        Keyboard(receiver)
    }

    /// None if nothing comes in time. If the terminal has gone, the run is cancelled.
    pub fn next(&self, within: Duration) -> Result<Option<Input>> {
        match self.0.recv_timeout(within) {
            Ok(input) => Ok(Some(input)),
            Err(RecvTimeoutError::Timeout) if is_terminal_open() => Ok(None),
            Err(_) => Err(Error::Cancelled),
        }
    }
}

/// Makes Ctrl-C a signal again, since inside an unfinished paste it would only be one more letter.
#[cfg(unix)]
fn let_interrupt_through() {
    use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcgetpgrp, tcsetattr};
    // Only the terminal's foreground gets its signals.
    let stdin = std::io::stdin();
    if let Ok(mut settings) = tcgetattr(&stdin)
        && tcgetpgrp(&stdin) == Ok(rustix::process::getpgrp())
    {
        settings.local_modes |= LocalModes::ISIG | LocalModes::NOFLSH;
        for key in [SpecialCodeIndex::VQUIT, SpecialCodeIndex::VSUSP] {
            settings.special_codes[key] = libc::_POSIX_VDISABLE;
        }
        let _ = tcsetattr(&stdin, OptionalActions::Now, &settings);
    }
}

#[cfg(unix)]
fn is_terminal_open() -> bool {
    rustix::termios::tcgetattr(std::io::stdin()).is_ok()
}

#[cfg(not(unix))]
fn let_interrupt_through() {}

#[cfg(not(unix))]
fn is_terminal_open() -> bool {
    true
}
