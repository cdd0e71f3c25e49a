//! A game tree as a diagram, with as much detail in its nodes as the page has room for.

use super::{
    card::Arrangement,
    diagram::{Gaps, Graph, Link},
    figure::{self, SMALL_PILE},
    fit::{Candidates, Fitted},
    node::{Detail, NodePainter, move_name},
    node_style,
    page::Sheet,
};
use crate::{
    document::{
        Extra, Figure, NodeLabel, Tree,
        tree::{Applies, root},
    },
    error::Result,
    language::words::{clip, join},
};
use petgraph::visit::EdgeRef;

/// No page holds more nodes than this at a size that can be read.
const PAGE_NODES: usize = 120;
/// More arrows than this between shared nodes are a tangle, whatever their size.
const PAGE_ARROWS: usize = 48;
/// The step count is the least useful extra, so it is shown only if the tree stays at this scale.
const SCALE_FOR_STEPS: f64 = 1.15;
/// The longest line of stones that is drawn, if there is room.
const LONGEST_PILE: u64 = 24;

pub struct TreePicture<'a> {
    tree: &'a Tree,
    /// By node.
    labels: Vec<(&'a NodeLabel, Figure)>,
}

impl<'a> TreePicture<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        TreePicture { tree, labels: tree.graph.node_weights().map(|label| (label, (label.figure)())).collect() }
    }

    fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.labels.iter().map(|(_, figure)| figure)
    }

    fn graph(&self, detail: &Detail, arrangement: Arrangement) -> Graph {
        let (tree, mut graph) = (self.tree, Graph::new());
        let painter = NodePainter { detail, arrangement, has_houses: tree.graph[root()].style.side().is_some() };
        for (index, label) in tree.graph.node_indices().zip(self.labels.chunks(1)) {
            // A shared node has several moves to it, so those are named on their edges.
            let edge = tree.graph.edges_directed(index, petgraph::Incoming).next().filter(|_| !tree.is_merged);
            graph.add_node(painter.draw(label, edge.map(|edge| edge.weight().name.as_str())).remove(0));
        }
        for edge in tree.graph.edge_references() {
            // Two moves may lead to one shared node. They are equally good, and one arrow stands for both.
            if tree.is_merged && graph.contains_edge(edge.source(), edge.target()) {
                continue;
            }
            let is_labelled = tree.is_merged && detail.shows(Extra::Moves);
            let label = if is_labelled { Some(move_name(&edge.weight().name)) } else { None };
            graph.add_edge(edge.source(), edge.target(), Link { pen: node_style::of_edge(edge.weight().style), label });
        }
        graph
    }

    /// What is left out is said even where the legend is hidden.
    pub fn sheet(&self, detail: &Detail) -> Sheet {
        let tree = self.tree;
        let (mut title, mut paragraphs) = (String::new(), Vec::new());
        if detail.shows(Extra::Legend) {
            let sentences = tree.picture_legend.iter().filter(|(applies, _)| match *applies {
                Applies::Always => true,
                Applies::With(extra) => detail.shows(extra),
                Applies::WithMarkedFigures => {
                    detail.figures && self.figures().any(|it| it.has_mark() && figure::is_drawable(it))
                }
            });
            title = clip(&tree.title, 70);
            paragraphs.push(join(sentences.map(|(_, sentence)| sentence), " "));
        }
        if !tree.left_out.is_empty() {
            paragraphs.push(tree.left_out.join(" "));
        }
        Sheet::new(tree.style.page, title, paragraphs)
    }

    fn candidates(&self, detail: &Detail, gaps: Gaps) -> Candidates {
        let graph = |arrangement| self.graph(detail, arrangement);
        Candidates::new(graph, !self.tree.is_merged, self.tree.style.direction, gaps, self.sheet(detail).room)
    }

    fn longest_pile(&self) -> u64 {
        self.figures().map(figure::longest_pile).max().unwrap_or(0)
    }

    /// The least that a picture shows: positions, values, what was asked for, and what the tree is about.
    fn min_detail(&self) -> Detail {
        let tree = self.tree;
        let mut extras = [&tree.style.show[..], &tree.extras.required].concat();
        // A long name is cut short, and a figure may show only a remark. Then only the move tells two nodes apart.
        let needs_move = |it: &Figure| !figure::is_drawable(it) || it.remark().is_some();
        if !tree.is_merged && tree.names_moves() && self.figures().any(needs_move) {
            extras.push(Extra::Moves);
        }
        extras.push(Extra::Legend);
        extras.retain(|extra| !tree.style.hide.contains(extra));
        Detail { figures: true, counters: self.longest_pile() <= SMALL_PILE, extras }
    }

    /// What else there is to show, the most useful first.
    fn optional_extras(&self, detail: &Detail) -> Vec<Extra> {
        let is_open = |extra: &Extra| !detail.shows(*extra) && !self.tree.style.hide.contains(extra);
        self.tree.extras.optional.iter().copied().filter(is_open).collect()
    }

    fn legible(&self, detail: &Detail, gaps: Gaps) -> Result<Option<Fitted>> {
        if self.tree.graph.node_count() > PAGE_NODES {
            return Ok(None);
        }
        self.candidates(detail, gaps).legible()
    }

    /// The least detail, then less and less of the figures.
    fn fallbacks(&self) -> [Detail; 3] {
        let least = self.min_detail();
        [least.clone(), Detail { counters: false, ..least.clone() }, Detail { figures: false, ..least }]
    }

    /// Whether the tree is legible on its page. To show all of the root's moves, stones may give way to numbers.
    pub fn fits(&self) -> Result<bool> {
        let graph = &self.tree.graph;
        if self.tree.is_merged && self.tree.arrows() > PAGE_ARROWS {
            return Ok(false);
        }
        let [drawn, numbered, _] = self.fallbacks();
        let is_one_level = graph.edges(root()).count() == graph.edge_count();
        Ok(self.legible(&drawn, Gaps::TIGHT)?.is_some()
            || (is_one_level && self.legible(&numbered, Gaps::TIGHT)?.is_some()))
    }

    /// Adds each detail that the page has room for without crowding.
    fn enrich(&self, mut detail: Detail, mut fitted: Fitted) -> Result<(Detail, Fitted)> {
        if detail.figures && !detail.counters && self.longest_pile() <= LONGEST_PILE {
            let richer = Detail { counters: true, ..detail.clone() };
            if let Some(fitting) = self.legible(&richer, Gaps::LOOSE)? {
                (detail, fitted) = (richer, fitting);
            }
        }
        // A tree that is tight from side to side may still have height to spare.
        let fits_loosely = self.legible(&detail, Gaps::LOOSE)?.is_some();
        let gaps = if fits_loosely { Gaps::LOOSE } else { Gaps { nodes: Gaps::TIGHT.nodes, ..Gaps::LOOSE } };
        for extra in self.optional_extras(&detail) {
            let richer = detail.with(extra);
            let Some(fitting) = self.legible(&richer, gaps)? else { continue };
            if extra != Extra::Steps || fitting.scale() >= SCALE_FOR_STEPS {
                (detail, fitted) = (richer, fitting);
            }
        }
        Ok((detail, fitted))
    }

    pub fn lay_out(&self) -> Result<(Detail, Fitted)> {
        for detail in self.fallbacks() {
            if let Some(fitted) = self.legible(&detail, Gaps::TIGHT)? {
                let (detail, fitted) = self.enrich(detail, fitted)?;
                return Ok((detail, fitted.spread_out()?));
            }
        }
        let mut detail = self.min_detail();
        // A tree that is far too large for its page will be zoomed, so room is no reason to leave anything out.
        if self.tree.graph.node_count() > PAGE_NODES {
            detail.extras.extend(self.optional_extras(&detail));
        }
        let fitted = self.candidates(&detail, Gaps::LOOSE).best()?.spread_out()?;
        Ok((detail, fitted))
    }
}
