//! Finding the direction, the arrangement and the spacing in which a tree is largest on its page.

use super::{
    card::Arrangement,
    diagram::{Diagram, Gaps},
    geometry::Size,
    layout::Layout,
    node::{Detail, LabelGraph},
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
    pub detail: Detail,
    pub arrangement: Arrangement,
    pub layout: Layout,
    room: Size,
}

/// Versions of Graphviz agree on a tree, but route the arrows between shared nodes a little differently.
fn min_scale(is_tree: bool) -> f64 {
    if is_tree { MIN_SCALE } else { 1.06 * MIN_SCALE }
}

fn score(diagram: &Diagram, scale: f64) -> f64 {
    let bonus = if diagram.is_tree && diagram.direction == Direction::Down { DOWNWARD_BONUS } else { 1.0 };
    // No bonus makes up for text that is too small.
    if scale < MIN_SCALE { scale } else { (scale.min(AMPLE_SCALE) + 0.1 * scale.min(MAX_SCALE)) * bonus }
}

impl LabelGraph<'_> {
    /// The best variant whose score is at least `least`.
    fn fit(&self, detail: &Detail, gaps: Gaps, room: Size, mut least: f64) -> Result<Option<Fitted>> {
        let mut variants = Vec::new();
        for (direction, arrangement) in VARIANTS {
            // Arrows need room beside a node as well as between levels, which the two extremes do not leave.
            let has_room = self.is_tree || arrangement == Arrangement::Beside;
            if has_room && self.options.direction.is_none_or(|asked| asked == direction) {
                let diagram = Diagram::new(self.draw(detail, arrangement), direction, self.is_tree, gaps);
                variants.push((diagram, arrangement));
            }
        }
        let best_case = |diagram: &Diagram| score(diagram, diagram.min_extent().scale_within(room));
        if self.is_tree {
            variants.sort_by(|a, b| best_case(&b.0).total_cmp(&best_case(&a.0)));
        }
        let is_large = self.graph.node_count().max(self.graph.edge_count()) > LARGE_GRAPH;
        let mut best = None;
        for (diagram, arrangement) in variants {
            if best_case(&diagram) < least || (is_large && least > 0.0) {
                continue;
            }
            let layout = Layout::of(&diagram)?;
            let score = score(&diagram, layout.extent.scale_within(room));
            if score >= least {
                least = score.next_up();
                best = Some(Fitted { diagram, detail: detail.clone(), arrangement, layout, room });
            }
        }
        Ok(best)
    }

    /// The best variant in which the text is large enough, if there is one.
    pub fn legible(&self, detail: &Detail, gaps: Gaps, room: Size) -> Result<Option<Fitted>> {
        self.fit(detail, gaps, room, min_scale(self.is_tree))
    }

    pub fn best(&self, detail: &Detail, gaps: Gaps, room: Size) -> Result<Fitted> {
        self.fit(detail, gaps, room, 0.0)?.ok_or_else(|| error!("picture-failed", error = ""))
    }
}

impl Fitted {
    pub fn scale(&self) -> f64 {
        self.layout.extent.scale_within(self.room).min(MAX_SCALE)
    }

    /// How far a legible drawing spreads across its levels, if that nearly fills its page.
    pub fn breadth_if_tight(&self) -> Option<f64> {
        let [breadth, room] = [self.layout.extent, self.room].map(|size| self.diagram.upright(size).width);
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
        let least = (0.88 * self.scale()).max(min_scale(self.diagram.is_tree)).min(self.scale());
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
