//! The stepper's five parts: position, listing, stack, tree and sentence.

use super::{
    Stepper,
    panes::{Panes, position_lines},
    tree::cursor,
};
use crate::{
    document::{Frame, Listing, Role, Text, figure::window},
    language::{Code, words::clip},
    render::text::width,
    tui::{Canvas, canvas::split_bottom},
};
use ratatui::layout::Rect;

/// Two columns a level leave more room for the tree.
fn with_narrow_indents(mut listing: Listing) -> Listing {
    for line in &mut listing.lines {
        line.drain(..(line.len() - line.trim_start_matches(' ').len()) / 2);
    }
    listing
}

impl Stepper {
    /// The last step also says how the run ended.
    fn sentence(&self, frame: &Frame) -> String {
        if self.at < self.last() || self.line < self.trace.lines_after(self.at) {
            return frame.sentence.clone();
        }
        format!("{} {}", frame.sentence, self.overview.left_out.as_ref().unwrap_or(&self.overview.summary.text))
    }

    /// Draws the step in `body`, and returns where its sentence stands.
    pub(super) fn draw_step(&self, frame: &Frame, body: Rect, canvas: &mut Canvas) -> Rect {
        let options = canvas.options;
        let sentence = options.wrap(&spans![clip(&self.sentence(frame), 300)]);
        let [rest, bottom] = split_bottom(body, 1 + sentence.len().max(2));
        let listing = with_narrow_indents(self.trace.listing().as_ref().clone());
        let Panes { figure, code, stack, tree } = Panes::of(&self.needs, &listing.lines, rest);

        let figure = if figure.x > code.x { canvas.pane(figure, &t!("pane-position")) } else { figure };
        canvas.lines(figure, position_lines(frame, canvas.options_in(figure), figure.height.into()));

        let source = self.overview.source_file.as_deref().unwrap_or(Code::current().name());
        let code = canvas.pane(code, &format!("{} ({source})", t!("pane-listing")));
        let lines = window(listing.lines.len(), frame.line.unwrap_or(0), code.height.into());
        canvas.lines(code, lines.map(|index| options.listing_line(&listing, index, Some(index) == frame.line)));

        let stack = canvas.pane(stack, &self.overview.stack_title);
        canvas.lines(stack, stack_lines(frame, stack));

        let inside = canvas.pane(tree, "");
        let (title, lines) =
            self.tree.draw(self.trace.as_ref(), self.at, inside.height.into(), canvas.options_in(inside));
        canvas.pane(tree, &title);
        canvas.lines(inside, lines);

        let bottom = canvas.pane(bottom, "");
        canvas.lines(bottom, sentence);
        bottom
    }
}

/// The innermost calls, each with its depth in a column of its own.
fn stack_lines(frame: &Frame, area: Rect) -> Vec<Text> {
    let hidden = frame.current.map_or(0, |current| (current + 1).saturating_sub(area.height.into()));
    let digits = frame.stack.last().map_or(0, |call| call.depth.to_string().len());
    let mut lines = Vec::new();
    for (index, call) in frame.stack.iter().enumerate().skip(hidden) {
        let depth =
            spans![cursor(Some(index) == frame.current), Role::Faint.span(format!("{:>digits$}│ ", call.depth))];
        let mut text = call.text();
        // The position gives way before what the call has found.
        let room = usize::from(area.width).saturating_sub(width(&depth) + width(&text[1..]));
        text[0].text = clip(&call.position, room.max(9));
        lines.push([depth, text].concat());
    }
    lines
}
