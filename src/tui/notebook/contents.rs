//! The table of contents: every lesson with its progress, and the pages of one.

use crate::{
    document::{Role, Text, figure::window},
    error::Result,
    notebook::{Lesson, course},
    render::text::{truncate, width},
    system::store::Store,
    tui::{Canvas, Key, move_cursor},
};
use ratatui::layout::Rect;

pub struct Contents {
    lessons: Vec<Lesson>,
    /// The lesson whose pages are listed.
    unfolded: usize,
    at: usize,
}

/// A page's line, ticked if it has been seen.
pub fn page_line(lesson: &Lesson, page: usize, seen: bool, current: bool) -> Text {
    spans![Role::Win.span(if seen { "✓ " } else { "  " }), Role::Mark.when(current).span(&lesson.pages[page].title)]
}

impl Contents {
    pub fn new(current: &Lesson, page: usize) -> Result<Self> {
        let mut lessons = course::all()?;
        let unfolded = lessons.iter().position(|lesson| lesson.id == current.id).unwrap_or_else(|| {
            lessons.insert(0, current.clone());
            0
        });
        Ok(Contents { lessons, unfolded, at: unfolded + 1 + page })
    }

    /// Each row's lesson, and its page if it is one.
    fn rows(&self) -> Vec<(usize, Option<usize>)> {
        let pages =
            |lesson: usize| (0..if lesson == self.unfolded { self.lessons[lesson].pages.len() } else { 0 }).map(Some);
        (0..self.lessons.len())
            .flat_map(|lesson| [None].into_iter().chain(pages(lesson)).map(move |page| (lesson, page)))
            .collect()
    }

    /// The lesson and page to go to, once one is picked.
    pub fn key(&mut self, key: Key, height: usize) -> Option<(Lesson, Option<usize>)> {
        let rows = self.rows();
        let (lesson, page) = rows[self.at];
        match key {
            Key::Enter => return Some((self.lessons[lesson].clone(), page)),
            Key::Right | Key::Char(' ' | 'l') => (self.unfolded, self.at) = (lesson, lesson + 1),
            Key::Left | Key::Char('h') => (self.unfolded, self.at) = (usize::MAX, lesson),
            key => self.at = move_cursor(key, self.at, rows.len() - 1, height),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, store: &Store) {
        let line = |(row, (lesson, page)): (usize, (usize, Option<usize>))| {
            let (lesson, current) = (&self.lessons[lesson], row == self.at);
            let (record, cursor) = (store.record(lesson), spans![Role::Mark.span(if current { "▶ " } else { "  " })]);
            if let Some(page) = page {
                return [cursor, spans!["  "], page_line(lesson, page, record.seen.contains(&page), current)].concat();
            }
            let summary = spans![Role::Faint.span(format!(" {}", record.summary(lesson)))];
            let room = usize::from(area.width).min(100).saturating_sub(width(&summary) + 2);
            let title =
                truncate(spans![(if current { Role::Mark } else { Role::Strong }).span(lesson.title())], room, '…');
            let gap = spans![" ".repeat(room.saturating_sub(width(&title)))];
            [cursor, title, gap, summary].concat()
        };
        let rows = self.rows();
        let mut from = window(rows.len(), self.at, area.height.into()).start;
        // A page's lesson stays in sight, if both fit.
        let below_lesson = rows[self.at].1.map_or(0, |page| page + 1);
        if below_lesson < area.height.into() {
            from = from.min(self.at - below_lesson);
        }
        canvas.lines(area, rows.into_iter().enumerate().skip(from).map(line));
    }
}
