//! A search as pictures, one a step. The whole tree is laid out once, so nothing moves as it grows.

mod close_up;
mod nodes;
mod poses;
mod slides;
mod sweep;
mod web;

pub use slides::Slides;
pub use web::on_web_page;

use super::{
    diagram::{Gaps, Graph, Link, Node},
    figure::{GLANCE, longest_pile},
    fit::{Candidates, Placed},
    geometry::{Area, Size},
    palette::Pen,
    scene::{Curve, Group},
    signs::Detail,
};
use crate::{
    document::{Extra, Figure, SearchTree, Style, Trace},
    error::Result,
};
use nodes::Actor;
use petgraph::graph::NodeIndex;
use poses::Traffic;
use std::ops::Range;

/// How a node and the line to it look for some steps.
pub struct Take {
    pub steps: Range<usize>,
    pub area: Area,
    pub node: Group,
    pub line: Option<Group>,
}

pub struct Film {
    pub extent: Size,
    /// By node.
    pub takes: Vec<Vec<Take>>,
    /// The arrows of a graph that is not a tree, each for some steps.
    pub arrows: Vec<(Range<usize>, Group)>,
    /// By step: the node of its call.
    pub current: Vec<usize>,
    /// By node.
    pub parents: Vec<Option<usize>>,
}

struct Cast<'a> {
    actors: Vec<Actor<'a>>,
    parents: Vec<Option<usize>>,
    is_puzzle: bool,
}

impl Cast<'_> {
    fn candidates(&self, detail: &Detail, style: &Style, room: Size) -> Candidates {
        let graph = |arrangement| {
            let mut graph = Graph::new();
            for (actor, parent) in self.actors.iter().zip(&self.parents) {
                let node = graph.add_node(actor.nodes(detail, arrangement).swap_remove(0));
                if let Some(parent) = parent {
                    graph.add_edge(NodeIndex::new(*parent), node, Link { pen: Pen::MOVE, label: None });
                }
            }
            graph
        };
        // Lines need some length, for their arrowheads.
        Candidates::new(graph, true, style.direction, Gaps { nodes: 8.0, levels: 28.0 }, room)
    }

    /// The most detail that can be read. If none can, figures still say more from afar than names do.
    fn lay_out(&self, style: &Style, room: Size) -> Result<(Detail, Placed)> {
        let figures = self.actors.iter().flat_map(|actor| actor.figures.iter().flatten());
        let counters = figures.map(longest_pile).max().unwrap_or(0) <= GLANCE;
        let detail = |figures: bool, wanted: &[Extra]| {
            let extras = wanted.iter().chain(&style.show).copied().filter(|extra| !style.hide.contains(extra));
            Detail { figures, counters, extras: extras.collect() }
        };
        let root = self.actors[0].figures[0].as_ref();
        let (with_moves, without) = (detail(true, &[Extra::Mex, Extra::Moves]), detail(true, &[Extra::Mex]));
        let (richest, plain) = match root {
            Some(Figure::Tree(..)) => (without.clone(), without),
            Some(figure) if figure.remark().is_some() => (with_moves.clone(), with_moves),
            _ => (with_moves, without),
        };
        let mut details = vec![richest, plain.clone()];
        // Only the board shows why a choice is rejected, so a puzzle keeps it at any size.
        if !self.is_puzzle {
            details.push(detail(false, &[Extra::Mex]));
        }
        for detail in details {
            if let Some(placed) = self.candidates(&detail, style, room).legible()? {
                return Ok((detail, placed.spread_out()?));
            }
        }
        let placed = self.candidates(&plain, style, room).best()?;
        Ok((plain, placed.spread_out()?))
    }
}

fn with_traffic(mut curve: Curve, traffic: Traffic) -> Curve {
    match traffic {
        Traffic::None | Traffic::Path => curve,
        Traffic::Move => curve.with_arrowhead(14.0),
        Traffic::Value | Traffic::Undo => {
            curve.points.reverse();
            curve.with_arrowhead(14.0)
        }
    }
}

impl Film {
    /// The first `steps` steps, laid out to be as large as they can be in `room`.
    fn new(trace: &Trace, steps: usize, style: &Style, room: Size) -> Result<Film> {
        if let Some(sweep) = trace.sweep() {
            return sweep::film(trace, sweep, steps, style, room);
        }
        let tree = SearchTree::of(trace, steps);
        let current = trace.steps[..steps].iter().map(|step| tree.node_of(step.call)).collect();
        let (poses, parents) = (poses::all(trace, &tree, steps), tree.nodes.iter().map(|node| node.parent).collect());
        let actors = tree.nodes.into_iter().zip(poses).map(|(node, poses)| Actor::new(trace, node.twig, poses));
        let cast = Cast { actors: actors.collect(), parents, is_puzzle: trace.is_puzzle };
        let (detail, Placed { diagram, layout, arrangement, .. }) = cast.lay_out(style, room)?;
        let mut takes = Vec::new();
        for (index, actor) in cast.actors.iter().enumerate() {
            let (node, parent) = (NodeIndex::new(index), cast.parents[index].map(NodeIndex::new));
            let take = |(number, look): (usize, Node)| {
                let ((from, pose), next) = (&actor.poses[number], actor.poses.get(number + 1));
                let link = Link { pen: nodes::pen(pose), label: None };
                let curve = parent.map(|parent| with_traffic(layout.branch(&diagram, parent, node), pose.traffic));
                Take {
                    steps: *from..next.map_or(steps, |(until, _)| *until),
                    area: layout.area(&diagram, node),
                    node: look.draw(layout.area(&diagram, node)),
                    line: curve.map(|curve| link.draw(curve, None)),
                }
            };
            takes.push(actor.nodes(&detail, arrangement).into_iter().enumerate().map(take).collect());
        }
        Ok(Film { extent: layout.extent, takes, arrows: Vec::new(), current, parents: cast.parents })
    }

    /// The tree as it stands at step `at`. Lines go on top, so that no thick outline covers an arrowhead.
    fn groups(&self, at: usize) -> Vec<Group> {
        let now = || self.takes.iter().flatten().filter(|take| take.steps.contains(&at));
        let arrows = self.arrows.iter().filter(|(steps, _)| steps.contains(&at)).map(|(_, arrow)| arrow.clone());
        now().map(|take| take.node.clone()).chain(now().filter_map(|take| take.line.clone())).chain(arrows).collect()
    }
}
