//! A game tree as a scene or as DOT, with as much detail in its nodes as the page has room for.

use super::{
    diagram::{Gaps, Link},
    dot, figure,
    fit::Fitted,
    node::{Detail, LabelGraph, NodeLabels, edge_pen, move_name},
    page::{MARGIN, Sheet},
    scene::Scene,
};
use crate::{
    document::{
        Extra, Figure, Tree,
        tree::{Applies, root},
    },
    error::Result,
    language::words::{clip, count, join, without_stray_spaces},
    limits,
};
use petgraph::{graph::DiGraph, visit::EdgeRef};

/// No page holds more nodes than this at a size that can be read.
const PAGE_NODES: usize = 120;
/// More arrows than this between shared nodes are a tangle, whatever their size.
const PAGE_ARROWS: usize = 48;
/// The step count is the least useful extra, so it is shown only if the tree stays at this scale.
const SCALE_FOR_STEPS: f64 = 1.15;
/// The longest line of stones that is drawn, if there is room.
const LONGEST_PILE: u64 = 24;

struct TreePicture<'a> {
    tree: &'a Tree,
    labels: LabelGraph<'a>,
}

impl<'a> TreePicture<'a> {
    fn new(tree: &'a Tree) -> Self {
        let mut graph = DiGraph::new();
        for index in tree.graph.node_indices() {
            // A shared node has several moves to it, so those are named on their edges.
            let edge = tree.graph.edges_directed(index, petgraph::Incoming).next().filter(|_| !tree.is_merged);
            graph.add_node(NodeLabels::new(vec![&tree.graph[index]], edge.map(|edge| edge.weight().name.as_str())));
        }
        for edge in tree.graph.edge_references() {
            // Two moves may lead to one shared node. They are equally good, and one arrow stands for both.
            if tree.is_merged && graph.contains_edge(edge.source(), edge.target()) {
                continue;
            }
            let label = tree.is_merged.then(|| move_name(&edge.weight().name));
            graph.add_edge(edge.source(), edge.target(), Link { pen: edge_pen(edge.weight().style), label });
        }
        TreePicture { tree, labels: LabelGraph { graph, is_tree: !tree.is_merged, options: &tree.style } }
    }

    /// What is left out is said even where the legend is hidden.
    fn sheet(&self, detail: &Detail) -> Sheet {
        let tree = self.tree;
        let (mut title, mut legend) = (String::new(), String::new());
        if detail.shows(Extra::Legend) {
            let sentences = tree.picture_legend.iter().filter(|(applies, _)| match *applies {
                Applies::Always => true,
                Applies::With(extra) => detail.shows(extra),
                Applies::WithMarkedFigures => {
                    detail.figures && self.labels.figures().any(|it| it.has_mark() && figure::is_drawable(it))
                }
            });
            title = clip(&tree.title, 70);
            legend = join(sentences.map(|(_, sentence)| sentence), " ");
        }
        Sheet::new(tree.style.page, title, vec![legend, tree.left_out.join(" ")])
    }

    /// The least that a picture shows: positions, values, what was asked for, and what the tree is about.
    fn min_detail(&self) -> Detail {
        let tree = self.tree;
        let mut extras = tree.extras.required.clone();
        // A long name is cut short, and a figure may show only a remark. Then only the move tells two nodes apart.
        let needs_move = |it: &Figure| !figure::is_drawable(it) || it.remark().is_some();
        if !tree.is_merged && tree.names_moves() && self.labels.figures().any(needs_move) {
            extras.push(Extra::Moves);
        }
        extras.push(Extra::Legend);
        self.labels.detail(&extras)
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
        self.labels.legible(detail, gaps, self.sheet(detail).room)
    }

    /// The least detail, then less and less of the figures.
    fn fallbacks(&self) -> [Detail; 3] {
        let least = self.min_detail();
        [least.clone(), Detail { counters: false, ..least.clone() }, Detail { figures: false, ..least }]
    }

