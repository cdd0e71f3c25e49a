//! Shows a Python file, and asks whether it may run.

use super::{Action, Canvas, Key, Screen, canvas::split_bottom, move_cursor};
use crate::{
    document::{Block, Text},
    error::Result,
    host::scripts::Script,
    notebook::consent,
};

/// The screen below trusts the file if this key closed the question.
pub const AGREE: Key = Key::Char('y');

pub struct Consent {
    blocks: Vec<Block>,
    /// The blocks at the width that they were last drawn at.
    lines: (usize, Vec<Text>),
    scroll: usize,
    height: usize,
}

impl Consent {
    pub fn new(script: &Script) -> Self {
        Consent { blocks: consent::blocks(script), lines: (0, Vec::new()), scroll: 0, height: 1 }
    }

    fn bottom(&self) -> usize {
        self.lines.1.len().saturating_sub(self.height)
    }
}

impl Screen for Consent {
    fn key(&mut self, key: Key) -> Result<Action> {
        self.scroll = move_cursor(key, self.scroll, self.bottom(), self.height);
        Ok(if matches!(key, AGREE | Key::Esc | Key::Char('n' | 'q')) { Action::Close } else { Action::Stay })
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let [area, rest] = split_bottom(canvas.title(&t!("trust-title"), ""), 1);
        if self.lines.0 != canvas.options.width {
            self.lines = (canvas.options.width, canvas.options.lines(&self.blocks));
        }
        self.height = area.height.into();
        self.scroll = self.scroll.min(self.bottom());
        canvas.lines(area, self.lines.1.iter().skip(self.scroll).cloned());
        canvas.scroll_rule(rest, self.bottom() - self.scroll);
    }

    fn keys(&self) -> Vec<(&'static str, String)> {
        vec![("y", t!("key-trust")), ("n", t!("key-distrust")), ("↑ ↓", t!("key-scroll-wheel"))]
    }
}
