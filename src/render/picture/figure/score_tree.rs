//! A given tree on its own, with nothing worked out.

use super::{mode::note, tidy};
use crate::{
    document::{
        NodeStyle,
        figure::{ScoreTree, Target},
    },
    render::picture::{
        diagram::shape_and_colours,
        font::Label,
        geometry::{Size, point, size},
        palette::Pen,
        panel::Panel,
        scene::{Align, HOUSE_INSET, Mark, Shape},
    },
    search::Player,
};

const LEVEL: f64 = 66.0;
const GAP: f64 = 6.0;
const HOUSE: Size = Size { width: 40.0, height: 40.0 };

struct Node {
    label: Label,
    style: NodeStyle,
    extent: Size,
    depth: usize,
}

fn add(tree: &ScoreTree, mover: Player, depth: usize, nodes: &mut Vec<Node>, children: &mut Vec<Vec<usize>>) {
    let style = if tree.score.is_some() { NodeStyle::Leaf } else { NodeStyle::of(None, Some(mover)) };
    let label = match (tree.leaf_label(), &tree.name) {
        (Some(leaf), _) => Label::small(leaf).bold(),
        (None, Some(name)) => Label::small(name).bold(),
        (None, None) => Label::small(style.side().unwrap_or_default()),
    };
    let least = if tree.score.is_some() { size(26.0, 28.0) } else { HOUSE };
    let own = nodes.len();
    nodes.push(Node { extent: label.extent().padded(4.0, 0.0).max(least), label, style, depth });
    children.push(Vec::new());
    for child in &tree.children {
        children[own].push(nodes.len());
        add(child, mover.other(), depth + 1, nodes, children);
    }
}

pub fn draw(tree: &ScoreTree, mover: Player) -> Panel {
    let (mut nodes, mut children) = (Vec::new(), Vec::new());
    add(tree, mover, 0, &mut nodes, &mut children);
    let middles = tidy::middles(&children, &Vec::from_iter(nodes.iter().map(|node| node.extent.width + GAP)));
    let area = |node: usize| nodes[node].extent.around(point(middles[node], LEVEL * nodes[node].depth as f64));
    // A house leaves some of its area empty, on its flat side.
    let inset = |node: usize, style| if nodes[node].style == style { HOUSE_INSET * HOUSE.height } else { 0.0 };
    let mut marks = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        let start = point(middles[index], area(index).bottom() - inset(index, NodeStyle::Max));
        for &child in &children[index] {
            let end = point(middles[child], area(child).top() + inset(child, NodeStyle::Min));
            marks.push(Mark::rule(start, end, Pen::MOVE));
        }
        let (shape, fill, pen) = shape_and_colours(node.style);
        let towards_floor = match shape {
            Shape::House => 4.0,
            Shape::InvertedHouse => -4.0,
            _ => 0.0,
        };
        marks.push(Mark::Shape { shape, area: area(index), fill: Some(fill), pen: Some(pen) });
        marks.push(Mark::text(node.label.clone(), area(index).centre.moved(0.0, towards_floor), Align::Centre));
    }
    let target = |(index, &child): (usize, &usize)| Mark::Target { target: Target::item(index), area: area(child) };
    marks.extend(children[0].iter().enumerate().map(target));
    let legend = tree.has_name(&|_| true).then(|| note(t!("sign-score")));
    Panel::down([Panel::drawing(marks)].into_iter().chain(legend).collect(), 6.0)
}
