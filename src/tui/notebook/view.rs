//! The notebook on screen.

use super::{Mode, Notebook, PageLayout, Part, contents::page_line};
use crate::{
    document::{Block, Role, Text, figure::window},
    notebook::{consent, record::Record},
    render::text::{TextOptions, gap_between},
    tui::{Canvas, canvas::split_bottom},
};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

/// From this width on, the lesson's pages are listed beside it.
const SIDEBAR_FROM: u16 = 124;
const CELL_LINES: usize = 5000;

fn lay_out(parts: &[Part], options: TextOptions) -> PageLayout {
    let mut layout = PageLayout { width: options.width, ..PageLayout::default() };
    let mut before: Option<&Block> = None;
    for part in parts {
        if before
            .zip(part.blocks.first())
            .is_some_and(|(before, first)| gap_between(before, first) || !matches!(first, Block::Nested(..)))
        {
            layout.lines.push(Vec::new());
        }
        let start = layout.lines.len();
        let whole = options.emit(&part.blocks, &mut |line| {
            layout.lines.push(line);
            layout.lines.len() < start + CELL_LINES
        });
        if !whole {
            layout.lines.extend(options.wrap(&[Role::Faint.span(t!("cell-cut", n = CELL_LINES))]));
        }
        layout.parts.push(start..layout.lines.len());
        before = part.blocks.last();
    }
    layout
}

impl Notebook {
    /// Keeps the scroll within the page, and selects a cell that is on screen.
    fn update_scroll(&mut self) {
        let selected = self.selected.filter(|_| self.slot().is_some()).and_then(|part| self.layout.parts.get(part));
        if let (true, Some(lines)) = (std::mem::take(&mut self.scroll_to_selected), selected)
            && (lines.start < self.scroll || lines.end > self.scroll + self.height)
        {
            self.scroll = lines.start.saturating_sub(2).min(
                lines.end.saturating_sub(self.height).max(if lines.start < self.scroll { lines.start } else { 0 }),
            );
            self.scroll = self.scroll.max((lines.start + 1).saturating_sub(self.height));
        }
        self.scroll = self.scroll.min(self.bottom());
        let visible = |&part: &usize| {
            let on_screen =
                |lines: &std::ops::Range<usize>| lines.start < self.scroll + self.height && lines.end > self.scroll;
            self.layout.parts.get(part).is_some_and(on_screen) && self.parts[part].slot.is_some()
        };
        if matches!(self.mode, Mode::Reading) {
            // A cell that is wholly on screen is preferred to one that is scrolling away.
            let begins_here = |part: &usize| visible(part) && self.layout.parts[*part].start >= self.scroll;
            let is_whole =
                |part: &usize| begins_here(part) && self.layout.parts[*part].end <= self.scroll + self.height;
            let (whole, any) = ((0..self.parts.len()).find(is_whole), (0..self.parts.len()).find(visible));
            self.selected = self.selected.filter(begins_here).or(whole).or(self.selected.filter(visible)).or(any);
        }
    }

    /// A line of the page, behind a gutter that shows where the cells are.
    fn line(&self, index: usize, record: &Record) -> Text {
        let part = self.layout.parts.iter().position(|lines| lines.contains(&index));
        let Some((part, slot)) = part.and_then(|part| Some((part, self.parts[part].slot.as_ref()?))) else {
            return [spans!["  "], self.layout.lines[index].clone()].concat();
        };
        let (first, selected) = (index == self.layout.parts[part].start, Some(part) == self.selected);
        let gutter =
            if selected { Role::Mark.span(if first { "▶ " } else { "┃ " }) } else { Role::Faint.span("│ ") };
        let badge = match (&slot.original, record.quizzes.get(&slot.key)) {
            _ if !first => None,
            (None, _) => Some(Role::Faint.span(t!("cell-scratch"))),
            (Some(original), _) if *original != slot.command => Some(Role::Faint.span(t!("cell-edited"))),
            (_, Some(true)) => Some(Role::Win.span(t!("cell-passed"))),
            (_, Some(false)) => Some(Role::Faint.span(t!("cell-tried"))),
            _ => None,
        };
        [vec![gutter], self.layout.lines[index].clone(), badge.map(|badge| spans!["  ", badge]).unwrap_or_default()]
            .concat()
    }
}

pub fn draw(notebook: &mut Notebook, canvas: &mut Canvas) {
    if let Mode::Contents(contents) = &notebook.mode {
        let area = canvas.title("grundy", &t!("key-contents"));
        notebook.height = area.height.into();
        return contents.draw(canvas, area, &notebook.store.borrow());
    }
    if let Mode::Consent { script, scroll } = &mut notebook.mode {
        let [area, rule] = split_bottom(canvas.title(&t!("trust-title"), ""), 1);
        notebook.height = area.height.into();
        let lines = canvas.options.lines(&consent::blocks(script));
        let bottom = lines.len().saturating_sub(notebook.height);
        *scroll = bottom.min(*scroll);
        canvas.lines(area, lines.into_iter().skip(*scroll));
        return canvas.scroll_rule(rule, bottom - *scroll);
    }
    let (runner, record) = (notebook.runner.clone(), notebook.store.borrow().record(notebook.lesson()));
    let lesson = &runner.lesson;
    let mut area = canvas.title(lesson.title(), &t!("page-of", page = notebook.page + 1, pages = lesson.pages.len()));
    if area.width >= SIDEBAR_FROM {
        let [side, rest] = Layout::horizontal([Length((area.width / 4).min(48)), Fill(1)]).spacing(2).areas(area);
        let pages = window(lesson.pages.len(), notebook.page, side.height.into());
        canvas
            .lines(side, pages.map(|page| page_line(lesson, page, record.seen.contains(&page), page == notebook.page)));
        area = rest;
    }
    let [area, prompt] = split_bottom(area, 1);
    let options = canvas.options_in(area).narrowed(2);
    if notebook.layout.width != options.width {
        notebook.layout = lay_out(&notebook.parts, options);
    }
    notebook.height = area.height.into();
    notebook.update_scroll();
    canvas.lines(area, (notebook.scroll..notebook.layout.lines.len()).map(|index| notebook.line(index, &record)));

    let in_place = || -> Option<Rect> {
        area.rows().nth(notebook.layout.parts.get(notebook.selected?)?.start.checked_sub(notebook.scroll)?)
    };
    match &notebook.mode {
        Mode::Editing { field, new } => {
            field.draw(canvas, in_place().filter(|_| !new).unwrap_or(prompt), "▶ $ grundy ")
        }
        Mode::Saving { field, .. } => field.draw(canvas, prompt, &format!("{} ", t!("save-as"))),
        _ => canvas.scroll_rule(prompt, notebook.bottom() - notebook.scroll),
    }
}
