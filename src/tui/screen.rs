//! What every screen is, and the stack of them, with the footer, the help and the message line that they share.

use super::{
    canvas::{Canvas, split_bottom},
    keyboard::{Input, Key},
};
use crate::{
    document::{Block, Role, Text},
    error::Result,
    render::text::{TextOptions, width},
};
use ratatui::Frame;
use std::time::Duration;

const WHEEL_LINES: usize = 3;

pub enum Action {
    Stay,
    Say(String),
    Open(Box<dyn Screen>),
    Close,
}

/// State that keys change, and a view that draws it.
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

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    options: TextOptions,
    /// Shown until the next key.
    message: Option<Block>,
    help: bool,
}

impl App {
    pub fn new(screen: Box<dyn Screen>, options: TextOptions) -> Self {
        App { screens: vec![screen], options, message: None, help: false }
    }

    fn act(&mut self, input: Input, action: impl FnOnce(&mut dyn Screen) -> Result<Action>) {
        match self.screens.last_mut().map(|screen| action(screen.as_mut())) {
            Some(Ok(Action::Say(text))) => self.message = Some(Block::styled(Role::Mark, text)),
            Some(Ok(Action::Open(screen))) => self.screens.push(screen),
            Some(Ok(Action::Close)) => {
                self.screens.pop();
                if let (Some(below), Input::Key(key)) = (self.screens.last_mut(), input) {
                    below.resume(key);
                }
            }
            Some(Err(error)) => self.message = Some(Block::error(&error)),
            Some(Ok(Action::Stay)) | None => {}
        }
    }

    /// False once the last screen has closed.
    pub fn update(&mut self, input: Input) -> bool {
        if let Input::Key(key) | Input::Wheel(key) = input {
            self.message = None;
            let typing = self.screens.last().is_some_and(|screen| screen.is_typing());
            match key {
                _ if self.help => self.help = false,
                Key::Char('?' | '？') if !typing => self.help = true,
                _ if input == Input::Wheel(key) => (0..WHEEL_LINES).for_each(|_| self.act(input, |it| it.key(key))),
                key => self.act(input, |screen| screen.key(key)),
            }
        }
        self.act(input, |screen| screen.refresh(input == Input::Idle));
        !self.screens.is_empty()
    }

    pub fn refresh_interval(&self) -> Duration {
        self.screens.last().map_or(Duration::ZERO, |screen| screen.refresh_interval())
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let Some(screen) = self.screens.last_mut() else { return };
        let whole = frame.area();
        let options = TextOptions { width: whole.width.into(), ..self.options };
        let message = options.lines(self.message.as_slice());
        let [rest, footer] = split_bottom(whole, 1);
        let [body, message_area] = split_bottom(rest, message.len().min(4));
        let mut canvas = Canvas { frame, area: body, options };
        if self.help {
            let area = canvas.title(&t!("keys-title"), &t!("keys-close"));
            let entry =
                |(keys, what): &(&str, String)| spans![Role::Strong.span(format!("{keys:>14}  ")), what.as_str()];
            canvas.lines(area, screen.keys().iter().map(entry));
        } else {
            screen.draw(&mut canvas);
        }
        canvas.lines(message_area, message);
        let help = (!screen.is_typing()).then(|| ("?", t!("key-help")));
        canvas.lines(footer, [footer_line(&screen.keys(), help, options)]);
    }
}

/// As many keys as fit, with the help key always last.
fn footer_line(keys: &[(&str, String)], help: Option<(&str, String)>, options: TextOptions) -> Text {
    let entry = |(keys, what): &(&str, String)| options.clean(&spans![Role::Heading.span(keys), format!(" {what}  ")]);
    let (mut line, last) = (Text::new(), help.as_ref().map(entry).unwrap_or_default());
    for entry in keys.iter().map(entry) {
        if width(&line) + width(&entry) + width(&last) > options.width {
            break;
        }
        line.extend(entry);
    }
    [line, last].concat()
}
