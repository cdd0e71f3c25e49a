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
use graphviz_pure_core::{self as graphviz, diag};
use graphviz_pure_layout::dotgen::layout_dot;
use graphviz_pure_parser::parse_dot;
use petgraph::graph::NodeIndex;

pub struct Layout {
    /// The top left corner is at 0, 0.
    pub extent: Size,
    /// By node.
    pub areas: Vec<Area>,
    /// By edge, with the place of its label.
    pub routes: Vec<(Curve, Option<Point>)>,
}

fn failed(error: impl ToString) -> Error {
    error!("picture-failed", error = error.to_string())
}

/// The straight line from a node of a tree to its child.
fn branch(diagram: &Diagram, areas: &[Area], parent: NodeIndex, child: NodeIndex) -> Curve {
    let (from, to) = (areas[parent.index()], areas[child.index()]);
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

impl Layout {
    pub fn of(diagram: &Diagram) -> Result<Layout> {
        let mut placed = parse_dot(&dot::outlines(diagram)).map_err(failed)?;
        diag::quietly(|| layout_dot(&mut placed)).map_err(failed)?;
        let graphviz::Point { x: width, y: height } = placed.bb.ur;
        // Graphviz measures from the bottom left corner, upwards.
        let flip = |at: graphviz::Point| point(at.x, height - at.y);
        // The nodes and the edges are in the order of the DOT.
        let nodes = diagram.graph.node_weights().zip(&placed.nodes);
        let areas: Vec<Area> = nodes.map(|(node, placed)| node.extent.around(flip(placed.pos))).collect();
        let mut routes = Vec::new();
        for (edge, placed) in diagram.graph.raw_edges().iter().zip(&placed.edges) {
            let curve = if diagram.is_tree {
                branch(diagram, &areas, edge.source(), edge.target())
            } else {
                let segment = placed.spline.segments.first().ok_or_else(|| failed("spline"))?;
                Curve { points: segment.points.iter().copied().map(flip).collect(), tip: segment.end_arrow.map(flip) }
            };
            routes.push((curve, placed.label_pos.map(flip)));
        }
        Ok(Layout { extent: size(width, height), areas, routes })
    }

    pub fn draw(&self, diagram: &Diagram) -> Vec<Group> {
        let mut links: Vec<_> = diagram.graph.edge_weights().zip(&self.routes).collect();
        // The bold lines go on top.
        links.sort_by(|(a, _), (b, _)| a.pen.width.total_cmp(&b.pen.width));
        let links = links.into_iter().map(|(link, (curve, label_at))| link.draw(curve.clone(), *label_at));
        let nodes = diagram.graph.node_weights().zip(&self.areas).map(|(node, &area)| node.draw(area));
        links.chain(nodes).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::picture::{
        diagram::{Gaps, Graph, Link, Node},
        palette::{PAPER, Pen},
        panel::Panel,
    };

    fn touches(at: Point, area: Area) -> bool {
        let near = area.size.padded(5.0, 5.0).around(area.centre);
        (near.left()..near.right()).contains(&at.x) && (near.top()..near.bottom()).contains(&at.y)
    }

    #[test]
    fn each_route_runs_from_its_edges_source_to_its_target() {
        let (mut graph, extent, pen) = (Graph::new(), size(60.0, 40.0), Pen::MOVE);
        let node = Node { name: String::new(), panel: Panel::default(), shape: Shape::Box, extent, fill: PAPER, pen };
        let nodes = [(); 4].map(|()| graph.add_node(node.clone()));
        // In no order, and with parallel edges, a loop and cycles.
        let edges = [(2, 3), (0, 2), (1, 1), (0, 1), (3, 0), (1, 2), (0, 1), (2, 1)];
        for (from, to) in edges {
            graph.add_edge(nodes[from], nodes[to], Link { pen, label: None });
        }
        let Layout { areas, routes, .. } =
            Layout::of(&Diagram::new(graph, Direction::Down, false, Gaps::LOOSE)).unwrap();
        for (index, (from, to)) in edges.into_iter().enumerate() {
            let (curve, _) = &routes[index];
            assert!(touches(curve.points[0], areas[from]) && touches(curve.tip.unwrap(), areas[to]), "{from} -> {to}");
        }
    }
}
