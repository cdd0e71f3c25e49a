//! Keys from the terminal.
//!
//! They are read on a thread of their own. The reader may wait for ever for the rest of an escape sequence, and it spins
//! once the terminal is gone, but the screen must still notice a signal or a hang-up.

use crate::{
    error::{Error, Result},
    system::signals,
};
pub use crossterm::event::KeyCode as Key;
use crossterm::event::{self, Event, KeyEvent, KeyModifiers, MouseEventKind};
use std::{
    collections::VecDeque,
    io::{self, IsTerminal},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    time::{Duration, Instant},
};

/// Signals are noticed at least this often.
pub const POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Key(Key),
    /// A notch of the wheel, which stands for a few presses of an arrow key.
    Wheel(Key),
    Resized,
    /// Nothing came in time.
    Idle,
}

/// A letter with Control held arrives as its ASCII control character.
pub fn control(letter: char) -> Key {
    Key::Char(char::from(letter as u8 & 0x1f))
}

/// None for a key that no screen uses, so that it does not close the help or a message either.
fn key_of(event: KeyEvent) -> Option<Key> {
    // AltGr arrives as Control with Alt, and types a letter.
    let has_control = event.modifiers == KeyModifiers::CONTROL;
    Some(match event.code {
        Key::Char('j') if has_control => Key::Enter,
        Key::Char(letter @ 'a'..='z') if has_control => control(letter),
        Key::Char(_) if has_control => Key::Null,
        Key::Char(_) | Key::Enter | Key::Esc | Key::Backspace | Key::Delete | Key::Tab | Key::BackTab => event.code,
        Key::Up | Key::Down | Key::Left | Key::Right | Key::PageUp | Key::PageDown | Key::Home | Key::End => event.code,
        _ => return None,
    })
}

/// Sends input until Ctrl-C is typed or the terminal has gone. The closed channel then cancels the run.
fn read_into(sender: Sender<Input>) {
    while let Ok(event) = event::read() {
        let input = match event {
            Event::Resize(..) => Some(Input::Resized),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => Some(Input::Wheel(Key::Up)),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => Some(Input::Wheel(Key::Down)),
            Event::Key(key) if !key.is_release() => key_of(key).map(Input::Key),
            _ => None,
        };
        if input.is_some_and(|input| input == Input::Key(control('c')) || sender.send(input).is_err()) {
            return;
        }
    }
}

pub struct Keyboard {
    receiver: Receiver<Input>,
    /// What came during long work, to be handled afterwards.
    typed_ahead: VecDeque<Input>,
}

impl Keyboard {
    /// The terminal is already in raw mode.
    pub fn open() -> Keyboard {
        #[cfg(unix)]
        let_interrupt_through();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || read_into(sender));
        Keyboard { receiver, typed_ahead: VecDeque::new() }
    }

    fn receive(&self, within: Duration) -> Result<Input> {
        signals::check()?;
        match self.receiver.recv_timeout(within) {
            Ok(input) => Ok(input),
            Err(RecvTimeoutError::Timeout) if io::stdin().is_terminal() => Ok(Input::Idle),
            Err(_) => Err(Error::Cancelled),
        }
    }

    pub fn next(&mut self, within: Duration) -> Result<Input> {
        signals::check()?;
        let mut input = self.typed_ahead.pop_front().unwrap_or(Input::Idle);
        let started = Instant::now();
        while input == Input::Idle && started.elapsed() < within {
            input = self.receive(within.saturating_sub(started.elapsed()).min(POLL_INTERVAL))?;
        }
        Ok(input)
    }

    /// Whether long work must stop, for Escape or because the run is cancelled.
    pub fn cancels(&mut self) -> bool {
        loop {
            match self.receive(Duration::ZERO) {
                Ok(Input::Key(Key::Esc)) | Err(_) => return true,
                Ok(Input::Idle) => return false,
                Ok(input) => self.typed_ahead.push_back(input),
            }
        }
    }
}

/// Makes Ctrl-C a signal again, since inside an unfinished paste it would only be one more letter.
#[cfg(unix)]
fn let_interrupt_through() {
    use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcgetpgrp, tcsetattr};
    // Only the terminal's foreground gets its signals.
    let stdin = io::stdin();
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
