//! A debugger for a recorded search. All that it shows follows from the step, and in a user's Python from the line after it.

mod panes;
mod tree;
mod view;

use super::{Action, Canvas, Key, Screen, canvas::split_bottom, field::Prediction, move_cursor};
use crate::{
    document::{Frame, Jump, Landmark, Overview, Trace},
    error::Result,
    language::{Code, words::count},
    search::{Score, Value},
    system::store,
};
use panes::PaneNeeds;
use std::{rc::Rc, time::Duration};
use tree::TreePane;

const STEPS_A_SECOND: [u32; 6] = [1, 2, 4, 8, 20, 60];

pub struct Stepper {
    trace: Rc<dyn Trace>,
    overview: Overview,
    needs: PaneNeeds,
    tree: TreePane,
    at: usize,
    /// How many of the lines after the step have been reached.
    line: usize,
    has_lines: bool,
    playing: bool,
    speed: usize,
    prediction: Prediction,
    /// Guesses that were right, and all guesses.
    score: (usize, usize),
    /// A lesson is being paged through, so paging past either end closes it.
    is_in_lesson: bool,
}

impl Stepper {
    pub fn new(trace: Rc<dyn Trace>) -> Self {
        let overview = trace.overview();
        Stepper {
            needs: PaneNeeds::of(trace.as_ref(), &overview),
            tree: TreePane::new(trace.as_ref(), overview.shape),
            has_lines: (0..trace.len().min(4)).any(|at| trace.lines_after(at) > 0),
            trace,
            overview,
            at: 0,
            line: 0,
            playing: false,
            speed: 1,
            prediction: Prediction::default(),
            score: (0, 0),
            is_in_lesson: false,
        }
    }

    pub fn in_lesson(trace: Rc<dyn Trace>, at_end: bool) -> Self {
        let at = if at_end { trace.len() - 1 } else { 0 };
        Stepper { at, is_in_lesson: true, ..Stepper::new(trace) }
    }

    fn long_jump(&self) -> usize {
        (self.last() / 100).max(10)
    }

    fn last(&self) -> usize {
        self.trace.len() - 1
    }

    /// Moves on, and in predict mode asks about a call that it stops at.
    fn advance(&mut self, to: usize) {
        self.at = to.min(self.last());
        if self.result_ahead().is_some() {
            self.prediction.ask();
        }
    }

    fn next_line(&mut self, line: usize) {
        if line < self.trace.lines_after(self.at) {
            self.line = line + 1;
        } else {
            self.advance(self.at + 1);
        }
    }

    fn previous_line(&mut self, line: usize) {
        if line == 0 && self.at > 0 {
            self.at -= 1;
            self.line = self.trace.lines_after(self.at);
        } else {
            self.line = line.saturating_sub(1);
        }
    }

    fn frame(&self, rows: usize) -> Frame {
        match self.line.checked_sub(1) {
            Some(line) => self.trace.line_frame(self.at, line, rows),
            None => self.trace.frame(self.at, rows),
        }
    }

    fn result_ahead(&self) -> Option<Value> {
        self.trace.frame(self.at, 0).result_ahead
    }

    fn jump(&mut self, jump: Jump) {
        self.advance(self.trace.jump(self.at, jump).unwrap_or(self.at + 1));
    }

    /// A capital letter seeks backwards.
    fn seek(&mut self, key: char, landmark: Landmark) -> Action {
        let jump = if key.is_uppercase() { Jump::Previous(landmark) } else { Jump::Next(landmark) };
        let Some(at) = self.trace.jump(self.at, jump) else { return Action::Say(t!("seek-none")) };
        self.at = at;
        Action::Stay
    }

    fn has(&self, landmark: Landmark) -> bool {
        self.overview.landmarks.contains(&landmark)
    }

    fn status(&self, tally: Option<String>) -> String {
        let mut status = format!("{}/{}", count(self.at + 1), count(self.trace.len()));
        if let Some(tally) = tally {
            status = format!("{tally}  {status}");
        }
        if self.playing {
            status = t!("stepper-playing", speed = STEPS_A_SECOND[self.speed], status);
        }
        if self.prediction.is_on {
            status = t!("stepper-score", right = self.score.0, all = self.score.1, status);
        }
        status
    }

    fn mark_guess(&mut self, guess: Score) -> Action {
        let Some(value) = self.result_ahead() else { return Action::Stay };
        let (right, value) = (guess == value.number(), value.returned());
        self.score = (self.score.0 + usize::from(right), self.score.1 + 1);
        Action::Say(if right { t!("predict-right", value) } else { t!("predict-wrong", guess, value) })
    }
}

