//! A retrograde search as pictures: the whole game graph, on which the results spread back from the ends.

use super::{Film, Take, nodes::reserve};
use crate::{
    document::{Status, Style, Sweep, Trace},
    error::Result,
    language::words::clip,
    render::picture::{
        card::{Arrangement, Card},
        diagram::{Gaps, Graph, Link, Node},
        figure::{self, Manner},
        fit::Candidates,
        font::Label,
        geometry::Size,
        palette::{self, Pen},
        signs::look,
    },
    search::{Finding, Value},
};
use petgraph::{graph::NodeIndex, visit::EdgeRef};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
struct Pose {
    status: Status,
    is_current: bool,
    /// It has just left the queue.
    is_followed: bool,
}

/// Each run of steps over which something stays the same.
fn runs<T: PartialEq>(steps: usize, at_step: impl Fn(usize) -> T) -> Vec<(Range<usize>, T)> {
    let mut runs: Vec<(Range<usize>, T)> = Vec::new();
    for at in 0..steps {
        let now = at_step(at);
        match runs.last_mut() {
            Some((run, before)) if *before == now => run.end = at + 1,
            _ => runs.push((at..at + 1, now)),
        }
    }
    runs
}

fn poses(sweep: &Sweep, position: usize, steps: usize) -> Vec<(Range<usize>, Pose)> {
    runs(steps, |at| Pose {
        status: sweep.status(position, at),
        is_current: sweep.steps[at].position == position,
        is_followed: sweep.steps[at].via == Some(position),
    })
}

/// A position in each of its poses. All have the same size.
fn nodes(trace: &Trace, sweep: &Sweep, position: usize, poses: &[(Range<usize>, Pose)], way: Arrangement) -> Vec<Node> {
    let name = sweep.name(position);
    let drawn = figure::draw(&(trace.figure)(position as u32), Manner { counters: false, wide: true });
    let figure = drawn.unwrap_or_else(|| figure::name(&name));
    let mut cards = Vec::new();
    for (_, pose) in poses {
        let label = Label::small(pose.status.in_words().text);
        let value = if let Status::Open(_) = pose.status { label.coloured(palette::NOTE) } else { label.bold() };
        cards.push(Card { figure: figure.clone(), notes: vec![value.into()], ..Card::default() });
    }
    reserve(&mut cards, |card| card.notes.first_mut());
    let mut nodes = Vec::new();
    for (card, (_, pose)) in cards.into_iter().zip(poses) {
        let value = match pose.status {
            Status::Open(_) => None,
            Status::Decided(verdict) => Some(Value::Outcome(verdict.outcome)),
            Status::Draw => Some(Value::DRAW),
        };
        let (shape, fill, mut pen) = look(value, None);
        if pose.is_current {
            pen = Pen::new(palette::ACTIVE, 4.5);
        } else if pose.is_followed {
            pen = Pen::new(palette::ACTIVE, 3.0).dashed();
        }
        nodes.push(Node { name: clip(&name, 200), body: card.arrange(shape, way), fill, pen });
    }
    nodes
}

/// A move is bold once it has won, and dashed once it is known to lose.
fn pen(sweep: &Sweep, from: usize, to: usize, at: usize) -> Pen {
    let is_about_it = |step: &usize| sweep.steps[*step].position == from && sweep.steps[*step].via == Some(to);
    match (0..=at).find(is_about_it) {
        Some(step) if step == at => Pen::new(palette::ACTIVE, 3.0),
        Some(step) => match sweep.steps[step].finding {
            Finding::Win(_) => Pen::BEST,
            Finding::Open(_) | Finding::Loss(_) => Pen::SKIPPED,
            _ => Pen::MOVE,
        },
        None => Pen::MOVE,
    }
}

pub fn film(trace: &Trace, sweep: &Sweep, steps: usize, style: &Style, room: Size) -> Result<Film> {
    let count = sweep.moves.len();
    if !sweep.can_be_drawn() {
        return Err(over_limit!("sweep-too-large", most = Sweep::DRAWN, moves = Sweep::DRAWN_MOVES));
    }
    let poses: Vec<_> = (0..count).map(|position| poses(sweep, position, steps)).collect();
    let graph = |way| {
        let mut graph = Graph::new();
        for (position, poses) in poses.iter().enumerate() {
            graph.add_node(nodes(trace, sweep, position, poses, way).swap_remove(0));
        }
        for from in 0..count {
            for to in (sweep.successors)(from) {
                graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), Link { pen: Pen::MOVE, label: None });
            }
        }
        graph
    };
    let placed = Candidates::new(graph, false, style.direction, Gaps::EASY, room).best()?.spread_out()?;
    let mut takes = Vec::new();
    for (position, poses) in poses.iter().enumerate() {
        let area = placed.layout.area(&placed.diagram, NodeIndex::new(position));
        let looks = nodes(trace, sweep, position, poses, placed.arrangement).into_iter().zip(poses);
        let take = |(look, (steps, _)): (Node, &(Range<usize>, _))| Take {
            steps: steps.clone(),
            area,
            node: look.draw(area),
            line: None,
        };
        takes.push(looks.map(take).collect());
    }
    let mut arrows = Vec::new();
    for edge in placed.diagram.graph.edge_references() {
        for (steps, pen) in runs(steps, |at| pen(sweep, edge.source().index(), edge.target().index(), at)) {
            arrows.push((steps, Link { pen, label: None }.draw(placed.layout.route(edge.id()), None)));
        }
    }
    let current = sweep.steps[..steps].iter().map(|step| step.position).collect();
    Ok(Film { extent: placed.layout.extent, takes, arrows, current, parents: vec![None; count] })
}
