//! Under a tree that is too large to read: the calls on the stack again, in a row, at a size that can be read.

use super::drawn::DrawnAnimation;
use crate::{
    document::Animation,
    render::picture::{
        geometry::{Area, point},
        palette::{self, Pen},
        scene::{ARROWHEAD, Curve, Group, Mark},
    },
};

const GAP: f64 = 30.0;

/// The height that the row needs, at its natural size.
pub fn height(drawn: &DrawnAnimation) -> f64 {
    drawn.nodes.iter().map(|node| node.area.size.height).fold(0.0, f64::max) + 12.0
}

/// The innermost calls that fit in `room`, enlarged by `factor`.
pub fn draw(animation: &Animation, drawn: &DrawnAnimation, at: usize, room: Area, factor: f64) -> Group {
    let (mut stack, mut width) = (Vec::new(), 0.0);
    let parent = |&node: &_| animation.parent(node).map(|(parent, _)| parent);
    for node in std::iter::successors(Some(animation.current[at]), parent).map(|node| &drawn.nodes[node.index()]) {
        let Some(appearance) = node.appearances.iter().find(|it| it.steps.contains(&at)) else { break };
        width += (GAP + node.area.size.width) * factor;
        if width > room.size.width && !stack.is_empty() {
            break;
        }
        stack.push((node.area, &appearance.group));
    }
    let (mut marks, mut left, y) = (Vec::new(), room.left(), room.centre.y);
    let mut is_called = parent(&animation.current[at]).is_some() && width > room.size.width;
    for (area, group) in stack.into_iter().rev() {
        let (start, end) = (point(left, y), point(left + (GAP - 2.0) * factor, y));
        if is_called {
            let curve = Curve::straight(start, end).with_arrowhead(ARROWHEAD * factor);
            marks.push(Mark::Line { curve, pen: Pen::new(palette::ACTIVE, 2.0 * factor) });
        }
        let centre = point(left + (GAP + area.size.width / 2.0) * factor, y);
        marks.extend(group.marks.iter().map(|mark| mark.clone().carried(area.centre, centre, factor)));
        left += (GAP + area.size.width) * factor;
        is_called = true;
    }
    Group::new("close-up", marks)
}
