//! A graph whose edges rise from a ground line. Each node is as high as its distance from the ground.

use super::{mode::Mode, tidy};
use crate::{
    document::figure::{EdgeState, RootedGraph, Target, Walk, WalkedEdge},
    render::picture::{
        font::Label,
        geometry::{Area, Point, point, size},
        palette::{self, Pen},
        panel::Panel,
        scene::{Align, Curve, Mark, Shape},
    },
};

const NODE: f64 = 24.0;
const GROUND: usize = 0;
/// How far apart two edges between the same nodes bulge.
const BULGE: f64 = 22.0;

/// Each node has a slot, and so has each loop, as if it were one more child.
struct Layout<'a> {
    walk: &'a Walk,
    children: Vec<Vec<usize>>,
    depths: Vec<usize>,
    widths: Vec<f64>,
    /// The slot that each edge leads to.
    ends: Vec<usize>,
    middles: Vec<f64>,
    level: f64,
}

impl<'a> Layout<'a> {
    fn new(walk: &'a Walk, labels: &[Label], mode: Mode) -> Layout<'a> {
        let (gap, level) = if mode.is_full() { (26.0, 56.0) } else { (14.0, 40.0) };
        let feet = |node: usize| walk.edges.iter().filter(|edge| (edge.from, edge.to) == (GROUND, node)).count();
        let width = |(node, label): (usize, &Label)| node_width(label).max(BULGE * (feet(node) as f64 - 1.0)) + gap;
        let mut widths: Vec<f64> = labels.iter().enumerate().map(width).collect();
        let (mut children, mut depths, mut ends) = (vec![Vec::new(); labels.len()], vec![0; labels.len()], Vec::new());
        for edge in &walk.edges {
            if edge.from == edge.to {
                children.push(Vec::new());
                depths.push(0);
                widths.push(NODE + gap);
            }
            let end = if edge.from == edge.to { widths.len() - 1 } else { edge.to };
            if edge.finds_node || edge.from == edge.to {
                children[edge.from].push(end);
                depths[end] = depths[edge.from] + 1;
            }
            ends.push(end);
        }
        let middles = tidy::middles(&children, &widths);
        let mut layout = Layout { walk, children, depths, widths, ends, middles, level };
        layout.shorten_cycles();
        layout.centre_joins();
        layout
    }

    fn closing_edges(&self) -> impl Iterator<Item = &'a WalkedEdge> + use<'a> {
        self.walk.edges.iter().filter(|edge| !edge.finds_node && edge.from != edge.to && edge.from != GROUND)
    }

    /// Swaps branches for as long as that shortens the edges which close cycles.
    fn shorten_cycles(&mut self) {
        let length = |layout: &Layout, middles: &[f64]| -> f64 {
            layout.closing_edges().map(|edge| (middles[edge.from] - middles[edge.to]).abs()).sum()
        };
        let mut has_improved = self.closing_edges().next().is_some();
        while std::mem::take(&mut has_improved) {
            for node in 0..self.children.len() {
                for (first, second) in itertools::Itertools::tuple_combinations(0..self.children[node].len()) {
                    self.children[node].swap(first, second);
                    let middles = tidy::middles(&self.children, &self.widths);
                    if length(self, &middles) < length(self, &self.middles) - 1.0 {
                        (self.middles, has_improved) = (middles, true);
                    } else {
                        self.children[node].swap(first, second);
                    }
                }
            }
        }
    }

    /// A node that stands on several goes over their middle with all that it carries, if there is room.
    fn centre_joins(&mut self) {
        for node in self.closing_edges().map(|edge| edge.to) {
            let is_below = |edge: &&WalkedEdge| edge.to == node && self.depths[edge.from] < self.depths[node];
            let below = self.walk.edges.iter().filter(is_below).filter(|edge| edge.from != GROUND);
            let below: Vec<f64> = below.map(|edge| self.middles[edge.from]).collect();
            if below.len() < 2 {
                continue;
            }
            let shift = below.iter().sum::<f64>() / below.len() as f64 - self.middles[node];
            let (mut carried, mut done) = (vec![node], 0);
            while let Some(&slot) = carried.get(done) {
                carried.extend(&self.children[slot]);
                done += 1;
            }
            let would_touch = |slot: usize, other: usize| {
                let room = (self.middles[slot] + shift - self.middles[other]).abs();
                self.depths[slot] == self.depths[other] && 2.0 * room < self.widths[slot] + self.widths[other]
            };
            let mut others = (0..self.middles.len()).filter(|other| !carried.contains(other));
            if !others.any(|other| carried.iter().any(|&slot| would_touch(slot, other))) {
                carried.into_iter().for_each(|slot| self.middles[slot] += shift);
            }
        }
    }

    fn centre(&self, slot: usize) -> Point {
        // The lowest edges have no node to end in, so they are shorter.
        point(self.middles[slot], (NODE / 2.0 - self.level * self.depths[slot] as f64).min(0.0))
    }

    /// From the middle of one node to that of the other. Each edge from the ground has a foot of its own.
    fn route(&self, index: usize) -> [Point; 4] {
        let (edge, end) = (&self.walk.edges[index], self.centre(self.ends[index]));
        let start = if edge.from == GROUND { point(end.x, 0.0) } else { self.centre(edge.from) };
        let (across, down) = ((start.y - end.y) / start.distance(end), (end.x - start.x) / start.distance(end));
        let aside = |at: Point, by: f64| at.moved(across * by, down * by);
        if edge.from == edge.to {
            let beyond = start.towards(end, 1.3 * start.distance(end));
            return [start, aside(beyond, -NODE), aside(beyond, NODE), start];
        }
        let is_parallel = |other: &&WalkedEdge| (other.from, other.to) == (edge.from, edge.to);
        let [earlier, all] =
            [&self.walk.edges[..index], &self.walk.edges].map(|it| it.iter().filter(is_parallel).count());
        let is_in_the_way = |slot: usize| {
            let at = self.centre(slot);
            at.y == start.y && at.y == end.y && (at.x - start.x) * (at.x - end.x) < 0.0
        };
        let bulge = if (1..self.middles.len()).any(is_in_the_way) {
            // It arches over the nodes between its ends.
            (start.x - end.x).signum() * (0.75 * self.level + BULGE * earlier as f64)
        } else {
            BULGE * (earlier as f64 - (all - 1) as f64 / 2.0)
        };
        if edge.from == GROUND {
            let foot = start.moved(bulge, 0.0);
            return [foot, foot, foot, end];
        }
        let third = start.distance(end) / 3.0;
        [start, aside(start.towards(end, third), bulge), aside(end.towards(start, third), bulge), end]
    }
}

fn node_width(label: &Label) -> f64 {
    (label.extent().width + 8.0).max(NODE)
}

/// Where a line from an oval's middle towards `other` leaves it.
fn rim(oval: Area, other: Point) -> Point {
    let (across, down) = (other.x - oval.centre.x, other.y - oval.centre.y);
    let share = 0.5 / (across / oval.size.width).hypot(down / oval.size.height);
    oval.centre.moved(across * share, down * share)
}

fn pen(state: EdgeState) -> Pen {
    match state {
        EdgeState::Present => Pen::new(palette::WIN.1, 3.0),
        EdgeState::Removed => Pen::new(palette::LOSS.1, 2.5).dashed(),
        EdgeState::Detached => Pen::new(palette::GREY, 2.0),
    }
}

pub fn draw(graph: &RootedGraph, mode: Mode) -> Option<Panel> {
    if graph.edges.len() > if mode.is_full() { RootedGraph::DRAWN } else { mode.max_cells() } {
        return None;
    }
    let walk = graph.breadth_first();
    let labels: Vec<Label> = walk.nodes.iter().map(|&node| Label::small(graph.label(node))).collect();
    let layout = Layout::new(&walk, &labels, mode);
    let oval = |node: usize| size(node_width(&labels[node]), NODE).around(layout.centre(node));
    let mut marks = Vec::new();
    for (index, edge) in walk.edges.iter().enumerate() {
        let [start, first, second, end] = layout.route(index);
        let trimmed = |node: usize, at: Point, next: Point| if node == GROUND { at } else { rim(oval(node), next) };
        let points = vec![trimmed(edge.from, start, first), first, second, trimmed(edge.to, end, second)];
        marks.push(Mark::Line { curve: Curve { points, tip: None }, pen: pen(edge.state) });
        if mode.is_full() && edge.state == EdgeState::Present {
            // The middle of a cubic Bézier curve.
            let middle = |of: fn(Point) -> f64| (of(start) + 3.0 * of(first) + 3.0 * of(second) + of(end)) / 8.0;
            let middle = if edge.from == GROUND && edge.to != GROUND {
                start.towards(end, (start.distance(end) - NODE / 2.0) / 2.0)
            } else {
                point(middle(|at| at.x), middle(|at| at.y))
            };
            let target = Target::edge([walk.nodes[edge.from], walk.nodes[edge.to]]);
            marks.push(Mark::Target { target, area: size(32.0, 32.0).around(middle) });
        }
    }
    for (node, label) in labels.iter().enumerate().skip(1) {
        let is_held = |edge: &WalkedEdge| edge.state == EdgeState::Present && [edge.from, edge.to].contains(&node);
        let colour = if walk.edges.iter().any(is_held) { palette::INK } else { palette::FADED };
        let (fill, pen) = (Some(palette::PAPER), Some(Pen::new(colour, 1.2)));
        marks.push(Mark::Shape { shape: Shape::Oval, area: oval(node), fill, pen });
        marks.push(Mark::text(label.clone().coloured(colour), oval(node).centre, Align::Centre));
    }
    let width = 2.0 * layout.middles[GROUND];
    marks.push(Mark::filled(Shape::Box, size(width, 4.0).at(0.0, 0.0), palette::INK));
    if mode.is_full() {
        marks.push(Mark::text(labels[GROUND].clone(), point(width / 2.0, 16.0), Align::Centre));
    }
    Some(Panel::drawing(marks))
}
