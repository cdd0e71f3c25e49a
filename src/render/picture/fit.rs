//! Finding the direction, the arrangement and the spacing in which a tree is largest on its page.

use super::{
    card::Arrangement,
    diagram::{Diagram, Gaps, Graph},
    geometry::Size,
    layout::Layout,
    page::{MAX_SCALE, MIN_SCALE},
};
use crate::{document::Direction, error::Result};

/// A tree is expected to grow downwards, so it grows to the right only if that makes it this much larger.
const DOWNWARD_BONUS: f64 = 1.3;
/// Past this scale, more size adds little to a score.
const AMPLE_SCALE: f64 = 1.3;
/// Past so many nodes or edges, only the most promising variant is laid out.
const LARGE_GRAPH: usize = 120;
const VARIANTS: [(Direction, Arrangement); 4] = [
    (Direction::Down, Arrangement::Stacked),
    (Direction::Down, Arrangement::Beside),
    (Direction::Right, Arrangement::Beside),
    (Direction::Right, Arrangement::Inline),
];

pub struct Fitted {
    pub diagram: Diagram,
    pub arrangement: Arrangement,
    pub layout: Layout,
    pub room: Size,
}

pub struct Candidates {
    /// Each direction and arrangement, the most promising first.
    variants: Vec<(Diagram, Arrangement)>,
    room: Size,
}

/// Versions of Graphviz agree on a tree, but route the arrows between shared nodes a little differently.
fn min_scale(diagram: &Diagram) -> f64 {
    if diagram.is_tree { MIN_SCALE } else { 1.06 * MIN_SCALE }
}

fn score(diagram: &Diagram, scale: f64) -> f64 {
    let bonus = if diagram.is_tree && diagram.direction == Direction::Down { DOWNWARD_BONUS } else { 1.0 };
    // No bonus makes up for text that is too small.
    if scale < MIN_SCALE { scale } else { (scale.min(AMPLE_SCALE) + 0.1 * scale.min(MAX_SCALE)) * bonus }
}

impl Candidates {
    pub fn new(
        graph: impl Fn(Arrangement) -> Graph,
        is_tree: bool,
        direction: Option<Direction>,
        gaps: Gaps,
        room: Size,
    ) -> Candidates {
        let allowed = VARIANTS.into_iter().filter(|&(way, _)| direction.is_none_or(|direction| direction == way));
        let mut variants: Vec<(Diagram, Arrangement)> = allowed
            .map(|(way, arrangement)| (Diagram::new(graph(arrangement), way, is_tree, gaps), arrangement))
            .collect();
        if is_tree {
            let best_case = |diagram: &Diagram| score(diagram, diagram.min_extent().scale_within(room));
            variants.sort_by(|a, b| best_case(&b.0).total_cmp(&best_case(&a.0)));
        } else {
            // Arrows need room beside a node as well as between levels, which the two extremes do not leave.
            variants.retain(|(_, arrangement)| *arrangement == Arrangement::Beside);
        }
        Candidates { variants, room }
    }

    /// The best variant whose score is at least `least`.
    fn best_from(self, mut least: f64) -> Result<Option<Fitted>> {
        let mut best = None;
        for (diagram, arrangement) in self.variants {
            let cannot_win = score(&diagram, diagram.min_extent().scale_within(self.room)) < least;
            let is_large = diagram.graph.node_count().max(diagram.graph.edge_count()) > LARGE_GRAPH;
            if cannot_win || (is_large && least > 0.0) {
                continue;
            }
            let layout = Layout::of(&diagram)?;
            let score = score(&diagram, layout.extent.scale_within(self.room));
            if score >= least {
                least = score.next_up();
                best = Some(Fitted { diagram, arrangement, layout, room: self.room });
            }
        }
        Ok(best)
    }

    /// The best variant in which the text is large enough, if there is one.
    pub fn legible(self) -> Result<Option<Fitted>> {
        let least = min_scale(&self.variants[0].0);
        self.best_from(least)
    }

    pub fn best(self) -> Result<Fitted> {
        self.best_from(0.0)?.ok_or_else(|| error!("picture-failed", error = ""))
    }
}

impl Fitted {
    pub fn scale(&self) -> f64 {
        self.layout.extent.scale_within(self.room).min(MAX_SCALE)
    }

    /// How far a legible drawing spreads across its levels, if that nearly fills its page.
    pub fn breadth_if_tight(&self) -> Option<f64> {
        let [(_, breadth), (_, room)] = [self.layout.extent, self.room].map(|size| self.diagram.along_and_across(size));
        if self.scale() >= MIN_SCALE && breadth * self.scale() > 0.88 * room { Some(breadth) } else { None }
    }

    /// Takes these gaps if the drawing is then still `least` times its natural size.
    fn try_gaps(&mut self, gaps: Gaps, least: f64) -> Result<bool> {
        let old = std::mem::replace(&mut self.diagram.gaps, gaps);
        let layout = Layout::of(&self.diagram)?;
        if layout.extent.scale_within(self.room) < least {
            self.diagram.gaps = old;
            return Ok(false);
        }
        self.layout = layout;
        Ok(true)
    }

    /// Gives the room that is left over to the gaps: first between the nodes of a level, then between levels.
    pub fn spread_out(mut self) -> Result<Fitted> {
        if self.diagram.graph.edge_count() > LARGE_GRAPH {
            return Ok(self);
        }
        // Some size is worth giving up for wider gaps, but not if the text gets too small.
        let least = (0.88 * self.scale()).max(min_scale(&self.diagram)).min(self.scale());
        for nodes in [26.0, 18.0, 12.0, 8.0] {
            if nodes <= self.diagram.gaps.nodes || self.try_gaps(Gaps { nodes, ..self.diagram.gaps }, least)? {
                break;
            }
        }
        for (levels, least) in
            [(120.0, self.scale()), (90.0, self.scale()), (65.0, self.scale()), (46.0, least), (34.0, least)]
        {
            let (extent, is_down) = (self.layout.extent, self.diagram.direction == Direction::Down);
            // Long lines help only where they would otherwise fan out flat.
            let is_useful = levels <= 46.0 || levels * 7.0 < if is_down { extent.width } else { 2.0 * extent.height };
            if is_useful && self.try_gaps(Gaps { levels, ..self.diagram.gaps }, least)? {
                break;
            }
        }
        Ok(self)
    }
}
