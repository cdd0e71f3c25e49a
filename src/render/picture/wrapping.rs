//! A deep, thin tree that grows to the right is broken into rows, as a long sentence is into lines.

use super::{
    diagram::Diagram,
    geometry::{Area, Point, Size, point, size},
    layout::Layout,
    scene::Curve,
};
use itertools::Itertools;
use petgraph::graph::NodeIndex;

/// Between two rows, and on both sides of them. The line from one row to the next runs in the middle of that.
const ROW_GAP: f64 = 22.0;
const SIDE: f64 = 16.0;
/// Rows are harder to read than one line, so they must make the tree this much larger.
const GAIN: f64 = 1.15;
const MOST_ROWS: usize = 8;

type Level = Vec<NodeIndex>;

fn bounds(areas: impl Iterator<Item = Area>) -> Area {
    let sides = areas.map(|area| [area.left(), area.top(), -area.right(), -area.bottom()]);
    let [left, top, right, bottom] =
        sides.reduce(|a, b| [0, 1, 2, 3].map(|side| a[side].min(b[side]))).unwrap_or_default();
    size(-right - left, -bottom - top).at(left, top)
}

/// Rows of at most `most` levels. One may begin only at a level that has one parent, so that one line leads there.
fn rows<'a>(diagram: &Diagram, mut levels: &'a [Level], most: usize) -> Option<Vec<&'a [Level]>> {
    let parent = |&node: &NodeIndex| diagram.graph.neighbors_directed(node, petgraph::Incoming).next();
    let mut rows = Vec::new();
    while levels.len() > most {
        let length = (1..=most).rfind(|&length| levels[length].iter().map(parent).all_equal())?;
        rows.push(&levels[..length]);
        levels = &levels[length..];
    }
    rows.push(levels);
    Some(rows)
}

fn path(corners: &[Point]) -> Curve {
    let mut curve = Curve { points: vec![corners[0]], tip: None };
    corners.windows(2).for_each(|pair| curve.points.extend(&Curve::straight(pair[0], pair[1]).points[1..]));
    curve
}

fn in_rows(diagram: &Diagram, layout: &Layout, rows: &[&[Level]]) -> Layout {
    let (mut areas, mut row_of, mut boxes) = (layout.areas.clone(), vec![0; layout.areas.len()], Vec::<Area>::new());
    for (number, row) in rows.iter().enumerate() {
        let old = bounds(row.iter().flatten().map(|node| layout.areas[node.index()]));
        let new = old.size.at(SIDE, boxes.last().map_or(0.0, |above| above.bottom() + ROW_GAP));
        for node in row.iter().flatten().map(|node| node.index()) {
            areas[node].centre = areas[node].centre.moved(new.left() - old.left(), new.top() - old.top());
            row_of[node] = number;
        }
        boxes.push(new);
    }
    let route = |from: usize, to: usize| {
        let (start, end) =
            (point(areas[from].right(), areas[from].centre.y), point(areas[to].left(), areas[to].centre.y));
        let (right, between) = (start.x + SIDE * 0.7, boxes[row_of[from]].bottom() + ROW_GAP / 2.0);
        let around = [start, point(right, start.y), point(right, between), point(1.0, between), point(1.0, end.y), end];
        if row_of[from] == row_of[to] { Curve::straight(start, end) } else { path(&around) }
    };
    let routes =
        diagram.graph.raw_edges().iter().map(|it| (route(it.source().index(), it.target().index()), None)).collect();
    let all = bounds(boxes.iter().copied());
    Layout { extent: size(all.right() + SIDE, all.bottom()), areas, routes }
}

/// The layout in whichever number of rows fills `room` best.
pub fn wrapped(diagram: &Diagram, layout: Layout, room: Size) -> Layout {
    let (levels, scale) = (diagram.levels(), |layout: &Layout| layout.extent.scale_within(room));
    let lengths = (levels.len().div_ceil(MOST_ROWS).max(2)..levels.len()).rev();
    let choices = lengths.filter_map(|most| rows(diagram, &levels, most)).map(|rows| in_rows(diagram, &layout, &rows));
    let best = choices.max_by(|a, b| scale(a).total_cmp(&scale(b)));
    best.filter(|best| scale(&layout) < 1.0 && scale(best) > GAIN * scale(&layout)).unwrap_or(layout)
}
