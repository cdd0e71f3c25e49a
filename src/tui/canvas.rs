//! Drawing styled lines into parts of the screen, whatever its size.

use crate::{
    document::{Role, Span, Text},
    render::text::{TextOptions, truncate, width},
};
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::{Color, Style},
    text::Line,
};

pub struct Canvas<'a, 'b> {
    pub frame: &'a mut Frame<'b>,
    /// What the screen may draw in.
    pub area: Rect,
    pub options: TextOptions,
}

/// As in the plain output, only the terminal's own colours, and never a background.
fn style(role: Role, colour: bool) -> Style {
    let plain = Style::new();
    let (style, tint) = match role {
        Role::Plain | Role::Maths => (plain, None),
        Role::Struck => (plain.crossed_out(), None),
        Role::Strong => (plain.bold(), None),
        Role::Emphasis => (plain.italic(), None),
        Role::Faint => (plain.dim(), None),
        Role::Code | Role::Source => (plain, Some(Color::Cyan)),
        Role::Heading => (plain.bold(), Some(Color::Blue)),
        Role::Win | Role::Literal => (plain, Some(Color::Green)),
        Role::Draw | Role::Keyword => (plain, Some(Color::Blue)),
        Role::Loss => (plain, Some(Color::Red)),
        Role::Mark => (plain.bold(), Some(Color::Magenta)),
        Role::Error => (plain.bold(), Some(Color::Red)),
    };
    tint.filter(|_| colour).map_or(style, |tint| style.fg(tint))
}

/// `area` without its last `rows` rows, and those rows.
pub fn split_bottom(area: Rect, rows: usize) -> [Rect; 2] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(rows.min(usize::from(area.height) / 2 + 1) as u16)])
        .areas(area)
}

impl Canvas<'_, '_> {
    pub fn options_in(&self, area: Rect) -> TextOptions {
        TextOptions { width: area.width.into(), ..self.options }
    }

    fn put(&mut self, row: Rect, text: &[Span], extra: Style) {
        let text = truncate(self.options.clean(text), row.width.into(), if self.options.ascii { '~' } else { '…' });
        let spans =
            text.into_iter().map(|span| ratatui::text::Span::styled(span.text, style(span.role, self.options.colour)));
        self.frame.render_widget(Line::from_iter(spans).style(extra), row);
    }

    /// Draws as many lines as fit, and takes no more than that from the iterator.
    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Text>) {
        for (row, line) in area.rows().zip(lines) {
            self.put(row, &line, Style::new());
        }
    }

    /// Draws a rule that says how many lines are still `below` the screen.
    pub fn scroll_rule(&mut self, area: Rect, below: usize) {
        self.pane(area, &if below > 0 { t!("lines-below", below) } else { String::new() });
    }

    /// Draws the bar at the top, and returns the rest.
    pub fn title(&mut self, left: &str, right: &str) -> Rect {
        let [bar, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(self.area);
        let right = self.options.clean(&spans![format!(" {right} ")]);
        let room = usize::from(bar.width).saturating_sub(width(&right));
        let left = truncate(self.options.clean(&spans![format!(" {left}")]), room, '~');
        let gap = spans![" ".repeat(room.saturating_sub(width(&left)))];
        self.put(bar, &[left, gap, right].concat(), Style::new().reversed());
        rest
    }

    /// Draws a rule with a name in it, and returns what is below.
    pub fn pane(&mut self, area: Rect, name: &str) -> Rect {
        let [rule, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let name = if name.is_empty() { String::new() } else { format!(" {name} ") };
        let head = self.options.clean(&spans![Role::Faint.span("─"), Role::Strong.span(name)]);
        let tail = spans![Role::Faint.span("─".repeat(usize::from(rule.width).saturating_sub(width(&head))))];
        self.put(rule, &[head, tail].concat(), Style::new());
        rest
    }
}
