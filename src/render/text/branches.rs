//! A tree drawn with lines, downwards or to the right. A hidden node keeps its place, so showing it moves nothing.

use super::wrap::{put, width};
use crate::document::{Role, Text};

/// A parent comes before its children.
pub struct Branch {
    pub parent: Option<usize>,
    /// None while it is hidden.
    pub lines: Option<Vec<Text>>,
    /// The columns that its lines will ever need.
    pub width: usize,
}

fn children(nodes: &[Branch]) -> Vec<Vec<usize>> {
    let mut children = vec![Vec::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        if let Some(parent) = node.parent {
            children[parent].push(index);
        }
    }
    children
}

/// The sign whose arms reach out in these directions.
fn junction(up: bool, down: bool, left: bool, right: bool) -> char {
    match (up, down, left, right) {
        (true, true, false, false) => '│',
        (true, true, true, true) => '┼',
        (true, true, false, _) => '├',
        (true, true, _, _) => '┤',
        (true, false, true, true) => '┴',
        (true, false, false, _) => '└',
        (true, false, _, _) => '┘',
        (false, true, true, true) => '┬',
        (false, true, false, _) => '┌',
        (false, true, _, _) => '┐',
        (false, false, ..) => '─',
    }
}

/// Each node has `height` lines, and `least_gap` columns beside it. None if the tree needs more than `columns` or `rows`.
pub fn downwards(nodes: &[Branch], height: usize, least_gap: usize, columns: usize, rows: usize) -> Option<Vec<Text>> {
    let (children, mut depths) = (children(nodes), Vec::<usize>::new());
    for node in nodes {
        depths.push(node.parent.map_or(0, |parent| depths[parent] + 1));
    }
    let needed_rows = (depths.iter().max()? + 1) * (height + 1) - 1;
    let spans = |gap: usize| {
        let mut spans = vec![0; nodes.len()];
        for index in (0..nodes.len()).rev() {
            spans[index] = (nodes[index].width + gap).max(children[index].iter().map(|&child| spans[child]).sum());
        }
        spans
    };
    let (gap, spans) =
        [4, 2, 1, least_gap].into_iter().map(|gap| (gap, spans(gap))).find(|(gap, spans)| spans[0] <= columns + gap)?;
    if needed_rows > rows {
        return None;
    }
    let mut starts = vec![(columns + gap - spans[0]) / 2; nodes.len()];
    for index in 0..nodes.len() {
        let mut start =
            starts[index] + (spans[index] - children[index].iter().map(|&child| spans[child]).sum::<usize>()) / 2;
        for &child in &children[index] {
            starts[child] = start;
            start += spans[child];
        }
    }
    let middle = |index: usize| starts[index] + (spans[index] - gap).saturating_sub(1) / 2;
    let mut drawing = vec![Text::new(); needed_rows];
    for (index, node) in nodes.iter().enumerate() {
        let top = depths[index] * (height + 1);
        for (row, line) in drawing[top..].iter_mut().zip(node.lines.iter().flatten()) {
            put(row, middle(index).saturating_sub(width(line).saturating_sub(1) / 2), line);
        }
        let shown: Vec<usize> =
            children[index].iter().filter(|&&child| nodes[child].lines.is_some()).map(|&child| middle(child)).collect();
        let (Some(leftmost), Some(rightmost)) = (shown.first(), shown.last()) else { continue };
        let (first, last) = (middle(index).min(*leftmost), middle(index).max(*rightmost));
        let sign = |at: usize| junction(at == middle(index), shown.contains(&at), at > first, at < last);
        put(&mut drawing[top + height], first, &[Role::Faint.span(String::from_iter((first..=last).map(sign)))]);
    }
    Some(drawing)
}

/// Each node has one line, and shares its row with its first child.
pub fn rightwards(nodes: &[Branch], columns: usize, rows: usize) -> Option<Vec<Text>> {
    let children = children(nodes);
    let (mut lefts, mut row_of) = (vec![0; nodes.len()], vec![0; nodes.len()]);
    for (index, node) in nodes.iter().enumerate().skip(1) {
        let parent = node.parent?;
        lefts[index] = lefts[parent] + nodes[parent].width + 2;
        row_of[index] = row_of[index - 1] + usize::from(parent != index - 1);
    }
    let needed_rows = row_of.last()? + 1;
    if needed_rows > rows || nodes.iter().zip(&lefts).any(|(node, left)| left + node.width > columns) {
        return None;
    }
    let mut drawing = vec![Text::new(); needed_rows];
    for (index, node) in nodes.iter().enumerate() {
        let Some(lines) = &node.lines else { continue };
        put(&mut drawing[row_of[index]], lefts[index], &lines.concat());
        let shown: Vec<usize> =
            children[index].iter().filter(|&&child| nodes[child].lines.is_some()).map(|&child| row_of[child]).collect();
        let Some(&last) = shown.last() else { continue };
        let column = lefts[index] + node.width + 1;
        let lead = column - width(&drawing[row_of[index]]) - 1;
        drawing[row_of[index]].push(Role::Faint.span(format!(" {}", "─".repeat(lead))));
        for (row, text) in drawing.iter_mut().enumerate().take(last + 1).skip(row_of[index]) {
            let is_first = row == row_of[index];
            let sign = junction(!is_first, row < last, is_first, is_first || shown.contains(&row));
            put(text, column, &[Role::Faint.span(sign)]);
        }
    }
    Some(drawing)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::plain_text;

    /// A root with three children, the first of which has two. Those from `shown` on are hidden.
    fn tree(shown: usize) -> Vec<Branch> {
        let nodes = [(None, "root"), (Some(0), "a"), (Some(1), "a1"), (Some(1), "a2"), (Some(0), "b"), (Some(0), "c")];
        let branch = |(index, (parent, name)): (usize, (Option<usize>, &str))| Branch {
            parent,
            lines: if index < shown { Some(vec![spans![name]]) } else { None },
            width: name.len(),
        };
        nodes.into_iter().enumerate().map(branch).collect()
    }

    fn rows(drawing: Option<Vec<Text>>) -> Vec<String> {
        drawing.unwrap().iter().map(|row| plain_text(row)).collect()
    }

    #[test]
    fn a_tree_grows_down_and_nothing_moves() {
        assert_eq!(rows(downwards(&tree(3), 1, 1, 9, 5)), ["   root", "  ┌─┘", "  a", "┌─┘", "a1"]);
        assert_eq!(rows(downwards(&tree(6), 1, 1, 9, 5)), ["   root", "  ┌─┴─┬─┐", "  a   b c", "┌─┴┐", "a1 a2"]);
    }

    #[test]
    fn a_tree_grows_to_the_right() {
        assert_eq!(rows(rightwards(&tree(6), 11, 4)), ["root ┬a ┬a1", "     │  └a2", "     ├b", "     └c"]);
    }

    #[test]
    fn a_tree_that_does_not_fit_is_not_drawn() {
        assert!(downwards(&tree(6), 1, 1, 8, 5).is_none() && downwards(&tree(6), 1, 1, 9, 4).is_none());
        assert!(rightwards(&tree(6), 10, 4).is_none() && rightwards(&tree(6), 11, 3).is_none());
    }
}
