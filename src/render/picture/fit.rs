//! Fits a tree or an animation to its page: as much detail as can be read, in the direction, the arrangement and the
//! spacing that make it largest.

use super::{
    diagram::{Diagram, Gaps},
    geometry::Size,
    layout::Layout,
    node::{Arrangement, Detail, LabelGraph},
    page::{MAX_SCALE, MIN_SCALE},
    wrapping::wrapped,
};
use crate::{
    document::{Direction, Extra},
    error::Result,
};

/// A tree is expected to grow downwards, so it grows to the right only if that makes it this much larger.
const DOWNWARD_BONUS: f64 = 1.3;
/// Past this scale, more size adds little to a score.
const AMPLE_SCALE: f64 = 1.3;
/// No page holds more nodes or edges than this at a size that can be read.
pub const LARGE_GRAPH: usize = 120;
/// The step count is the least useful extra, so it is shown only if the tree stays at this scale.
const SCALE_FOR_STEPS: f64 = 1.15;
/// The longest line of stones that is drawn, if there is room.
const LONGEST_PILE: u64 = 24;
const VARIANTS: [(Direction, Arrangement); 4] = [
    (Direction::Down, Arrangement::Stacked),
    (Direction::Down, Arrangement::Beside),
    (Direction::Right, Arrangement::Beside),
    (Direction::Right, Arrangement::Inline),
];

/// The room for a drawing. It depends on the detail, since a legend explains what is shown.
pub type Room<'a> = &'a dyn Fn(&Detail) -> Size;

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

fn arranged(diagram: &Diagram) -> Result<Layout> {
    let layout = Layout::of(diagram)?;
    Ok(match diagram.wraps_within {
        Some(room) => wrapped(diagram, layout, room),
        None => layout,
    })
}

fn score(diagram: &Diagram, scale: f64) -> f64 {
    let bonus = if diagram.is_tree && diagram.direction == Direction::Down { DOWNWARD_BONUS } else { 1.0 };
    // No bonus makes up for text that is too small.
    if scale < MIN_SCALE { scale } else { (scale.min(AMPLE_SCALE) + 0.1 * scale.min(MAX_SCALE)) * bonus }
}

impl LabelGraph<'_> {
    fn is_large(&self) -> bool {
        self.graph.node_count().max(self.graph.edge_count()) > LARGE_GRAPH
    }

    /// The best variant whose score is at least `least`. Of a large graph, only the most promising is laid out.
    fn fit(&self, detail: &Detail, gaps: Gaps, room: Size, mut least: f64) -> Result<Option<Fitted>> {
        let mut variants = Vec::new();
        for (direction, arrangement) in VARIANTS {
            // Arrows need room beside a node as well as between levels, which the two extremes do not leave.
            let has_room = self.is_tree || arrangement == Arrangement::Beside;
            if has_room && self.options.direction.is_none_or(|asked| asked == direction) {
                let mut diagram = Diagram::new(self.draw(detail, arrangement), direction, self.is_tree, gaps);
                if self.has_even_houses {
                    diagram.even_out_houses();
                }
                let may_wrap = self.may_wrap && self.is_tree && direction == Direction::Right && !self.is_large();
                diagram.wraps_within = may_wrap.then_some(room);
                variants.push((diagram, arrangement));
            }
        }
        let best_case = |diagram: &Diagram| score(diagram, diagram.min_extent().scale_within(room));
        if self.is_tree {
            variants.sort_by(|a, b| best_case(&b.0).total_cmp(&best_case(&a.0)));
        }
        let mut best = None;
        for (diagram, arrangement) in variants {
            if best_case(&diagram) < least || (self.is_large() && best.is_some()) {
                continue;
            }
            let layout = arranged(&diagram)?;
            let score = score(&diagram, layout.extent.scale_within(room));
            if score >= least {
                least = score.next_up();
                best = Some(Fitted { diagram, detail: detail.clone(), arrangement, layout, room });
            }
        }
        Ok(best)
    }

    /// The best variant in which the text is large enough, if there is one.
    pub fn legible(&self, detail: &Detail, gaps: Gaps, room: Room) -> Result<Option<Fitted>> {
        if self.is_large() { Ok(None) } else { self.fit(detail, gaps, room(detail), min_scale(self.is_tree)) }
    }

    /// The least detail, then less and less of the figures.
    pub fn fallbacks(&self) -> [Detail; 3] {
        let least = self.min_detail();
        [
            least.clone(),
            Detail { counters: false, large_leaves: false, ..least.clone() },
            Detail { figures: false, ..least },
        ]
    }

    /// Adds each detail that there is room for without crowding.
    fn enrich(&self, mut fitted: Fitted, room: Room) -> Result<Fitted> {
        if fitted.detail.figures && !fitted.detail.counters && self.longest_pile() <= LONGEST_PILE {
            let richer = Detail { counters: true, ..fitted.detail.clone() };
            fitted = self.legible(&richer, self.loose, room)?.unwrap_or(fitted);
        }
        // A tree that is tight from side to side may still have height to spare.
        let fits_loosely = self.loose == self.tight || self.legible(&fitted.detail, self.loose, room)?.is_some();
        let gaps = if fits_loosely { self.loose } else { Gaps { nodes: self.tight.nodes, ..self.loose } };
        for &extra in &self.extras.optional {
            if fitted.detail.shows(extra) || self.options.hide.contains(&extra) {
                continue;
            }
            let mut richer = fitted.detail.clone();
            richer.extras.push(extra);
            let Some(fitting) = self.legible(&richer, gaps, room)? else { continue };
            if extra != Extra::Steps || fitting.scale() >= SCALE_FOR_STEPS {
                fitted = fitting;
            }
        }
        Ok(fitted)
    }

    /// The most detail that can be read. If none can, figures still say more from afar than names do.
    pub fn lay_out(&self, room: Room) -> Result<Fitted> {
        for detail in self.fallbacks().iter().filter(|detail| detail.figures || !self.needs_figures) {
            if let Some(fitted) = self.legible(detail, self.tight, room)? {
                return self.enrich(fitted, room)?.spread_out();
            }
        }
        let least = self.min_detail();
        self.fit(&least, self.loose, room(&least), 0.0)?
            .ok_or_else(|| error!("picture-failed", error = ""))?
            .spread_out()
    }
}

impl Fitted {
    fn scale(&self) -> f64 {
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
        let layout = arranged(&self.diagram)?;
        if layout.extent.scale_within(self.room) < least {
            self.diagram.gaps = old;
            return Ok(false);
        }
        self.layout = layout;
        Ok(true)
    }

    /// Gives the room that is left over to the gaps: first between the nodes of a level, then between levels.
    fn spread_out(mut self) -> Result<Fitted> {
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