impl Screen for Stepper {
    fn key(&mut self, key: Key) -> Result<Action> {
        if self.prediction.is_waiting() {
            return Ok(self
                .prediction
                .key(key, self.result_ahead())?
                .map_or(Action::Stay, |guess| self.mark_guess(guess)));
        }
        self.playing = match key {
            Key::Char('a') => !self.playing,
            Key::Char('+' | '=' | '-') => self.playing,
            _ => false,
        };
        let line = std::mem::take(&mut self.line);
        match key {
            Key::Down | Key::Char('j') => self.next_line(line),
            Key::Up | Key::Char('k') => self.previous_line(line),
            Key::Left | Key::Char('h') if line > 0 => {}
            Key::Esc | Key::Char('q') => return Ok(Action::Close),
            Key::PageDown if self.is_in_lesson && self.at == self.last() => return Ok(Action::Close),
            Key::PageUp if self.is_in_lesson && self.at == 0 => return Ok(Action::Close),
            Key::Right | Key::PageDown | Key::Enter | Key::Char('l' | ' ') => self.advance(self.at + 1),
            Key::Left | Key::Char('h') => self.at = self.at.saturating_sub(1),
            Key::Char(']') => self.at = self.last().min(self.at + self.long_jump()),
            Key::Char('[') => self.at = self.at.saturating_sub(self.long_jump()),
            Key::Char('o') => self.jump(Jump::Over),
            Key::Char('u') => self.jump(Jump::Out),
            Key::Char(c @ ('c' | 'C')) if self.has(Landmark::Rejection) => return Ok(self.seek(c, Landmark::Rejection)),
            Key::Char(c @ ('c' | 'C')) => return Ok(self.seek(c, Landmark::Cutoff)),
            Key::Char(c @ ('m' | 'M')) => return Ok(self.seek(c, Landmark::MemoHit)),
            Key::Char(c @ ('r' | 'R')) => return Ok(self.seek(c, Landmark::Return)),
            Key::Char('+' | '=') => self.speed = (self.speed + 1).min(STEPS_A_SECOND.len() - 1),
            Key::Tab => store::choose_code(Code::current().next()),
            Key::Char('-') => self.speed = self.speed.saturating_sub(1),
            Key::Char('p') => {
                self.prediction.is_on ^= true;
                self.advance(self.at);
            }
            Key::Char(digit @ '0'..='9') => self.at = self.last() * (digit as usize - '0' as usize) / 10,
            key => self.at = move_cursor(key, self.at, self.last(), 1),
        }
        Ok(Action::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let frame = self.frame(canvas.area.height.into());
        let body = canvas.title(&self.overview.title, &self.status(frame.tally.clone()));
        let bottom = self.draw_step(&frame, body, canvas);
        if let Some(guess) = &self.prediction.field {
            let prompt = match frame.result_ahead {
                Some(Value::Outcome(_)) => t!("predict-outcome"),
                Some(Value::Length(..)) => t!("predict-step"),
                _ => t!("predict-value"),
            };
            guess.draw(canvas, split_bottom(bottom, 1)[1], &format!("{prompt} "));
        }
    }

    fn keys(&self) -> Vec<(&'static str, String)> {
        if self.prediction.is_waiting() {
            return Prediction::keys();
        }
        let (has_calls, has_memo) = (self.has(Landmark::Return), self.has(Landmark::MemoHit));
        let keys = [
            (true, "← →", t!("key-step")),
            (self.has_lines, "↑ ↓", t!("key-line")),
            (has_calls, "o", t!("key-over")),
            (has_calls, "u", t!("key-out")),
            (self.has(Landmark::Cutoff), "c", t!("key-cutoff")),
            (self.has(Landmark::Rejection), "c", t!("key-rejection")),
            (true, "a", t!("key-auto")),
            (has_calls, "p", t!("key-predict")),
            (true, "q", t!("key-close")),
            (self.overview.source_file.is_none(), "Tab", t!("key-code")),
            (has_memo, "m", t!("key-memo")),
            (has_calls, "r", t!("key-return")),
            (self.has(Landmark::Rejection), "C R", t!("key-backwards-puzzle")),
            (has_memo, "C M R", t!("key-backwards")),
            (true, "+ -", t!("key-speed")),
            (true, "0-9", t!("key-tenths")),
            (true, "PgUp PgDn", t!("key-step")),
            (true, "[ ]", t!("key-leap")),
            (true, "Home End", t!("key-ends")),
        ];
        keys.into_iter().filter(|(applies, ..)| *applies).map(|(_, key, meaning)| (key, meaning)).collect()
    }

    fn is_typing(&self) -> bool {
        self.prediction.is_waiting()
    }

    fn refresh(&mut self, idle: bool) -> Result<Action> {
        if idle && self.playing && !self.prediction.is_waiting() {
            self.advance(self.at + 1);
            self.playing = self.at < self.last();
        }
        Ok(Action::Stay)
    }

    fn refresh_interval(&self) -> Duration {
        Duration::from_secs(1) / if self.playing { STEPS_A_SECOND[self.speed] } else { 1 }
    }
}
