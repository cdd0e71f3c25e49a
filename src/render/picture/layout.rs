//! Where a diagram's nodes and links go. A port of Graphviz works it out, inside the program.

use super::{
    diagram::Diagram,
    dot,
    geometry::{Area, Point, Size, point, size},
    scene::{Curve, Group, HOUSE_INSET, Shape},
};
use crate::{
    document::Direction,
    error::{Error, Result},
};
use petgraph::{
    graph::{EdgeIndex, NodeIndex},
    visit::EdgeRef,
};
use serde::Deserialize;

/// The parts of Graphviz's `json0` output that are needed. It measures from the bottom left corner, upwards.
#[derive(Deserialize)]
struct Output {
    bb: String,
    objects: Vec<PlacedNode>,
    #[serde(default)]
    edges: Vec<PlacedEdge>,
}

#[derive(Deserialize)]
struct PlacedNode {
    pos: String,
}

#[derive(Deserialize)]
struct PlacedEdge {
    #[serde(rename = "_gvid")]
    index: usize,
    pos: String,
    /// The centre of its label.
    lp: Option<String>,
}

pub struct Layout {
    /// The top left corner is at 0, 0.
    pub extent: Size,
    centres: Vec<Point>,
    /// By edge, with the place of its label.
    routes: Vec<(Curve, Option<Point>)>,
}

fn failed(error: impl ToString) -> Error {
    error!("picture-failed", error = error.to_string())
}

/// The last two numbers of a list such as `e,10,20`.
fn read_pair(text: &str) -> Result<(f64, f64)> {
    let mut numbers = text.rsplit(',').map(|number| number.parse().map_err(failed));
    let (y, x) = (numbers.next(), numbers.next());
    Ok((x.ok_or_else(|| failed(text))??, y.ok_or_else(|| failed(text))??))
}

impl Layout {
    pub fn of(diagram: &Diagram) -> Result<Layout> {
        let json = graphviz_pure::render_dot(&dot::outlines(diagram), "dot", "json0").map_err(failed)?.into_output();
        let output: Output = serde_json::from_str(&json).map_err(failed)?;
        let (width, height) = read_pair(&output.bb)?;
        let read = |text: &str| read_pair(text).map(|(x, y)| point(x, height - y));
        let centres = output.objects.iter().map(|node| read(&node.pos)).collect::<Result<_>>()?;
        let mut routes = vec![(Curve::default(), None); output.edges.len()];
        for edge in &output.edges {
            let (curve, label) = &mut routes[edge.index];
            for word in edge.pos.split_whitespace() {
                if word.starts_with('e') {
                    curve.tip = Some(read(word)?);
                } else {
                    curve.points.push(read(word)?);
                }
            }
            *label = edge.lp.as_deref().map(read).transpose()?;
        }
        Ok(Layout { extent: size(width, height), centres, routes })
    }

    pub fn area(&self, diagram: &Diagram, node: NodeIndex) -> Area {
        diagram.graph[node].extent.around(self.centres[node.index()])
    }

    pub fn route(&self, edge: EdgeIndex) -> Curve {
        self.routes[edge.index()].0.clone()
    }

    /// The straight line from a node of a tree to its child.
    pub fn branch(&self, diagram: &Diagram, parent: NodeIndex, child: NodeIndex) -> Curve {
        let (from, to) = (self.area(diagram, parent), self.area(diagram, child));
        let inset = |node: NodeIndex, house: Shape| {
            let node = &diagram.graph[node];
            if node.shape == house { HOUSE_INSET * node.extent.height } else { 0.0 }
        };
        match diagram.direction {
            Direction::Down => Curve::straight(
                point(from.centre.x, from.bottom() - inset(parent, Shape::House)),
                point(to.centre.x, to.top() + inset(child, Shape::InvertedHouse)),
            ),
            Direction::Right => Curve::straight(point(from.right(), from.centre.y), point(to.left(), to.centre.y)),
        }
    }

    pub fn draw(&self, diagram: &Diagram) -> Vec<Group> {
        let mut edges: Vec<_> = diagram.graph.edge_references().collect();
        // The bold lines go on top.
        edges.sort_by(|a, b| a.weight().pen.width.total_cmp(&b.weight().pen.width));
        let mut groups = Vec::new();
        for edge in edges {
            let (route, label_at) = self.routes[edge.id().index()].clone();
            let curve = if diagram.is_tree { self.branch(diagram, edge.source(), edge.target()) } else { route };
            groups.push(edge.weight().draw(curve, label_at));
        }
        groups.extend(diagram.graph.node_indices().map(|node| diagram.graph[node].draw(self.area(diagram, node))));
        groups
    }
}