    /// Adds each detail that the page has room for without crowding.
    fn enrich(&self, mut fitted: Fitted) -> Result<Fitted> {
        if fitted.detail.figures && !fitted.detail.counters && self.labels.longest_pile() <= LONGEST_PILE {
            let richer = Detail { counters: true, ..fitted.detail.clone() };
            fitted = self.legible(&richer, Gaps::LOOSE)?.unwrap_or(fitted);
        }
        // A tree that is tight from side to side may still have height to spare.
        let fits_loosely = self.legible(&fitted.detail, Gaps::LOOSE)?.is_some();
        let gaps = if fits_loosely { Gaps::LOOSE } else { Gaps { nodes: Gaps::TIGHT.nodes, ..Gaps::LOOSE } };
        for extra in self.optional_extras(&fitted.detail) {
            let mut richer = fitted.detail.clone();
            richer.extras.push(extra);
            let Some(fitting) = self.legible(&richer, gaps)? else { continue };
            if extra != Extra::Steps || fitting.scale() >= SCALE_FOR_STEPS {
                fitted = fitting;
            }
        }
        Ok(fitted)
    }

    fn lay_out(&self) -> Result<Fitted> {
        for detail in self.fallbacks() {
            if let Some(fitted) = self.legible(&detail, Gaps::TIGHT)? {
                return self.enrich(fitted)?.spread_out();
            }
        }
        let mut detail = self.min_detail();
        // A tree that is far too large for its page will be zoomed, so room is no reason to leave anything out.
        if self.tree.graph.node_count() > PAGE_NODES {
            detail.extras.extend(self.optional_extras(&detail));
        }
        self.labels.best(&detail, Gaps::LOOSE, self.sheet(&detail).room)?.spread_out()
    }
}

/// Whether a class could read this tree on its page. To show all of the root's moves, stones may give way to numbers.
pub fn fits(tree: &Tree) -> Result<bool> {
    if tree.is_merged && tree.arrows() > PAGE_ARROWS {
        return Ok(false);
    }
    let picture = TreePicture::new(tree);
    let [drawn, numbered, _] = picture.fallbacks();
    let is_one_level = tree.graph.edges(root()).count() == tree.graph.edge_count();
    Ok(picture.legible(&drawn, Gaps::TIGHT)?.is_some()
        || (is_one_level && picture.legible(&numbered, Gaps::TIGHT)?.is_some()))
}

fn can_lay_out(tree: &Tree) -> bool {
    tree.graph.node_count().max(tree.graph.edge_count()) <= limits::PICTURE_NODES
}

fn lay_out(tree: &Tree) -> Result<(Sheet, Fitted)> {
    if !can_lay_out(tree) {
        return Err(over_limit!("picture-too-large", most = count(limits::PICTURE_NODES)));
    }
    let picture = TreePicture::new(tree);
    let fitted = picture.lay_out()?;
    Ok((picture.sheet(&fitted.detail), fitted))
}

pub fn tree_scene(tree: &Tree) -> Result<Scene> {
    let (sheet, Fitted { diagram, layout, .. }) = lay_out(tree)?;
    Ok(sheet.scene(&tree.title, layout.extent, layout.draw(&diagram)))
}

/// The same drawing with its caption apart, for a web page, which shows the caption as its own text.
pub fn tree_and_caption(tree: &Tree) -> Result<(Scene, String)> {
    let (sheet, Fitted { diagram, layout, .. }) = lay_out(tree)?;
    let area = layout.extent.padded(MARGIN, MARGIN).at(-MARGIN, -MARGIN);
    let scene = Scene { title: tree.title.clone(), area, groups: layout.draw(&diagram) };
    Ok((scene, without_stray_spaces(&sheet.paragraphs.join(" "))))
}

pub fn tree_dot(tree: &Tree) -> Result<String> {
    if !can_lay_out(tree) {
        return Ok(dot::plain_dot(tree));
    }
    let (sheet, fitted) = lay_out(tree)?;
    let (caption, margin) = sheet.caption_and_margin(fitted.layout.extent);
    Ok(dot::dot(&fitted.diagram, caption.as_ref(), margin, fitted.breadth_if_tight()))
}
