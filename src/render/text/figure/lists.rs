//! Lists after one another, each behind its label. A cell that has just left is in parentheses.

use super::strip::underlined;
use crate::{
    document::{Role, Text, figure::List},
    language::words::is_chinese_stop,
    render::text::wrap::width,
};

const GAP: &str = "   ";
/// Lists that need more lines are shortened.
const LINES: usize = 3;

fn spans(list: &List, most: usize) -> Text {
    let mut line = spans![list.label.as_str()];
    for cell in list.excerpt(most) {
        line.push(cell.map_or(Role::Faint.span(" …"), |cell| cell.span(format!(" {}", cell.face.text))));
    }
    if list.cells.is_empty() {
        line.push(Role::Faint.span(" -"));
    }
    if list.label.ends_with(is_chinese_stop) {
        line[1].text.remove(0);
    }
    line
}

/// A list starts a new line if it would not fit whole, and a long one goes on over several.
fn wrapped(lists: &[List], most: usize, columns: usize) -> Vec<Text> {
    let (mut lines, mut line) = (Vec::new(), Text::new());
    for list in lists.iter().map(|list| spans(list, most)) {
        if !line.is_empty() && width(&line) + GAP.len() + width(&list) > columns {
            lines.push(std::mem::take(&mut line));
        } else if !line.is_empty() {
            line.push(GAP.into());
        }
        for span in list {
            if width(&line) > 0 && width(&line) + width(std::slice::from_ref(&span)) > columns {
                lines.push(std::mem::take(&mut line));
            }
            line.push(span);
        }
    }
    lines.push(line);
    lines
}

pub fn draw(lists: &[List], columns: usize, rows: usize) -> Vec<Text> {
    // Each line may need another for its marks.
    let fits = |lines: &Vec<Text>| lines.len() <= LINES.min(rows / 2).max(1);
    let fitting = [List::WHOLE, 12, 6].into_iter().map(|most| wrapped(lists, most, columns)).find(fits);
    fitting.unwrap_or_else(|| wrapped(lists, 3, columns)).into_iter().flat_map(underlined).collect()
}
