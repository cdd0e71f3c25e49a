//! Lays an animation out once, and draws each of its keyframes, for slides or a web page.

use super::{
    diagram::{Gaps, Link, edge_pen},
    fit::Fitted,
    geometry::Size,
    layout::Layout,
    node::{LabelGraph, NodeLabels},
    palette::Pen,
    scene::{Curve, Group, Mark},
    svg,
};
use crate::{
    document::{Animation, EdgeStyle, PictureOptions, Timeline},
    error::Result,
};
use std::ops::Range;

/// Lines need some length, for their arrowheads.
const TREE_GAPS: Gaps = Gaps { nodes: 8.0, levels: 28.0 };
/// About what a web page has for an animation. A larger tree scrolls.
const WEB_ROOM: Size = Size { width: 900.0, height: 440.0 };

pub struct DrawnAnimation {
    pub layout: Layout,
    pub nodes: Vec<Timeline<Group>>,
    edges: Vec<Timeline<Group>>,
}

fn labels<'a>(animation: &'a Animation, options: &'a PictureOptions) -> LabelGraph<'a> {
    let graph = animation.graph.map(
        |node, timeline| {
            let edge = animation.parent(node).map(|(_, edge)| edge.first());
            let mv = edge.filter(|edge| edge.says_more_than_position()).map(|edge| edge.name.as_str());
            NodeLabels::new(timeline.0.iter().map(|keyframe| &keyframe.label).collect(), mv)
        },
        |_, _| Link { pen: Pen::MOVE, label: None },
    );
    let Animation { is_tree, needs_figures, may_wrap, .. } = *animation;
    let gaps = if is_tree { TREE_GAPS } else { Gaps::LOOSE };
    LabelGraph {
        graph,
        is_tree,
        options,
        extras: animation.extras.clone(),
        needs_figures,
        may_wrap,
        has_even_houses: animation.is_given,
        tight: if animation.is_given { Gaps { nodes: Gaps::TIGHT.nodes, ..gaps } } else { gaps },
        loose: gaps,
    }
}

/// An arrowhead shows which way something is going along a branch.
fn with_direction(mut curve: Curve, style: EdgeStyle) -> Curve {
    match style {
        EdgeStyle::Plain | EdgeStyle::Best | EdgeStyle::Ahead | EdgeStyle::Skipped | EdgeStyle::Active => curve,
        EdgeStyle::Move => curve.with_arrowhead(14.0),
        EdgeStyle::Value | EdgeStyle::Undo => {
            curve.points.reverse();
            curve.with_arrowhead(14.0)
        }
    }
}

impl DrawnAnimation {
    /// As large as it can be in `room`.
    pub fn new(animation: &Animation, options: &PictureOptions, room: Size) -> Result<DrawnAnimation> {
        let (graph, steps) = (&animation.graph, animation.current.len());
        let labels = labels(animation, options);
        let Fitted { detail, arrangement, layout, .. } = labels.lay_out(&|_| room)?;
        let (mut nodes, mut edges) = (Vec::new(), Vec::new());
        for (index, &area) in graph.node_indices().zip(&layout.areas) {
            let mut timeline = Timeline::default();
            let keyframes = graph[index].spans(steps).zip(labels.draw_node(index, &detail, arrangement));
            for ((steps, _), node) in keyframes.filter(|((steps, _), _)| !steps.is_empty()) {
                timeline.push_if_changed(steps.start, node.draw(area));
            }
            nodes.push(timeline);
        }
        for (edge, (route, _)) in graph.edge_weights().zip(&layout.routes) {
            let mut timeline = Timeline::default();
            for (steps, label) in edge.spans(steps).filter(|(steps, _)| !steps.is_empty()) {
                let link = Link { pen: edge_pen(label.style), label: None };
                timeline.push_if_changed(steps.start, link.draw(with_direction(route.clone(), label.style), None));
            }
            edges.push(timeline);
        }
        Ok(DrawnAnimation { layout, nodes, edges })
    }

    /// All that is seen at step `at`. Lines go on top, so that no thick outline covers an arrowhead.
    pub fn groups(&self, at: usize) -> Vec<Group> {
        self.nodes.iter().chain(&self.edges).filter_map(|timeline| timeline.at(at)).cloned().collect()
    }
}

fn svg_part<'a>(class: &str, steps: Range<usize>, marks: impl Iterator<Item = &'a Mark>) -> String {
    let marks: String = marks.map(svg::mark).collect();
    format!("<g class=\"{class}\" data-from=\"{}\" data-until=\"{}\">{marks}</g>\n", steps.start, steps.end)
}

/// What never changes in a node, such as most of its figure, is written once.
fn svg_node(timeline: &Timeline<Group>, animation: &Animation, index: usize) -> String {
    let is_constant = |mark: &&Mark| timeline.0.iter().all(|keyframe| keyframe.label.marks.contains(mark));
    let mut parts = String::new();
    for (steps, group) in timeline.spans(animation.current.len()) {
        let class = if animation.current[steps.start].index() == index { "pose now" } else { "pose" };
        parts += &svg_part(class, steps, group.marks.iter().filter(|mark| !is_constant(mark)));
    }
    let first = &timeline.0[0];
    parts + &svg_part("call", first.from..animation.current.len(), first.label.marks.iter().filter(is_constant))
}

/// A whole animation as one SVG. Each part says at which steps it is seen, and a script only shows and hides them.
pub fn on_web_page(animation: &Animation, title: &str) -> Result<(String, Size)> {
    let drawn = DrawnAnimation::new(animation, &PictureOptions::default(), WEB_ROOM)?;
    let mut body = String::new();
    for (index, timeline) in drawn.nodes.iter().enumerate() {
        body += &svg_node(timeline, animation, index);
    }
    for (steps, group) in drawn.edges.iter().flat_map(|timeline| timeline.spans(animation.current.len())) {
        body += &svg_part("edge", steps, group.marks.iter());
    }
    let area = drawn.layout.extent.padded(6.0, 6.0).at(-6.0, -6.0);
    Ok((svg::element(title, area, &body), area.size))
}
