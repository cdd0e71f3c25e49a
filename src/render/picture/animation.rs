//! Lays an animation out once, and draws each of its keyframes, for slides or a web page.

use super::{
    diagram::{Gaps, Link},
    fit::Fitted,
    geometry::{Area, Size, size},
    node::{Detail, LabelGraph, NodeLabels, edge_pen},
    palette::Pen,
    scene::{Curve, Group, Mark},
    svg,
};
use crate::{
    document::{Animation, EdgeStyle, PictureOptions, tree::Extras},
    error::Result,
};
use std::ops::Range;

/// Lines need some length, for their arrowheads.
const TREE_GAPS: Gaps = Gaps { nodes: 8.0, levels: 28.0 };
/// About what a web page has for an animation. A larger tree scrolls.
const WEB_ROOM: Size = Size { width: 900.0, height: 440.0 };

/// How a node or an edge looks for some steps.
pub struct Appearance {
    pub steps: Range<usize>,
    pub group: Group,
}

pub struct DrawnNode {
    pub area: Area,
    pub appearances: Vec<Appearance>,
}

pub struct DrawnAnimation {
    pub extent: Size,
    pub nodes: Vec<DrawnNode>,
    pub edges: Vec<Appearance>,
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
    LabelGraph { graph, is_tree: animation.is_tree, options }
}

/// The most detail that can be read. If none can, figures still say more from afar than names do.
fn lay_out(animation: &Animation, labels: &LabelGraph, room: Size) -> Result<Fitted> {
    let Extras { required, optional } = &animation.extras;
    let least = labels.detail(required);
    let mut details = Vec::new();
    if !optional.is_empty() {
        details.push(labels.detail(&[&required[..], optional].concat()));
    }
    if !animation.needs_figures {
        details.extend([least.clone(), Detail { figures: false, ..least.clone() }]);
    }
    let gaps = if animation.is_tree { TREE_GAPS } else { Gaps::LOOSE };
    for detail in details {
        if let Some(fitted) = labels.legible(&detail, gaps, room)? {
            return fitted.spread_out();
        }
    }
    labels.best(&least, gaps, room)?.spread_out()
}

/// An arrowhead shows which way something is going along a branch.
fn with_direction(mut curve: Curve, style: EdgeStyle) -> Curve {
    match style {
        EdgeStyle::Plain | EdgeStyle::Best | EdgeStyle::Skipped | EdgeStyle::Active => curve,
        EdgeStyle::Move => curve.with_arrowhead(14.0),
        EdgeStyle::Value | EdgeStyle::Undo => {
            curve.points.reverse();
            curve.with_arrowhead(14.0)
        }
    }
}

/// Adds an appearance, or lengthens the last one if that looks the same.
fn add(appearances: &mut Vec<Appearance>, steps: Range<usize>, group: Group) {
    match appearances.last_mut() {
        Some(last) if last.group.marks == group.marks => last.steps.end = steps.end,
        _ if steps.is_empty() => {}
        _ => appearances.push(Appearance { steps, group }),
    }
}

impl DrawnAnimation {
    /// As large as it can be in `room`.
    pub fn new(animation: &Animation, options: &PictureOptions, room: Size) -> Result<DrawnAnimation> {
        let (graph, steps) = (&animation.graph, animation.current.len());
        let labels = labels(animation, options);
        let Fitted { detail, arrangement, layout, .. } = lay_out(animation, &labels, room)?;
        let mut drawn = DrawnAnimation { extent: layout.extent, nodes: Vec::new(), edges: Vec::new() };
        for index in graph.node_indices() {
            let (area, mut appearances) = (layout.areas[index.index()], Vec::new());
            let nodes = labels.draw_node(index, &detail, arrangement);
            for (node, (steps, _)) in nodes.iter().zip(graph[index].spans(steps)) {
                add(&mut appearances, steps, node.draw(area));
            }
            drawn.nodes.push(DrawnNode { area, appearances });
        }
        for (edge, (route, _)) in graph.edge_weights().zip(&layout.routes) {
            let mut appearances = Vec::new();
            for (steps, label) in edge.spans(steps) {
                let link = Link { pen: edge_pen(label.style), label: None };
                add(&mut appearances, steps, link.draw(with_direction(route.clone(), label.style), None));
            }
            drawn.edges.extend(appearances);
        }
        Ok(drawn)
    }

    /// All that is seen at step `at`. Lines go on top, so that no thick outline covers an arrowhead.
    pub fn groups(&self, at: usize) -> Vec<Group> {
        let appearances = self.nodes.iter().flat_map(|node| &node.appearances).chain(&self.edges);
        appearances.filter(|it| it.steps.contains(&at)).map(|it| it.group.clone()).collect()
    }
}

fn svg_part<'a>(class: &str, steps: Range<usize>, marks: impl Iterator<Item = &'a Mark>) -> String {
    let marks: String = marks.map(svg::mark).collect();
    format!("<g class=\"{class}\" data-from=\"{}\" data-until=\"{}\">{marks}</g>\n", steps.start, steps.end)
}

/// What never changes in a node, such as most of its figure, is written once.
fn svg_node(appearances: &[Appearance], animation: &Animation, index: usize) -> String {
    let is_constant = |mark: &&Mark| appearances.iter().all(|it| it.group.marks.contains(mark));
    let mut parts = String::new();
    for Appearance { steps, group } in appearances {
        let class = if animation.current[steps.start].index() == index { "pose now" } else { "pose" };
        parts += &svg_part(class, steps.clone(), group.marks.iter().filter(|mark| !is_constant(mark)));
    }
    let first = &appearances[0];
    parts + &svg_part("call", first.steps.start..animation.current.len(), first.group.marks.iter().filter(is_constant))
}

/// A whole animation as one SVG. Each part says at which steps it is seen, and a script only shows and hides them.
pub fn on_web_page(animation: &Animation, title: &str) -> Result<(String, Size)> {
    let drawn = DrawnAnimation::new(animation, &PictureOptions::default(), WEB_ROOM)?;
    let mut body = String::new();
    for (index, drawn_node) in drawn.nodes.iter().enumerate() {
        body += &svg_node(&drawn_node.appearances, animation, index);
    }
    for Appearance { steps, group } in &drawn.edges {
        body += &svg_part("edge", steps.clone(), group.marks.iter());
    }
    let area = size(drawn.extent.width + 12.0, drawn.extent.height + 12.0).at(-6.0, -6.0);
    Ok((svg::element(title, area, &body), area.size))
}
