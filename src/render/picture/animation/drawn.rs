//! Lays an animation out once, and draws each of its keyframes.

use crate::{
    document::{Animation, EdgeStyle, Extra, Figure, NodeLabel, PictureOptions},
    error::Result,
    render::picture::{
        card::Arrangement,
        diagram::{Gaps, Graph, Link, Node},
        figure::{SMALL_PILE, longest_pile},
        fit::{Candidates, Fitted},
        geometry::{Area, Size},
        node::{Detail, NodePainter},
        node_style,
        palette::Pen,
        scene::{Curve, Group},
    },
};
use petgraph::graph::NodeIndex;
use std::ops::Range;

/// Lines need some length, for their arrowheads.
const TREE_GAPS: Gaps = Gaps { nodes: 8.0, levels: 28.0 };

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

struct Layouter<'a> {
    animation: &'a Animation,
    /// By node and keyframe.
    labels: Vec<Vec<(&'a NodeLabel, Figure)>>,
    options: &'a PictureOptions,
    room: Size,
}

impl Layouter<'_> {
    /// A node in each of its keyframes.
    fn node(&self, node: NodeIndex, detail: &Detail, arrangement: Arrangement) -> Vec<Node> {
        let edge = self.animation.parent(node).map(|(_, edge)| edge.first());
        let mv = edge.filter(|edge| edge.says_more_than_position()).map(|edge| edge.name.as_str());
        let has_houses = self.labels[0][0].0.style.side().is_some();
        NodePainter { detail, arrangement, has_houses }.draw(&self.labels[node.index()], mv)
    }

    fn candidates(&self, detail: &Detail) -> Candidates {
        let graph = |arrangement| -> Graph {
            let node = |node, _: &_| self.node(node, detail, arrangement).swap_remove(0);
            self.animation.graph.map(node, |_, _| Link { pen: Pen::MOVE, label: None })
        };
        let gaps = if self.animation.is_tree { TREE_GAPS } else { Gaps::LOOSE };
        Candidates::new(graph, self.animation.is_tree, self.options.direction, gaps, self.room)
    }

    /// The most detail that can be read. If none can, figures still say more from afar than names do.
    fn lay_out(&self) -> Result<(Detail, Fitted)> {
        let (extras, options) = (&self.animation.extras, self.options);
        let counters = self.labels.iter().flatten().all(|(_, figure)| longest_pile(figure) <= SMALL_PILE);
        let detail = |figures: bool, optional: &[Extra]| {
            let wanted = extras.required.iter().chain(optional).chain(&options.show);
            let shown = wanted.copied().filter(|extra| !options.hide.contains(extra));
            Detail { figures, counters, extras: shown.collect() }
        };
        let mut details = Vec::new();
        if !extras.optional.is_empty() {
            details.push(detail(true, &extras.optional));
        }
        if !self.animation.needs_figures {
            details.extend([detail(true, &[]), detail(false, &[])]);
        }
        for detail in details {
            if let Some(fitted) = self.candidates(&detail).legible()? {
                return Ok((detail, fitted.spread_out()?));
            }
        }
        Ok((detail(true, &[]), self.candidates(&detail(true, &[])).best()?.spread_out()?))
    }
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
        let labels = graph.node_weights().map(|it| it.spans(steps).map(|(_, it)| (it, (it.figure)())).collect());
        let layouter = Layouter { animation, labels: labels.collect(), options, room };
        let (detail, Fitted { layout, arrangement, .. }) = layouter.lay_out()?;
        let mut drawn = DrawnAnimation { extent: layout.extent, nodes: Vec::new(), edges: Vec::new() };
        for index in graph.node_indices() {
            let (area, mut appearances) = (layout.areas[index.index()], Vec::new());
            for (node, (steps, _)) in layouter.node(index, &detail, arrangement).iter().zip(graph[index].spans(steps)) {
                add(&mut appearances, steps, node.draw(area));
            }
            drawn.nodes.push(DrawnNode { area, appearances });
        }
        for (edge, (route, _)) in graph.edge_weights().zip(&layout.routes) {
            let mut appearances = Vec::new();
            for (steps, label) in edge.spans(steps) {
                let link = Link { pen: node_style::of_edge(label.style), label: None };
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
